package org.netgrow.analysis.community;

/**
 * Sums edge weights by the group at the far end, in time that does not depend on group count.
 *
 * <p>Most of Leiden's time is spent here. Each loop does one thing and has no branch, so that its
 * reads from memory overlap. A group is therefore listed once for each edge that leads to it.
 */
final class NeighborWeights {
  static final int NONE = -1;

  private static final int PREFETCHED = 256;

  private final WholeNumbers weights;

  /** The groups of one node's edges. */
  private final int[] groups;

  /** The weight that went with each of those. */
  private final WholeNumbers buffer;

  private int size;
  private long bestWeight;

  @SuppressWarnings("UnusedVariable") // Without it the JIT would drop the loads of a prefetch.
  private long sink;

  /** A tally for this level and those above it. */
  NeighborWeights(LeidenLevel base) {
    int groupCount = base.nodeCount();
    weights = base.volumes().blank(groupCount);
    groups = new int[groupCount];
    buffer = base.volumes().blank(groupCount);
  }

  static long bytes(LeidenLevel base) {
    return (base.volumes().wide() ? 20L : 12L) * base.nodeCount();
  }

  /** Adds a node's edges, each under {@code groupOf} its far end, for {@link #takeBest}. */
  void addEdges(LeidenLevel level, int node, int[] groupOf) {
    size = addEdges(level, node, groupOf, groups, 0);
  }

  /** The same, but lists the groups in the caller's array, and returns where that list ends. */
  int addEdges(LeidenLevel level, int node, int[] groupOf, int[] list, int at) {
    int[] targets = level.targets();
    int start = level.starts()[node];
    int count = level.ends()[node] - start;
    for (int i = 0; i < count; i++) {
      list[at + i] = groupOf[targets[start + i]];
    }
    weights.addAll(list, at, count, level.weights(), start);
    return at + count;
  }

  /** Like {@link #addEdges}, for the groups from {@code first} up to {@code end} alone. */
  void addEdgesWithin(LeidenLevel level, int node, int[] groupOf, int first, int end) {
    int[] targets = level.targets();
    int count = 0;
    for (int i = level.starts()[node], last = level.ends()[node]; i < last; i++) {
      int group = groupOf[targets[i]];
      groups[count] = i;
      count += (~(group - first) & (group - end)) >>> 31;
    }
    for (int i = 0; i < count; i++) {
      int entry = groups[i];
      groups[i] = groupOf[targets[entry]];
      weights.add(groups[i], level.weight(entry));
    }
    size = count;
  }

  /**
   * Draws the next few of some rows, none of them empty, into the cache, and returns where it
   * stopped. These loads overlap, whereas rows that are read as they are needed each wait in turn.
   */
  int prefetch(LeidenLevel level, int[] nodes, int from, int end) {
    int to = Math.min(end, from + PREFETCHED);
    int[] targets = level.targets();
    long sum = 0;
    for (int i = from; i < to; i++) {
      int start = level.starts()[nodes[i]];
      int last = level.ends()[nodes[i]] - 1;
      sum += targets[start] + targets[last] + level.weight(start) + level.weight(last);
      sum += level.volumes().get(nodes[i]);
    }
    sink = sum;
    return to;
  }

  /**
   * Empties the tally, and returns the group for which weight - cost * volume is greatest, or
   * {@link #NONE} if that is not positive. Of equal groups it takes the first met.
   */
  int takeBest(double cost, WholeNumbers volumes) {
    long most = 0;
    for (int i = 0, count = size; i < count; i++) {
      int group = groups[i];
      long weight = take(group);
      buffer.set(i, weight);
      // A positive float orders as its bits do.
      int bits = Float.floatToRawIntBits((float) (weight - cost * volumes.get(group)));
      long lead = most - ((long) Math.max(0, bits) << Integer.SIZE | (Integer.MAX_VALUE - i));
      most -= lead & (lead >> 63);
    }
    if (most >> Integer.SIZE == 0) {
      bestWeight = 0;
      return NONE;
    }
    bestWeight = buffer.get(Integer.MAX_VALUE - (int) most);
    return groups[Integer.MAX_VALUE - (int) most];
  }

  /** The weight of the group that {@link #takeBest} returned last, or 0 for none. */
  long bestWeight() {
    return bestWeight;
  }

  /** A group's weight, which is zero afterwards. */
  long take(int group) {
    long weight = weights.get(group);
    weights.set(group, 0);
    return weight;
  }
}
