package org.netgrow.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** PageRank against igraph, NetworKit and GDS, and disruption against SciPy. */
record ImpactJobs(AnalysisJobs on) {
  private static final String PAGE_RANK =
      """
      CALL netgrow.impact($network, {measures: ['pageRank'], top: 1, concurrency: $threads})
      YIELD computeMillis, measures RETURN computeMillis, measures.pageRank.top[0].value AS quality""";

  /** GDS's default of 20 iterations stops short of the accuracy that the others reach. */
  private static final String GDS_PAGE_RANK =
      "CALL gds.pageRank.%s('peer', {concurrency: $threads, maxIterations: 200, tolerance: 1e-6})";

  private static final String PROJECT =
      "CALL gds.graph.project('peer', $network, {ALL: {type: '*', aggregation: 'SINGLE'}}, {readConcurrency: $threads})";

  void pageRank() {
    Map.Entry<String, Timing> faster =
        List.of("igraph", "NetworKit").stream()
            .map(peer -> Map.entry(peer, on.peer(peer, "pageRank")))
            .min(Comparator.comparingDouble(peer -> peer.getValue().seconds()))
            .orElseThrow();
    on.board()
        .add(
            "PageRank",
            on.title(),
            on.computing(PAGE_RANK),
            faster.getKey(),
            faster.getValue(),
            Scoreboard.Target.exact(2));
  }

  /** GDS's scores do not sum to 1, so they are scaled for the comparison, outside its time. */
  void pageRankFromStore() {
    Timing gds =
        on.gds(
            PROJECT, GDS_PAGE_RANK.formatted("stats") + " YIELD ranIterations AS quality RETURN *");
    on.row(PROJECT);
    double top =
        on.row(GDS_PAGE_RANK.formatted("stream") + " YIELD score RETURN max(score) / sum(score)")
            .get(0)
            .asDouble();
    on.row("CALL gds.graph.drop('peer') YIELD graphName");
    on.board()
        .add(
            "PageRank from the store",
            on.title(),
            on.fromStore(PAGE_RANK),
            "GDS",
            new Timing(gds.seconds(), top, gds.bytes()),
            Scoreboard.Target.exact(4));
  }

  /**
   * SciPy's time is that of its co-citation product. Its quality is the mean disruption of every
   * 500th node, which peers.py works out from the definition, outside that time.
   */
  void disruption() {
    String config = "($network, {measures: ['disruption'], concurrency: $threads})";
    Timing own =
        on.computing(
            "CALL netgrow.impact"
                + config
                + " YIELD computeMillis RETURN computeMillis, 0 AS quality");
    double mean =
        on.row(
                "CALL netgrow.impact.stream"
                    + config
                    + " YIELD id, disruption WHERE id % 500 = 0 RETURN avg(disruption)")
            .get(0)
            .asDouble();
    on.board()
        .add(
            "Disruption",
            on.title(),
            new Timing(own.seconds(), mean, own.bytes()),
            "SciPy",
            on.peer("SciPy", "disruption"),
            Scoreboard.Target.exact(5));
  }
}
