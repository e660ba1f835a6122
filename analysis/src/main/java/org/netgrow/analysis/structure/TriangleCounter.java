package org.netgrow.analysis.structure;

import static org.netgrow.analysis.structure.OrientedEdges.CITED;
import static org.netgrow.analysis.structure.OrientedEdges.CITES;
import static org.netgrow.analysis.structure.OrientedEdges.DIRECTIONS;

import java.util.stream.IntStream;
import org.netgrow.graph.Adjacency;

/** One thread's share of the triangles in {@link OrientedEdges}, each found once. */
final class TriangleCounter {
  /** Transitive triples in a triangle u, v, w, by the directions {@code uv << 4 | uw << 2 | vw}. */
  private static final int[] TRANSITIVE =
      IntStream.range(0, 64).map(all -> transitive(all >> 4, (all >> 2) & 3, all & 3)).toArray();

  /** How many entries ahead a neighbour's row is fetched into the cache. */
  private static final int AHEAD = 64;

  /** Fewer entries than this stay in the cache by themselves. */
  private static final int LEAST_TO_FETCH = 1 << 19;

  /** Triangles are credited when so many have been found. */
  private static final int CREDITED_TOGETHER = 512;

  private final int[] offsets;
  private final int[] entries;

  /** The directions of the edge from the current node to each node: zero between nodes. */
  private final byte[] marks;

  /**
   * The current node's triangles: its entry for the middle corner, above that one's for the last.
   */
  private final long[] found;

  final long[] triangles;
  long transitiveTriples;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads of touch.
  private int touched;

  TriangleCounter(Adjacency oriented, int longestRow) {
    found = new long[CREDITED_TOGETHER + longestRow];
    offsets = oriented.offsets();
    entries = oriented.targets();
    marks = new byte[oriented.nodeCount()];
    triangles = new long[oriented.nodeCount()];
  }

  static long bytes(int nodes, int longestRow) {
    return nodes + Long.BYTES * ((long) nodes + CREDITED_TOGETHER + longestRow);
  }

  void count(int from, int to) {
    int last = offsets[to];
    int fetched = offsets[from];
    for (int node = from; node < to; node++) {
      if (entries.length >= LEAST_TO_FETCH && offsets[node + 1] > fetched) {
        int until = Math.min(last, offsets[node + 1] + AHEAD);
        touch(fetched, until);
        fetched = until;
      }
      if (offsets[node + 1] - offsets[node] > 1) {
        countAt(node);
      }
    }
  }

  /** Reads that depend on nothing miss the cache side by side instead of one after another. */
  private void touch(int from, int to) {
    int sum = 0;
    int last = entries.length - 1;
    for (int i = from; i < to; i++) {
      int row = entries[i] >> 2;
      sum += entries[Math.min(last, offsets[row])] + entries[Math.max(0, offsets[row + 1] - 1)];
    }
    touched += sum;
  }

  private void countAt(int node) {
    int start = offsets[node];
    int end = offsets[node + 1];
    for (int i = start; i < end; i++) {
      marks[entries[i] >> 2] = (byte) (entries[i] & DIRECTIONS);
    }
    int count = 0;
    for (int i = start; i < end; i++) {
      count = close(entries[i], count);
      if (count >= CREDITED_TOGETHER) {
        credit(node, count);
        count = 0;
      }
    }
    credit(node, count);
    for (int i = start; i < end; i++) {
      marks[entries[i] >> 2] = 0;
    }
  }

  /** Lists the marked nodes in a neighbour's row. Which are marked is too random for a branch. */
  private int close(int neighbour, int listed) {
    int middle = neighbour >> 2;
    long upper = (long) neighbour << Integer.SIZE;
    int count = listed;
    for (int i = offsets[middle], end = offsets[middle + 1]; i < end; i++) {
      int entry = entries[i];
      found[count] = upper | entry;
      count += -marks[entry >> 2] >>> 31;
    }
    return count;
  }

  private void credit(int node, int count) {
    long triples = 0;
    for (int i = 0; i < count; i++) {
      int middle = (int) (found[i] >> Integer.SIZE);
      int last = (int) found[i];
      triangles[middle >> 2]++;
      triangles[last >> 2]++;
      triples +=
          TRANSITIVE[(middle & DIRECTIONS) << 4 | marks[last >> 2] << 2 | (last & DIRECTIONS)];
    }
    triangles[node] += count;
    transitiveTriples += triples;
  }

  /** In a transitive triple, one corner cites both others, and those two are linked. */
  private static int transitive(int uv, int uw, int vw) {
    return ((uv & CITES) != 0 && (uw & CITES) != 0 ? Integer.bitCount(vw) : 0)
        + ((uv & CITED) != 0 && (vw & CITES) != 0 ? Integer.bitCount(uw) : 0)
        + ((uw & CITED) != 0 && (vw & CITED) != 0 ? Integer.bitCount(uv) : 0);
  }
}
