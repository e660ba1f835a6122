package org.netgrow.benchmarks;

import java.util.Locale;

/** The table of netgrow against its peers. */
final class Scoreboard {
  private static final String HEADER =
      "| Job | Graph | netgrow | Peer | Ratio | Target | Quality (ours / peer) | MB (ours / peer) |\n|---|---|--:|--:|--:|---|---|--:|";

  private final Tables tables;
  private boolean agreed = true;

  /**
   * What netgrow has to reach.
   *
   * @param ratio the peer's time over netgrow's
   * @param tolerance the relative difference in quality beyond which the answers disagree
   * @param slack how far below the peer's the quality may be
   */
  record Target(double ratio, double tolerance, double slack) {
    static Target exact(double ratio) {
      return agreeing(ratio, 1e-5);
    }

    static Target agreeing(double ratio, double tolerance) {
      return new Target(ratio, tolerance, Double.POSITIVE_INFINITY);
    }
  }

  Scoreboard(Tables tables) {
    this.tables = tables;
  }

  void add(String job, String graph, Timing own, String peer, Timing other, Target target) {
    double ratio = other.seconds() / own.seconds();
    boolean agrees =
        Math.abs(own.quality() - other.quality()) <= target.tolerance() * Math.abs(other.quality());
    agreed &= agrees;
    String verdict =
        own.quality() < other.quality() - target.slack()
            ? "**missed** (quality)"
            : Tables.verdict(ratio >= target.ratio());
    tables.add(
        HEADER,
        job,
        graph,
        own.time(),
        peer + " " + other.time(),
        Tables.ratio(ratio),
        Tables.ratio(target.ratio()).replace(".0", "")
            + ": "
            + (agrees ? verdict : "**answers differ**"),
        quality(own) + " / " + quality(other),
        (own.bytes() >> 20) + " / " + (other.bytes() >> 20));
    tables.groupByFirstCell(HEADER);
  }

  boolean allAgreed() {
    return agreed;
  }

  private static String quality(Timing timing) {
    double quality = timing.quality();
    String small = quality > 0 && quality < 1e-4 ? "%.4e" : "%.4f";
    return String.format(Locale.ROOT, quality > 1 ? "%,.0f" : small, quality);
  }
}
