package org.netgrow.analysis.structure;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Partition;
import org.netgrow.job.Job;

/**
 * The mean length of a shortest path in the largest component, from up to 128 evenly spaced nodes
 * to all others. 64 searches run at once, one in each bit of a word (Then et al., VLDB 2014).
 */
public final class MeanDistance {
  private static final int MOST_SOURCES = 2 * Long.SIZE;

  /** Once the frontier has one in so many edges, reading all of them in order is quicker. */
  private static final int WIDE_FRONTIER = 6;

  private final Adjacency edges;
  private final Job job;

  /** For each node, the searches that have reached it, and those that reach it in this step. */
  private final long[] seen;

  private final long[] arriving;
  private final int[] reached;

  /** The nodes that the last step reached, and the searches that did so. */
  private final int[] frontier;

  private final long[] searches;

  private MeanDistance(Adjacency edges, Job job) {
    this.edges = edges;
    this.job = job;
    int nodes = edges.nodeCount();
    job.reserve(40L * nodes, "the shortest paths");
    seen = new long[nodes];
    arriving = new long[nodes];
    reached = new int[nodes];
    frontier = new int[nodes];
    searches = new long[nodes];
  }

  /** That of a graph with at least one edge. */
  public static double of(Adjacency edges, Partition components, Job job) {
    MeanDistance search = new MeanDistance(edges, job);
    int[] members =
        IntStream.range(0, edges.nodeCount())
            .filter(node -> components.communities()[node] == 0)
            .toArray();
    int[] sources = new int[Math.min(MOST_SOURCES, members.length)];
    Arrays.setAll(sources, i -> members[(int) ((i + 0.5) * members.length / sources.length)]);
    double total = 0;
    for (int from = 0; from < sources.length; from += Long.SIZE) {
      total +=
          search.sumFrom(
              Arrays.copyOfRange(sources, from, Math.min(sources.length, from + Long.SIZE)));
    }
    return total / sources.length / (members.length - 1);
  }

  private double sumFrom(int[] sources) {
    Arrays.fill(seen, 0);
    for (int i = 0; i < sources.length; i++) {
      frontier[i] = sources[i];
      searches[i] = 1L << i;
      seen[sources[i]] = 1L << i;
    }
    long all = -1L >>> (Long.SIZE - sources.length);
    double total = 0;
    long frontierEdges = 0;
    for (int distance = 1, size = sources.length; size > 0; distance++) {
      size = frontierEdges > edges.size() / WIDE_FRONTIER ? gather(all) : step(size);
      frontierEdges = 0;
      for (int i = 0; i < size; i++) {
        int node = reached[i];
        frontier[i] = node;
        searches[i] = arriving[node];
        seen[node] |= arriving[node];
        arriving[node] = 0;
        frontierEdges += edges.degree(node);
        total += (double) distance * Long.bitCount(searches[i]);
      }
    }
    return total;
  }

  /** The same step from the other side: each node collects the searches of its neighbours. */
  private int gather(long all) {
    int[] targets = edges.targets();
    int count = 0;
    for (int node = 0; node < seen.length; node++) {
      if (node % Job.CHUNK == 0) {
        job.checkCancelled();
      }
      if (seen[node] != all) {
        long near = 0;
        for (int i = edges.start(node), end = edges.end(node); i < end; i++) {
          near |= seen[targets[i]];
        }
        arriving[node] = near & ~seen[node];
        if (arriving[node] != 0) {
          reached[count++] = node;
        }
      }
    }
    return count;
  }

  /** Takes every search one step from the frontier, and returns how many nodes they reach. */
  private int step(int size) {
    int count = 0;
    for (int at = 0; at < size; at++) {
      if (at % Job.CHUNK == 0) {
        job.checkCancelled();
      }
      for (int i = edges.start(frontier[at]), end = edges.end(frontier[at]); i < end; i++) {
        int neighbor = edges.targets()[i];
        long fresh = searches[at] & ~seen[neighbor];
        if (fresh != 0) {
          if (arriving[neighbor] == 0) {
            reached[count++] = neighbor;
          }
          arriving[neighbor] |= fresh;
          seen[neighbor] |= fresh;
        }
      }
    }
    return count;
  }
}
