package org.netgrow.analysis.community;

import java.util.Arrays;
import java.util.List;
import org.netgrow.graph.Adjacencies;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Graph;
import org.netgrow.graph.Partition;
import org.netgrow.graph.Subgraph;
import org.netgrow.job.Job;
import org.netgrow.job.Seeds;

/**
 * Communities that hardly depend on the seed (after Lancichinetti and Fortunato, Scientific Reports
 * 2, 336, 2012). Each edge's weight is multiplied by one more than the number of short Leiden runs
 * that put its ends together, and Leiden then divides the graph with those weights.
 *
 * @param runs the independent runs, on the graph as it is
 */
public record ConsensusCommunities(Partition partition, List<Partition> runs) {
  private static final String PURPOSE = "the consensus of clusters";

  /** There are as many runs as get through this many edges, within the two bounds. */
  private static final long EDGE_BUDGET = 16_000_000;

  private static final int FEWEST_RUNS = 4;
  private static final int MOST_RUNS = 64;

  /** One run in so many is made again on the new weights, which sharpens them. */
  private static final int REPEATED = 8;

  private static final int ITERATIONS = 2;
  private static final int LAST_ITERATIONS = 4;

  /** How many runs a network of this size gets. */
  public static int runsFor(Graph graph, Job job) {
    long edges = graph.undirected(job).size() / 2;
    return (int) Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, EDGE_BUDGET / (edges + 1)));
  }

  public static ConsensusCommunities of(Graph graph, int count, long seed, Job job) {
    Adjacency edges = Adjacencies.withModerateWeights(graph.undirected(job), job);
    List<Partition> runs = runs(edges, count, seed, job);
    Partition partition =
        job.scoped(
            scope -> {
              Adjacency agreed = weighted(edges, runs, scope);
              if (count < REPEATED) {
                return Leiden.of(agreed, ITERATIONS, seed, scope);
              }
              List<Partition> again = runs(agreed, count / REPEATED, Seeds.derive(seed, -1), scope);
              Adjacency sharpened = again.size() > 1 ? weighted(edges, again, scope) : agreed;
              return Leiden.of(sharpened, LAST_ITERATIONS, seed, scope);
            });
    return new ConsensusCommunities(partition, runs);
  }

  /** Independent runs, to set against a partition that came from elsewhere. */
  public static ConsensusCommunities beside(Partition partition, Graph graph, long seed, Job job) {
    return new ConsensusCommunities(
        partition, runs(graph.undirected(job), runsFor(graph, job), seed, job));
  }

  /**
   * For each node, the share of the runs that put it with its community: into the run's community
   * that holds more of it than any other does.
   */
  public double[] firmness(Job job) {
    int nodes = partition.communities().length;
    job.reserve((long) (Double.BYTES + Integer.BYTES) * nodes, PURPOSE);
    Adjacency members = Subgraph.members(partition.communities(), job);
    double[] firmness = new double[nodes];
    int[] tally = new int[nodes];
    for (Partition run : runs) {
      job.checkCancelled();
      for (int community = 0; community < partition.count(); community++) {
        int home = commonest(run.communities(), members, community, tally);
        for (int i = members.start(community); i < members.end(community); i++) {
          int node = members.targets()[i];
          firmness[node] += run.communities()[node] == home ? 1 : 0;
          tally[run.communities()[node]] = 0;
        }
      }
    }
    Arrays.setAll(firmness, node -> firmness[node] / runs.size());
    return firmness;
  }

  private static int commonest(int[] labels, Adjacency members, int community, int[] tally) {
    int best = labels[members.targets()[members.start(community)]];
    for (int i = members.start(community); i < members.end(community); i++) {
      int label = labels[members.targets()[i]];
      best = ++tally[label] > tally[best] ? label : best;
    }
    return best;
  }

  private static List<Partition> runs(Adjacency edges, int count, long seed, Job job) {
    job.reserve(2L * Integer.BYTES * edges.nodeCount() * count, PURPOSE);
    return job.runs(
        "Finding clusters",
        count,
        (run, scope) -> Leiden.of(edges, 1, Seeds.derive(seed, run), scope));
  }

  private static Adjacency weighted(Adjacency edges, List<Partition> runs, Job job) {
    job.reserve((long) Double.BYTES * edges.size(), PURPOSE);
    double[] weights = new double[edges.size()];
    job.forEach(
        edges.nodeCount(),
        (from, to) -> {
          for (Partition run : runs) {
            int[] communities = run.communities();
            for (int node = from; node < to; node++) {
              for (int i = edges.start(node), end = edges.end(node); i < end; i++) {
                weights[i] += communities[node] == communities[edges.targets()[i]] ? 1 : 0;
              }
            }
          }
          for (int i = edges.start(from); i < edges.start(to); i++) {
            weights[i] = (weights[i] + 1) * edges.weight(i);
          }
        });
    return new Adjacency(edges.offsets(), edges.targets(), weights);
  }
}
