package org.netgrow.graph;

import java.util.Arrays;
import org.netgrow.job.Job;

/**
 * Puts each entry of an adjacency into a new row, by a counting sort. Slices of the old rows are
 * counted and placed side by side, and the result does not depend on how many there are.
 */
public final class Regrouping {
  /** Fewer entries are placed sooner than another thread starts. */
  private static final int LEAST_IN_A_SLICE = 1 << 15;

  /** Says where the entries of the old rows from {@code from} up to {@code to} go. */
  public interface Rule {
    /** Adds one to the count of each entry's new row. */
    void count(int from, int to, int[] counts);

    /** Writes each entry at {@code --places[row]}, from the last old row to the first. */
    void place(int from, int to, int[] places, Adjacency into);
  }

  private Regrouping() {}

  /** So many new rows, with room for weights if the old ones have any. The caller reserves them. */
  public static Adjacency of(Adjacency rows, int rowCount, Rule rule, Job job) {
    return job.scopedToFit(scope -> inSlices(rows, rowCount, rule, scope));
  }

  private static Adjacency inSlices(Adjacency rows, int rowCount, Rule rule, Job job) {
    // Each slice needs a counter for every row, which pays only if it has more entries than that.
    int most = rows.size() / Math.max(LEAST_IN_A_SLICE, 2 * rowCount);
    int slices = Math.max(1, Math.min(job.concurrency(), most));
    job.reserve((slices - 1) * Adjacency.bytes(rowCount, 0), Adjacencies.PURPOSE);
    int[][] places = new int[slices][rowCount + 1];
    backwards(rows, places, rule::count, job);
    for (int row = 0, total = 0; row <= rowCount; row++) {
      for (int[] counts : places) {
        total += counts[row];
        counts[row] = total;
      }
    }
    // Rows fill backwards, so the first slice's places end as their offsets.
    Adjacency into =
        new Adjacency(
            places[0], new int[rows.size()], rows.weighted() ? new double[rows.size()] : null);
    backwards(rows, places, (from, to, own) -> rule.place(from, to, own, into), job);
    return into;
  }

  private interface Pass {
    void over(int from, int to, int[] places);
  }

  private static void backwards(Adjacency rows, int[][] places, Pass pass, Job job) {
    job.forEach(
        places.length,
        1,
        (slice, next) -> {
          int first = firstRow(rows, slice, places.length);
          for (int to = firstRow(rows, next, places.length); to > first; to -= Job.CHUNK) {
            job.checkCancelled();
            pass.over(Math.max(first, to - Job.CHUNK), to, places[slice]);
          }
        });
  }

  /** Slices have about as many entries each. Empty rows at either end may be in none. */
  private static int firstRow(Adjacency rows, int slice, int slices) {
    int found = Arrays.binarySearch(rows.offsets(), (int) ((long) rows.size() * slice / slices));
    return found < 0 ? ~found : found;
  }
}
