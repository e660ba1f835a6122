package org.netgrow.graph;

import java.util.Arrays;
import org.netgrow.job.Job;

/**
 * Builds a graph's views, whose rows are sorted and have no loops or repeats. Weights are added in
 * a pass of their own, which an unweighted graph skips.
 */
final class SimpleViews {
  private SimpleViews() {}

  /** Sorts each row and drops loops and repeats. */
  static Adjacency simplify(Adjacency links, Job job) {
    int nodes = links.nodeCount();
    if (links.weighted() && isSimple(links)) {
      return links;
    }
    job.reserve(Adjacency.bytes(nodes, links.size()), Adjacencies.PURPOSE);
    int[] targets = Arrays.copyOf(links.targets(), links.size());
    int[] offsets = new int[nodes + 1];
    job.forEach(
        nodes,
        (from, to) -> {
          for (int node = from; node < to; node++) {
            offsets[node + 1] = sortDistinct(targets, links.start(node), links.end(node), node);
          }
        });
    Adjacency simple = closeGaps(offsets, targets, links.offsets());
    return links.weighted() ? withSummedWeights(simple, links, job) : simple;
  }

  /** Merges two adjacencies with sorted, distinct rows. */
  static Adjacency union(Adjacency a, Adjacency b, Job job) {
    int nodes = a.nodeCount();
    job.reserve(Adjacency.bytes(2L * nodes, (long) a.size() + b.size()), Adjacencies.PURPOSE);
    int[] targets = new int[a.size() + b.size()];
    int[] starts = new int[nodes + 1];
    int[] offsets = new int[nodes + 1];
    starts[nodes] = targets.length;
    job.forEach(
        nodes,
        (from, to) -> {
          for (int node = from; node < to; node++) {
            starts[node] = a.start(node) + b.start(node);
            offsets[node + 1] = merge(a, b, node, targets, starts[node]) - starts[node];
          }
        });
    Adjacency union = closeGaps(offsets, targets, starts);
    return a.weighted() ? withMergedWeights(union, a, b, job) : union;
  }

  /** Derived networks are made in this form, and are large enough to be worth not copying. */
  private static boolean isSimple(Adjacency links) {
    int[] targets = links.targets();
    for (int node = 0; node < links.nodeCount(); node++) {
      for (int i = links.start(node), previous = -1; i < links.end(node); i++) {
        if (targets[i] <= previous || targets[i] == node) {
          return false;
        }
        previous = targets[i];
      }
    }
    return true;
  }

  private static Adjacency withSummedWeights(Adjacency simple, Adjacency links, Job job) {
    int room = links.longestRow();
    job.reserve(
        links.weightBytes(simple.size() + 2L * room * job.concurrency()), Adjacencies.PURPOSE);
    double[] sums = new double[simple.size()];
    job.forEach(
        links.nodeCount(),
        Job.CHUNK,
        () -> new RowSorter(new long[room], new double[room]),
        (sorter, from, to) -> {
          for (int node = from; node < to; node++) {
            sorter.sumRepeats(links, node, sums, simple.start(node));
          }
        });
    return new Adjacency(simple.offsets(), simple.targets(), sums);
  }

  /** Room for one row. A key holds a target above its entry in the links. */
  private record RowSorter(long[] keys, double[] repeats) {

    /** Adds repeats from the lightest up, so that their order of storage cannot round the sum. */
    void sumRepeats(Adjacency links, int node, double[] sums, int start) {
      int size = 0;
      for (int i = links.start(node); i < links.end(node); i++) {
        if (links.targets()[i] != node) {
          keys[size++] = (long) links.targets()[i] << Integer.SIZE | i;
        }
      }
      Arrays.sort(keys, 0, size);
      for (int i = 0, entry = start; i < size; entry++) {
        int count = 0;
        long target = keys[i] >> Integer.SIZE;
        while (i < size && keys[i] >> Integer.SIZE == target) {
          repeats[count++] = links.weight((int) keys[i++]);
        }
        if (count > 2) {
          Arrays.sort(repeats, 0, count);
        }
        for (int repeat = 0; repeat < count; repeat++) {
          sums[entry] += repeats[repeat];
        }
      }
    }
  }

  private static Adjacency withMergedWeights(Adjacency union, Adjacency a, Adjacency b, Job job) {
    job.reserve(a.weightBytes(union.size()), Adjacencies.PURPOSE);
    double[] sums = new double[union.size()];
    job.forEach(
        union.nodeCount(),
        (from, to) -> {
          for (int node = from; node < to; node++) {
            addWeights(a, node, union, sums);
            addWeights(b, node, union, sums);
          }
        });
    return new Adjacency(union.offsets(), union.targets(), sums);
  }

  private static void addWeights(Adjacency part, int node, Adjacency union, double[] sums) {
    int entry = union.start(node);
    for (int i = part.start(node), end = part.end(node); i < end; i++) {
      while (union.targets()[entry] != part.targets()[i]) {
        entry++;
      }
      sums[entry] += part.weight(i);
    }
  }

  private static int sortDistinct(int[] targets, int start, int end, int self) {
    Arrays.sort(targets, start, end);
    int kept = start;
    int previous = -1;
    for (int i = start; i < end; i++) {
      int target = targets[i];
      if (target != previous && target != self) {
        targets[kept++] = target;
      }
      previous = target;
    }
    return kept - start;
  }

  private static int merge(Adjacency a, Adjacency b, int node, int[] merged, int start) {
    int[] left = a.targets();
    int[] right = b.targets();
    int i = a.start(node);
    int j = b.start(node);
    int leftEnd = a.end(node);
    int rightEnd = b.end(node);
    int at = start;
    while (i < leftEnd && j < rightEnd) {
      int least = Math.min(left[i], right[j]);
      merged[at++] = least;
      i += left[i] == least ? 1 : 0;
      j += right[j] == least ? 1 : 0;
    }
    while (i < leftEnd) {
      merged[at++] = left[i++];
    }
    while (j < rightEnd) {
      merged[at++] = right[j++];
    }
    return at;
  }

  /** Packs rows that begin at {@code starts} and whose lengths are in {@code offsets[1..]}. */
  private static Adjacency closeGaps(int[] offsets, int[] targets, int[] starts) {
    int nodes = offsets.length - 1;
    if (Adjacencies.accumulate(offsets) < starts[nodes]) {
      for (int node = 0; node < nodes; node++) {
        int length = offsets[node + 1] - offsets[node];
        System.arraycopy(targets, starts[node], targets, offsets[node], length);
      }
    }
    return new Adjacency(offsets, targets);
  }
}
