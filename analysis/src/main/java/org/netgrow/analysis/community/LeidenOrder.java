package org.netgrow.analysis.community;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.netgrow.graph.LabelGroups;

/**
 * The random order in which Leiden visits those nodes of a level that have edges.
 *
 * @param chunks where each stretch of about as many entries begins, and where the last one ends
 */
record LeidenOrder(int[] nodes, int[] chunks) {
  /** A larger level is shuffled in this many runs of nodes, so that rows are read in sequence. */
  private static final int MOST_RUNS = 1 << 15;

  private static final int LEAST_IN_A_CHUNK = 1 << 11;
  private static final int MOST_CHUNKS = 1 << 11;

  /** Draws one order after another. With {@code bySize}, only nodes of like degree are shuffled. */
  record Source(UniformRandomProvider random, boolean bySize) {
    LeidenOrder of(LeidenLevel level) {
      int length = 1 + level.nodeCount() / MOST_RUNS;
      int[] runs = NodeLabels.singletons((level.nodeCount() + length - 1) / length);
      ArraySampler.shuffle(random, runs);
      return ofRuns(level, bySize ? sorted(level, runs, length) : runs, length);
    }
  }

  private static LeidenOrder ofRuns(LeidenLevel level, int[] runs, int length) {
    int nodes = level.nodeCount();
    int perChunk = Math.max(LEAST_IN_A_CHUNK, level.size() / MOST_CHUNKS);
    int[] order = new int[nodes];
    int[] chunks = new int[2 + level.size() / perChunk];
    int count = 0;
    int chunk = 0;
    int entries = 0;
    for (int run : runs) {
      for (int node = run * length; node < Math.min(nodes, (run + 1) * length); node++) {
        if (level.degree(node) > 0) {
          order[count++] = node;
          entries += level.degree(node);
          if (entries >= perChunk) {
            chunks[++chunk] = count;
            entries = 0;
          }
        }
      }
    }
    chunks[++chunk] = count;
    return new LeidenOrder(Arrays.copyOf(order, count), Arrays.copyOf(chunks, chunk + 1));
  }

  /**
   * Sorts runs by their entries, to within a factor of two. Both directions are the ones that were
   * measured to gain modularity: single nodes go from light to heavy, and longer runs the other
   * way.
   */
  private static int[] sorted(LeidenLevel level, int[] runs, int length) {
    int[] ranks = new int[runs.length];
    for (int run = 0; run < ranks.length; run++) {
      int entries = 0;
      for (int node = run * length;
          node < Math.min(level.nodeCount(), (run + 1) * length);
          node++) {
        entries += level.degree(node);
      }
      int zeros = Integer.numberOfLeadingZeros(entries);
      ranks[run] = length == 1 ? Integer.SIZE - zeros : zeros;
    }
    return LabelGroups.members(ranks, Integer.SIZE + 1, runs).targets();
  }

  int chunkCount() {
    return chunks.length - 1;
  }
}
