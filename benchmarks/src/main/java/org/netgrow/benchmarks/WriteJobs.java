package org.netgrow.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.neo4j.driver.Record;

/** Growing and importing, against NetworKit and against what Cypher users would write by hand. */
record WriteJobs(Server server, Scoreboard board, int threads, Path scratch) {
  private static final int BATCH = 10_000;
  private static final int MILLION = 1_000_000;

  /** With m = 6 and p = 0.43, this many nodes make just over ten million citations. */
  private static final int NODES_FOR_TEN_MILLION = 1_166_000;

  void growInMemory() {
    Timing peer = Programs.peer("NetworKit", "grow", threads, MILLION, scratch);
    Map<String, Object> hubs = Map.of("model", "barabasiAlbert", "nodes", MILLION, "m", 8);
    // NetworKit has no triad model. Its Barabasi-Albert graph has 7% fewer relationships.
    board.add(
        "Grow in memory",
        "triad, 1M",
        growing(Workload.triad(MILLION)),
        "NetworKit",
        peer,
        Scoreboard.Target.agreeing(2, 0.08));
    board.add(
        "Grow in memory",
        "Barabasi-Albert, 1M",
        growing(hubs),
        "NetworKit",
        peer,
        Scoreboard.Target.agreeing(2, 0.01));
  }

  void growIntoDatabase() {
    // The first, small round warms both sides up.
    for (int nodes : new int[] {20_000, 200_000}) {
      Map<String, Object> grow =
          Map.of("name", "Grown" + nodes, "spec", Workload.triad(nodes), "threads", threads);
      Timing own =
          once(
              () ->
                  server
                      .row("CALL netgrow.grow($name, $spec, {concurrency: $threads})", grow)
                      .get("relationships")
                      .asDouble());
      List<List<Object>> pairs = new ArrayList<>();
      server.forEach(
          "CALL netgrow.edges($spec)",
          grow,
          row -> pairs.add(List.of(row.get(0).asLong(), row.get(1).asLong())));
      Timing peer = once(() -> unwind("Unwound" + nodes, nodes, pairs));
      if (nodes > 20_000) {
        board.add(
            "Grow into the database",
            "triad, 200k",
            own,
            "UNWIND",
            peer,
            Scoreboard.Target.exact(3.5));
      }
    }
  }

  void importCourt() throws IOException {
    Path data = Path.of(System.getenv("NETGROW_DATA"), "scotus");
    Files.copy(data.resolve("allcites.txt"), server.importFolder().resolve("court.txt"));
    Files.copy(data.resolve("judicial.csv"), server.importFolder().resolve("court.csv"));
    int[] round = {0};
    Timing own =
        server.measure(
            () -> {
              String name = "Imported" + round[0]++;
              return new Timing(
                  server.importWithoutAtlas("--dataset", "scotus", "--name", name).seconds(),
                  relationships(name),
                  0);
            });
    String cases =
        """
        LOAD CSV WITH HEADERS FROM 'file:///court.csv' AS row
        CALL (row) { CREATE (n:%s) SET n = row, n.id = toInteger(row.caseid), n.year = toInteger(row.year) }
        IN TRANSACTIONS OF 10000 ROWS""";
    Timing peer =
        server.measure(() -> Timing.of(() -> loadCsv("Loaded" + round[0]++, cases, "court.txt")));
    board.add("Import", "Court", own, "LOAD CSV", peer, Scoreboard.Target.exact(1));
  }

  void importTenMillion() throws IOException {
    Path file = server.importFolder().resolve("large.txt");
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      server.forEach(
          "CALL netgrow.edges($spec)",
          Map.of("spec", Workload.triad(NODES_FOR_TEN_MILLION)),
          row -> {
            try {
              out.write(row.get(0) + " " + row.get(1) + "\n");
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          });
    }
    String nodes =
        "UNWIND range(0, "
            + (NODES_FOR_TEN_MILLION - 1)
            + ") AS id CALL (id) { CREATE (:%s {id: id}) } IN TRANSACTIONS OF 10000 ROWS";
    // The bulk path goes first, since the server stays busy for a while after its own imports.
    Path empty = scratch.resolve("bulk");
    Timing bulk =
        Programs.run(
                Programs.netgrow(
                    Programs.INSTALLATION,
                    "import",
                    file,
                    "--name",
                    "Bulk",
                    "--db",
                    empty,
                    "--no-atlas"))
            .timing();
    String count =
        Programs.run(
                Programs.netgrow(
                    Programs.INSTALLATION,
                    "cypher",
                    "MATCH (:Bulk)-[r]->() RETURN count(r)",
                    "--format",
                    "csv",
                    "--db",
                    empty))
            .output()
            .replaceAll("\\D", "");
    Timing peer = once(() -> loadCsv("LoadedLarge", nodes, "large.txt"));
    Timing driver =
        once(
            () -> {
              server.importWithoutAtlas(file, "--name", "ImportedLarge");
              return relationships("ImportedLarge");
            });
    board.add("Import", "10M citations", driver, "LOAD CSV", peer, Scoreboard.Target.exact(3));
    board.add(
        "Import, bulk path",
        "10M citations",
        new Timing(bulk.seconds(), Double.parseDouble(count), bulk.bytes()),
        "LOAD CSV",
        peer,
        Scoreboard.Target.exact(8));
  }

  private Timing growing(Map<String, Object> spec) {
    return server.measure(
        () -> {
          Record row =
              server.row(
                  "CALL netgrow.summary($spec, {concurrency: $threads})",
                  Map.of("spec", spec, "threads", threads));
          return new Timing(
              row.get("loadMillis").asDouble() / 1000, row.get("relationships").asDouble(), 0);
        });
  }

  private Timing once(DoubleSupplier work) {
    return server.watchingHeap(() -> Timing.of(work));
  }

  private double unwind(String label, int nodes, List<List<Object>> pairs) {
    index(label);
    for (int from = 0; from < nodes; from += BATCH) {
      server.run(
          "UNWIND range($from, $to) AS id CREATE (:%s {id: id})".formatted(label),
          Map.of("from", from, "to", Math.min(nodes, from + BATCH) - 1));
    }
    for (int from = 0; from < pairs.size(); from += BATCH) {
      server.run(
          "UNWIND $pairs AS pair MATCH (a:%1$s {id: pair[0]}), (b:%1$s {id: pair[1]}) CREATE (a)-[:LINKS_TO]->(b)"
              .formatted(label),
          Map.of("pairs", pairs.subList(from, Math.min(pairs.size(), from + BATCH))));
    }
    return relationships(label);
  }

  private double loadCsv(String label, String createNodes, String citations) {
    index(label);
    server.run(createNodes.formatted(label));
    server.run(
        """
        LOAD CSV FROM 'file:///%2$s' AS row FIELDTERMINATOR ' '
        CALL (row) {
          MATCH (a:%1$s {id: toInteger(row[0])}), (b:%1$s {id: toInteger(row[1])}) CREATE (a)-[:CITES]->(b)
        } IN TRANSACTIONS OF 10000 ROWS"""
            .formatted(label, citations));
    return relationships(label);
  }

  private void index(String label) {
    server.run("CREATE CONSTRAINT FOR (n:%s) REQUIRE n.id IS UNIQUE".formatted(label));
  }

  private double relationships(String label) {
    return server
        .row("MATCH (:%s)-[r]->() RETURN count(r)".formatted(label), Map.of())
        .get(0)
        .asDouble();
  }
}
