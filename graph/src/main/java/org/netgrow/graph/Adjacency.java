package org.netgrow.graph;

import org.jspecify.annotations.Nullable;

/**
 * Neighbour lists in compressed sparse rows: those of node {@code v} are {@code targets[i]} for
 * {@code offsets[v] <= i < offsets[v + 1]}. {@code targets} may be longer than {@link #size()}. The
 * arrays are shared, not copied, so nobody writes to them.
 *
 * @param weights the weight of each entry of {@code targets}, or null where all count as 1
 */
public record Adjacency(int[] offsets, int[] targets, double @Nullable [] weights) {

  public Adjacency(int[] offsets, int[] targets) {
    this(offsets, targets, null);
  }

  public boolean weighted() {
    return weights != null;
  }

  /** The same rows without their weights. Nothing is copied. */
  public Adjacency unweighted() {
    return weights == null ? this : new Adjacency(offsets, targets);
  }

  public double weight(int entry) {
    return weights == null ? 1 : weights[entry];
  }

  /** The sum of a row's weights, which is its degree where there are none. */
  public double strength(int node) {
    if (weights == null) {
      return degree(node);
    }
    double sum = 0;
    for (int i = start(node), end = end(node); i < end; i++) {
      sum += weights[i];
    }
    return sum;
  }

  /** The sum of all weights, which is the size where there are none. */
  public double totalWeight() {
    if (weights == null) {
      return size();
    }
    double sum = 0;
    for (int node = 0; node < nodeCount(); node++) {
      sum += strength(node);
    }
    return sum;
  }

  public int nodeCount() {
    return offsets.length - 1;
  }

  /** The number of entries in all rows. */
  public int size() {
    return offsets[offsets.length - 1];
  }

  public int degree(int node) {
    return offsets[node + 1] - offsets[node];
  }

  /** The greatest degree, or 0 without nodes. */
  public int longestRow() {
    int longest = 0;
    for (int node = 0; node < nodeCount(); node++) {
      longest = Math.max(longest, degree(node));
    }
    return longest;
  }

  public int start(int node) {
    return offsets[node];
  }

  public int end(int node) {
    return offsets[node + 1];
  }

  /** The heap that an adjacency of this size takes without weights. */
  public static long bytes(long nodes, long entries) {
    return Integer.BYTES * (nodes + 1 + entries);
  }

  /** The heap that so many entries take for their weights, if these rows have any. */
  public long weightBytes(long entries) {
    return weights == null ? 0 : Double.BYTES * entries;
  }
}
