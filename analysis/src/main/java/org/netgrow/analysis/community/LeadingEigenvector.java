package org.netgrow.analysis.community;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Queue;
import org.netgrow.analysis.spectral.Lanczos;
import org.netgrow.config.Config;
import org.netgrow.config.InputException;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.ConnectedComponents;
import org.netgrow.graph.Graph;
import org.netgrow.graph.Partition;
import org.netgrow.graph.Subgraph;
import org.netgrow.job.Job;
import org.netgrow.job.Seeds;

/**
 * Newman's spectral method (Physical Review E 74, 036104, 2006), without fine-tuning. From the
 * connected components on, it halves communities by the signs of the leading eigenvector of their
 * modularity matrix, the most gainful first.
 *
 * @param seed picks among eigenvectors whose eigenvalues are equal
 */
record LeadingEigenvector(DendrogramCut cut, long seed) implements CommunityMethod {
  private static final double TOLERANCE = 1e-11;

  /** Long chains and lattices need more steps. They get the best vector so far, never an error. */
  private static final int MOST_STEPS = 1000;

  /** Entries that are this small beside the greatest are zero but for the solver's error. */
  private static final double ZERO = 1e-9;

  /** The most nodes of a tree-like community that is halved unevenly. See {@link #checkCost}. */
  private static final int MOST_TO_PEEL = 250_000;

  /** So few further communities are affordable, however they are cut. */
  private static final int FEW = 100;

  /** A community, the side of each of its nodes, and what halving it so would gain. */
  private record Split(Subgraph community, int[] sides, double gain) {}

  static LeadingEigenvector from(Config config) {
    return new LeadingEigenvector(DendrogramCut.from(config), config.get(Config.SEED));
  }

  @Override
  public Partition detect(Graph graph, Job job) {
    Adjacency edges = graph.unweighted().undirected(job);
    return job.scoped(scope -> divide(edges, ConnectedComponents.of(graph, scope), scope));
  }

  private Partition divide(Adjacency edges, Partition components, Job job) {
    cut.check(components.count(), edges.nodeCount());
    job.reserve(128L * edges.nodeCount() + 4L * edges.size(), "the leading eigenvectors");
    int[] labels = components.communities().clone();
    Queue<Split> splits =
        new PriorityQueue<>(
            Comparator.comparingDouble((Split split) -> -split.gain())
                .thenComparingInt(split -> split.community().nodes()[0]));
    List<Subgraph> fresh = LinkedComponents.of(edges, components, job);
    int wanted = cut.count().orElse(labels.length);
    for (int count = components.count(); count < wanted; count++) {
      fresh.forEach(community -> splits.add(split(community, edges, job)));
      Split best = splits.remove();
      if (cut.count().isEmpty() && best.gain() <= 0) {
        break;
      }
      if (wanted - count > FEW) {
        checkCost(best);
      }
      for (int i = 0; i < best.sides().length; i++) {
        if (best.sides()[i] == 1) {
          labels[best.community().nodes()[i]] = count;
        }
      }
      fresh = best.community().divide(best.sides(), 2, job);
      job.progress("Leading eigenvector", count, wanted);
    }
    return Partition.of(labels);
  }

  /**
   * In a tree with hubs the eigenvector gathers around one of them, so each split peels off a few
   * nodes at the cost of the whole. That takes time in n^2, and shows in the first split.
   */
  private static void checkCost(Split split) {
    int nodes = split.sides().length;
    int side = Arrays.stream(split.sides()).sum();
    boolean treeLike = LinkedComponents.edgeCount(split.community()) < 1.5 * nodes;
    if (nodes > MOST_TO_PEEL && treeLike && Math.min(side, nodes - side) < nodes / 8) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "The network is too large for the leading eigenvector: a tree-like part of %,d nodes"
                  + " would be divided a few nodes at a time, and the limit for that is %,d. Use"
                  + " method 'leiden', set a 'communityCount' of up to %d more than the connected"
                  + " components, or select a part with 'where' or 'until'.",
              nodes,
              MOST_TO_PEEL,
              FEW));
    }
  }

  private Split split(Subgraph community, Adjacency whole, Job job) {
    ModularityMatrix matrix = new ModularityMatrix(community, whole, cut.resolution(), job);
    double[] start = Seeds.random(seed).doubles(community.nodes().length, -1, 1).toArray();
    int[] sides = sides(Lanczos.top(matrix, start, TOLERANCE, MOST_STEPS, job).vector());
    Adjacency edges = community.graph().links();
    double[] volumes = new double[2];
    double crossings = 0;
    for (int node = 0; node < sides.length; node++) {
      volumes[sides[node]] += whole.degree(community.nodes()[node]);
      for (int i = edges.start(node), end = edges.end(node); i < end; i++) {
        crossings += sides[node] ^ sides[edges.targets()[i]];
      }
    }
    return new Split(
        community, sides, -cut.gain(crossings / 2, volumes[0], volumes[1], whole.size()));
  }

  /** Zeros go with the first entry that is not zero. The vector sums to 0, so both sides occur. */
  private static int[] sides(double[] vector) {
    double zero = ZERO * Arrays.stream(vector).map(Math::abs).max().orElseThrow();
    double first = Arrays.stream(vector).filter(x -> Math.abs(x) > zero).findFirst().orElseThrow();
    return Arrays.stream(vector).mapToInt(x -> x * Math.signum(first) < -zero ? 1 : 0).toArray();
  }
}
