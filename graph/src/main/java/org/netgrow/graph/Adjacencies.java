package org.netgrow.graph;

import java.util.Arrays;
import org.netgrow.job.Job;

/** Derives one adjacency from another. */
public final class Adjacencies {
  static final String PURPOSE = "the graph's neighbour lists";

  /** Products of four totals within 2 to this power of 1 neither overflow nor vanish. */
  private static final int MODERATE_EXPONENT = 64;

  /** Says whether to keep the entry of one node's row that names another. */
  public interface LinkTest {
    boolean holds(int source, int target);
  }

  private Adjacencies() {}

  /** Turns the counts in {@code offsets[1..]} into offsets, and returns their total. */
  public static int accumulate(int[] offsets) {
    for (int i = 1; i < offsets.length; i++) {
      offsets[i] += offsets[i - 1];
    }
    return offsets[offsets.length - 1];
  }

  /**
   * The rows of some nodes, renumbered by their places, without the entries for other nodes.
   *
   * @param places scratch space that holds -1 for every node, before and after
   */
  public static Adjacency induce(Adjacency rows, int[] members, int[] places, Job job) {
    for (int place = 0; place < members.length; place++) {
      places[members[place]] = place;
    }
    int[] offsets = new int[members.length + 1];
    int[] targets = new int[Arrays.stream(members).map(rows::degree).sum()];
    double[] weights = rows.weighted() ? new double[targets.length] : null;
    for (int place = 0, size = 0; place < members.length; place++) {
      if (place % Job.CHUNK == 0) {
        job.checkCancelled();
      }
      for (int i = rows.start(members[place]), end = rows.end(members[place]); i < end; i++) {
        targets[size] = places[rows.targets()[i]];
        if (weights != null) {
          weights[size] = rows.weight(i);
        }
        size += targets[size] < 0 ? 0 : 1;
      }
      offsets[place + 1] = size;
    }
    Arrays.stream(members).forEach(member -> places[member] = -1);
    return new Adjacency(offsets, targets, weights);
  }

  /** Distinct rows in a given order, without weights. The caller reserves the memory. */
  public static Adjacency reorder(Adjacency rows, int[] order) {
    int[] offsets = new int[order.length + 1];
    int[] targets = new int[rows.size()];
    for (int place = 0; place < order.length; place++) {
      int length = rows.degree(order[place]);
      System.arraycopy(rows.targets(), rows.start(order[place]), targets, offsets[place], length);
      offsets[place + 1] = offsets[place] + length;
    }
    return new Adjacency(offsets, targets);
  }

  /** Reverses every entry. The rows of the result are sorted. */
  public static Adjacency transpose(Adjacency rows, Job job) {
    return transpose(rows, rows.nodeCount(), job);
  }

  /** The same for rows whose entries name things of another kind, of which there are so many. */
  public static Adjacency transpose(Adjacency rows, int nodes, Job job) {
    job.reserve(Adjacency.bytes(nodes, rows.size()) + rows.weightBytes(rows.size()), PURPOSE);
    return Regrouping.of(rows, nodes, new Transposition(rows), job);
  }

  /** The number of entries that pass a test, which any thread may run. */
  public static int count(Adjacency rows, LinkTest test, Job job) {
    return (int)
        job.sum(
            rows.nodeCount(),
            (from, to) -> {
              int count = 0;
              for (int node = from; node < to; node++) {
                for (int i = rows.start(node); i < rows.end(node); i++) {
                  count += test.holds(node, rows.targets()[i]) ? 1 : 0;
                }
              }
              return count;
            });
  }

  /** The entries that pass a test, in their order and without weights. */
  public static Adjacency filter(Adjacency rows, LinkTest test, Job job) {
    int size = count(rows, test, job);
    if (size == rows.size()) {
      return rows.unweighted();
    }
    job.reserve(Adjacency.bytes(rows.nodeCount(), size), PURPOSE);
    int[] offsets = new int[rows.nodeCount() + 1];
    int[] targets = new int[size];
    for (int node = 0, kept = 0; node < rows.nodeCount() && size > 0; node++) {
      if (node % Job.CHUNK == 0) {
        job.checkCancelled();
      }
      for (int i = rows.start(node); i < rows.end(node); i++) {
        if (test.holds(node, rows.targets()[i])) {
          targets[kept++] = rows.targets()[i];
        }
      }
      offsets[node + 1] = kept;
    }
    return new Adjacency(offsets, targets);
  }

  /**
   * These rows, with huge or tiny weights scaled so that a measure can multiply their sums. It is
   * for measures that depend only on the weights' ratios, which a power of two keeps exact.
   */
  public static Adjacency withModerateWeights(Adjacency rows, Job job) {
    double total = rows.totalWeight();
    int exponent = Math.getExponent(total);
    if (total == 0 || Math.abs(exponent) <= MODERATE_EXPONENT) {
      return rows;
    }
    job.reserve(rows.weightBytes(rows.size()), PURPOSE);
    double[] weights = new double[rows.size()];
    Arrays.setAll(weights, entry -> Math.scalb(rows.weight(entry), -exponent));
    return new Adjacency(rows.offsets(), rows.targets(), weights);
  }
}
