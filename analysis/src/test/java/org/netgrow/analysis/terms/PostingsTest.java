package org.netgrow.analysis.terms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class PostingsTest {
  @Property(seed = "1", tries = 300)
  void meetingAUnionKeepsTheItemsThatBothSidesHave(
      @ForAll Set<@LongRange(max = 400) Long> one,
      @ForAll Set<@LongRange(max = 400) Long> other,
      @ForAll Set<@LongRange(max = 400) Long> third) {
    long[] expected =
        one.stream()
            .filter(item -> other.contains(item) || third.contains(item))
            .mapToLong(item -> item)
            .sorted()
            .toArray();

    assertThat(of(one).and(of(other).or(of(third))).toArray()).isEqualTo(expected);
  }

  private static Postings of(Set<Long> items) {
    return Postings.of(items.stream().mapToLong(item -> item).sorted().toArray());
  }
}
