package org.netgrow.analysis.community;

import org.jspecify.annotations.Nullable;

/**
 * An array of weights or volumes. It holds ints wherever the graph's total weight fits one, as
 * without weights it always does, which halves what Leiden has to keep in the cache.
 */
final class WholeNumbers {
  private static final int[] NO_INTS = {};
  private static final long[] NO_LONGS = {};

  private final boolean wide;
  private final int[] ints;
  private final long[] longs;

  WholeNumbers(int length, boolean wide) {
    this.wide = wide;
    ints = wide ? NO_INTS : new int[length];
    longs = wide ? new long[length] : NO_LONGS;
  }

  /** Zeros of the same width. */
  WholeNumbers blank(int length) {
    return new WholeNumbers(length, wide);
  }

  boolean wide() {
    return wide;
  }

  long get(int index) {
    return wide ? longs[index] : ints[index];
  }

  void set(int index, long value) {
    if (wide) {
      longs[index] = value;
    } else {
      ints[index] = (int) value;
    }
  }

  void add(int index, long amount) {
    set(index, get(index) + amount);
  }

  /**
   * Adds to the numbers at so many indices, which are listed from {@code at} on.
   *
   * @param amounts of the same width, and read from {@code start} on; or null to add ones to ints
   */
  void addAll(int[] indices, int at, int count, @Nullable WholeNumbers amounts, int start) {
    if (amounts == null) {
      for (int i = 0; i < count; i++) {
        ints[indices[at + i]]++;
      }
    } else if (wide) {
      for (int i = 0; i < count; i++) {
        longs[indices[at + i]] += amounts.longs[start + i];
      }
    } else {
      for (int i = 0; i < count; i++) {
        ints[indices[at + i]] += amounts.ints[start + i];
      }
    }
  }
}
