package org.netgrow.analysis.terms;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A set of an index's items. It stays a union of ascending lists for as long as it can, so that
 * meeting a rare term with a common one costs a search in the common one's list and no merge.
 */
public final class Postings {
  public static final Postings NONE = new Postings(List.of());

  private final List<long[]> lists;

  private Postings(List<long[]> lists) {
    this.lists = lists;
  }

  static Postings of(long[] ascending) {
    return ascending.length == 0 ? NONE : new Postings(List.of(ascending));
  }

  public static Postings anyOf(Stream<Postings> sets) {
    return new Postings(sets.flatMap(set -> set.lists.stream()).distinct().toList());
  }

  public Postings or(Postings other) {
    return anyOf(Stream.of(this, other));
  }

  public Postings and(Postings other) {
    if (other.bound() < bound()) {
      return other.and(this);
    }
    long[] own = toArray();
    BitSet shared = new BitSet(own.length);
    other.lists.forEach(list -> markShared(own, list, shared));
    return of(shared.stream().mapToLong(place -> own[place]).toArray());
  }

  public boolean isEmpty() {
    return lists.isEmpty();
  }

  /** The first few of each list, among which are the first few of all. */
  public Postings heads(int count) {
    return new Postings(
        lists.stream().map(list -> Arrays.copyOf(list, Math.min(count, list.length))).toList());
  }

  /** The items, ascending. The array may be shared, so nobody writes to it. */
  public long[] toArray() {
    if (lists.size() == 1) {
      return lists.get(0);
    }
    // The JDK's sort finds the runs and merges them.
    long[] all = lists.stream().flatMapToLong(Arrays::stream).toArray();
    Arrays.sort(all);
    return IntStream.range(0, all.length)
        .filter(place -> place == 0 || all[place] != all[place - 1])
        .mapToLong(place -> all[place])
        .toArray();
  }

  /** Whichever list is behind leaps to the other's item, so a long list is mostly skipped. */
  private static void markShared(long[] own, long[] list, BitSet shared) {
    int place = 0;
    int other = 0;
    while (place < own.length && other < list.length) {
      if (own[place] < list[other]) {
        place = firstAtLeast(own, place, list[other]);
      } else if (own[place] > list[other]) {
        other = firstAtLeast(list, other, own[place]);
      } else {
        shared.set(place++);
      }
    }
  }

  /** Searches on from a place whose item is less, in steps that double. */
  private static int firstAtLeast(long[] list, int from, long item) {
    int less = from;
    int step = 1;
    while (step < list.length - less && list[less + step] < item) {
      less += step;
      step *= 2;
    }
    int found = Arrays.binarySearch(list, less + 1, Math.min(list.length, less + step), item);
    return found >= 0 ? found : -found - 1;
  }

  private long bound() {
    return lists.stream().mapToLong(list -> list.length).sum();
  }
}
