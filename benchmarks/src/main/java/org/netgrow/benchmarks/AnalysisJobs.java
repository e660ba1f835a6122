package org.netgrow.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.driver.Record;

/** Measures and derived networks of one graph, against igraph, NetworKit, SciPy and GDS. */
record AnalysisJobs(
    Server server,
    Scoreboard board,
    int threads,
    Workload graph,
    String title,
    int nodes,
    Path edges) {
  private static final String CLUSTERING =
      "CALL netgrow.clustering($network, {concurrency: $threads}) YIELD computeMillis, averageClustering AS quality RETURN *";
  private static final String COMMUNITIES =
      "CALL netgrow.communities($network, {method: '%s', concurrency: $threads}) YIELD computeMillis, modularity AS quality RETURN *";
  private static final String PROJECT =
      "CALL gds.graph.project('peer', $network, {ALL: {type: '*', orientation: 'UNDIRECTED', aggregation: 'SINGLE'}}, {readConcurrency: $threads})";

  /** peers.py derives the same network. */
  private static final String CO_CITATION = "{derive: 'coCitation', of: $network, minWeight: 2}";

  /** Greedy methods break ties differently, and heuristics find different optima. */
  private static final double HEURISTIC = 0.15;

  void clustering() {
    Timing igraph = peer("igraph", "clustering");
    Timing networKit = peer("NetworKit", "clustering");
    boolean first = igraph.seconds() < networKit.seconds();
    board.add(
        "Clustering",
        title,
        computing(CLUSTERING),
        first ? "igraph" : "NetworKit",
        first ? igraph : networKit,
        Scoreboard.Target.exact(2));
  }

  void clusteringFromStore() {
    Timing gds =
        gds(
            "CALL gds.localClusteringCoefficient.stats('peer', {concurrency: $threads}) YIELD averageClusteringCoefficient AS quality RETURN *");
    // GDS counts a self-loop towards a node's degree.
    board.add(
        "Clustering from the store",
        title,
        fromStore(CLUSTERING),
        "GDS",
        gds,
        Scoreboard.Target.agreeing(3, 1e-3));
  }

  void leiden() {
    board.add(
        "Leiden",
        title,
        computing(COMMUNITIES.formatted("leiden")),
        "NetworKit",
        peer("NetworKit", "leiden"),
        new Scoreboard.Target(nodes >= 1_000_000 ? 7 : nodes >= 100_000 ? 4 : 2, HEURISTIC, 0));
  }

  void leidenFromStore() {
    Timing gds =
        gds(
            "CALL gds.leiden.stats('peer', {concurrency: $threads, randomSeed: 1}) YIELD modularity AS quality RETURN *");
    board.add(
        "Leiden from the store",
        title,
        fromStore(COMMUNITIES.formatted("leiden")),
        "GDS",
        gds,
        new Scoreboard.Target(10, 2 * HEURISTIC, 0));
  }

  void weightedLeiden() {
    board.add(
        "Weighted Leiden",
        "co-citation of " + title,
        computing(COMMUNITIES.formatted("leiden").replace("$network", CO_CITATION)),
        "NetworKit",
        peer("NetworKit", "weightedLeiden"),
        new Scoreboard.Target(2, HEURISTIC, 0));
  }

  /** SciPy is handed its matrix, so the time that the source alone takes to load is taken off. */
  void coCitation() {
    Timing source = loading("$network");
    Timing derived = loading(CO_CITATION);
    board.add(
        "Co-citation",
        title,
        new Timing(derived.seconds() - source.seconds(), derived.quality(), derived.bytes()),
        "SciPy",
        peer("SciPy", "coCitation"),
        Scoreboard.Target.agreeing(graph == Workload.CITATION1M ? 3 : 2, 0));
  }

  void classic(String job, String method, double ratio) {
    board.add(
        job,
        title,
        computing(COMMUNITIES.formatted(method)),
        "igraph",
        peer("igraph", method),
        Scoreboard.Target.agreeing(ratio, HEURISTIC));
  }

  /** Ties decide its result, so netgrow runs with ten seeds and igraph on ten renumberings. */
  void fastGreedy() {
    String seeded = COMMUNITIES.formatted("fastGreedy").replace("{method", "{seed: %d, method");
    Timing warm = computing(seeded.formatted(0));
    List<Timing> runs =
        IntStream.rangeClosed(1, 10)
            .mapToObj(seed -> reportedOnce(seeded.formatted(seed), "computeMillis"))
            .toList();
    board.add(
        "Fast-greedy",
        title,
        Timing.medianOf(runs).using(warm.bytes()),
        "igraph",
        peer("igraph", "fastGreedy"),
        new Scoreboard.Target(10, HEURISTIC, 0.01));
  }

  /** Both write the nodes and the pairs of ids to CSV files. The quality is the pairs written. */
  void export(Path scratch) throws IOException {
    Path own = scratch.resolve("export.csv");
    Timing command =
        server.watchingHeap(
            () -> server.command("export", graph.name(), "--out", own, "--replace"));
    String write = "CALL apoc.export.csv.query($query, $file, {}) YIELD rows RETURN rows";
    String nodeRows = "MATCH (n:%s) RETURN n.id AS id".formatted(graph.name());
    String pairs =
        "MATCH (a:%s)-->(b) RETURN a.id AS source, b.id AS target".formatted(graph.name());
    Timing apoc =
        server.watchingHeap(
            () ->
                Timing.of(
                    () -> {
                      server.run(write, Map.of("query", nodeRows, "file", "nodes.csv"));
                      return server
                          .row(write, Map.of("query", pairs, "file", "pairs.csv"))
                          .get(0)
                          .asDouble();
                    }));
    try (Stream<String> lines = Files.lines(own)) {
      Timing counted = new Timing(command.seconds(), lines.count() - 1.0, command.bytes());
      board.add("Export", title, counted, "APOC", apoc, Scoreboard.Target.exact(4));
    }
  }

  void hits() {
    Timing own =
        computing(
            "CALL netgrow.authority($network, {concurrency: $threads}) YIELD computeMillis RETURN computeMillis, 0 AS quality");
    double top =
        row("CALL netgrow.authority.stream($network) YIELD authority RETURN max(authority)")
            .get(0)
            .asDouble();
    board.add(
        "HITS",
        title,
        new Timing(own.seconds(), top, own.bytes()),
        "igraph",
        peer("igraph", "hits"),
        Scoreboard.Target.exact(2));
  }

  private Timing loading(String network) {
    return reported(
        "CALL netgrow.summary(%s, {concurrency: $threads}) YIELD loadMillis, relationships AS quality RETURN *"
            .formatted(network),
        "loadMillis");
  }

  Timing computing(String query) {
    return reported(query, "computeMillis");
  }

  private Timing reported(String query, String millis) {
    return server.measure(() -> reportedOnce(query, millis));
  }

  private Timing reportedOnce(String query, String millis) {
    Record row = row(query);
    return new Timing(row.get(millis).asDouble() / 1000, row.get("quality").asDouble(), 0);
  }

  Timing fromStore(String query) {
    return server.measure(() -> Timing.of(() -> row(query).get("quality").asDouble()));
  }

  private Timing gds(String query) {
    return gds(PROJECT, query);
  }

  Timing gds(String projection, String query) {
    return server.measure(
        () -> {
          Timing timing =
              Timing.of(
                  () -> {
                    server.run(projection, parameters());
                    return row(query).get("quality").asDouble();
                  });
          server.run("CALL gds.graph.drop('peer') YIELD graphName");
          return timing;
        });
  }

  Timing peer(String peer, String job) {
    return Programs.peer(peer, job, threads, nodes, edges);
  }

  Record row(String query) {
    return server.row(query, parameters());
  }

  private Map<String, Object> parameters() {
    return Map.of("network", graph.network(), "threads", threads);
  }
}
