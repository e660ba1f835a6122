package org.netgrow.benchmarks;

import com.sun.tools.attach.AttachNotSupportedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.neo4j.driver.Record;
import org.netgrow.job.Seeds;

/** The atlas at the size of all U.S. case law: what it costs to write, and each question's time. */
final class AtlasJobs implements AutoCloseable {
  private static final String JOBS = "| Job at this size | Time | Memory, MB |\n|---|--:|--:|";

  private static final String QUESTIONS =
      "| Question | Court | Case law | Ratio | Slowest | Most cited | Under 200 ms | Within twice |\n|---|--:|--:|--:|--:|--:|---|---|";
  private static final String LAW = "Law";
  private static final String COURT = "Scotus";
  private static final int CASES = 7_000_000;
  private static final int SAMPLE = 40;
  private static final int WARM_UPS = 3;
  private static final double MOST_SECONDS = 0.2;
  private static final double MOST_TIMES_THE_COURT = 2;

  /** A case and the texts that ask for it. The slip swaps its name's second and third letters. */
  private static final String CASE =
      """
      CALL netgrow.node($network, {node: $id}) YIELD id, name, citation, citations
      CALL netgrow.node.membership($network, {node: id}) YIELD address
      RETURN id, name, citation, citations, address, left(name, size(name) - 2) AS unfinished,
        left(name, 1) + substring(name, 2, 1) + substring(name, 1, 1) + substring(name, 3) AS slipped""";

  private final Server server;
  private final Tables tables;

  /** Serves the folder's database, into which the networks are imported unless it has them. */
  AtlasJobs(Tables tables, Path folder) throws IOException, AttachNotSupportedException {
    this.tables = tables;
    Path home = folder.resolve("db");
    if (!Files.exists(home)) {
      Path citations = Files.createDirectories(folder).resolve("citations.csv");
      Path table = folder.resolve("cases.csv");
      new MadeUpCaseLaw().write(CASES, citations, table);
      Timing imported =
          Programs.run(
                  Programs.netgrow(
                      Programs.INSTALLATION,
                      "import",
                      citations,
                      "--nodes",
                      table,
                      "--name",
                      LAW,
                      "--no-atlas",
                      "--db",
                      home))
              .timing();
      add("Importing it from CSV into a new database", imported);
      Files.delete(citations);
      Files.delete(table);
    }
    server = new Server(Programs.INSTALLATION, folder);
    if (server.row("MATCH (n:Scotus) RETURN count(n)", Map.of()).get(0).asLong() == 0) {
      server.command("import", "--dataset", "scotus");
    }
  }

  /** The writes are first ones, so whatever an earlier run left is taken away beforehand. */
  void write() {
    server.run("CALL netgrow.atlas.drop('Law')");
    // No job is to pay for filling the page cache.
    server.run("CALL netgrow.summary('Law')");
    server.run("MATCH (n:Law) RETURN count(n.name)");
    String key = "community" + System.currentTimeMillis();
    add("Measuring its clustering", watched("CALL netgrow.clustering('Law')", Map.of()));
    add(
        "Finding and storing its communities",
        watched(
            "CALL netgrow.communities.write('Law', {writeProperty: $key})", Map.of("key", key)));
    add("Writing its atlas", watched("CALL netgrow.atlas.write('Law')", Map.of()));
  }

  /** Times each call in questions.txt. */
  void questions() throws IOException {
    if (!server
        .row("CALL netgrow.atlas.state('Law')", Map.of())
        .get("state")
        .asString()
        .equals("current")) {
      server.run("CALL netgrow.atlas.write('Law')");
    }
    List<Map<String, Object>> court = sample(COURT);
    List<Map<String, Object>> law = sample(LAW);
    for (TimedCall question : TimedCall.listedIn("questions.txt", Map.of())) {
      String query = question.query();
      for (int round = 0; round < WARM_UPS; round++) {
        times(query, court);
        times(query, law);
      }
      Timing small = Timing.medianOf(times(query, court));
      List<Timing> large = times(query, law);
      Timing slowest = Collections.max(large, Comparator.comparingDouble(Timing::seconds));
      double ratio = Timing.medianOf(large).seconds() / small.seconds();
      tables.add(
          QUESTIONS,
          question.title(),
          small.time(),
          Timing.medianOf(large).time(),
          Tables.ratio(ratio),
          slowest.time(),
          large.get(0).time(),
          Tables.verdict(slowest.seconds() < MOST_SECONDS),
          Tables.verdict(ratio <= MOST_TIMES_THE_COURT));
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
  }

  /** The most cited case, and then named cases that are cited, drawn at random. */
  private List<Map<String, Object>> sample(String network) {
    Map<String, Object> named = Map.of("network", network);
    int count =
        server.row("MATCH (n:%s) RETURN count(n)".formatted(network), Map.of()).get(0).asInt();
    int mostCited =
        server.row("CALL netgrow.find($network, '', {limit: 1})", named).get("id").asInt();
    UniformRandomProvider random = Seeds.random(1);
    return IntStream.iterate(mostCited, previous -> 1 + random.nextInt(count - 1))
        .mapToObj(id -> server.row(CASE, Map.of("network", network, "id", id)))
        .filter(
            row -> row.get("citations").asLong() > 0 && row.get("name").asString().contains(" v. "))
        .limit(1 + SAMPLE)
        .map(row -> parameters(row, network))
        .toList();
  }

  private static Map<String, Object> parameters(Record row, String network) {
    Map<String, Object> parameters = new HashMap<>(row.asMap());
    parameters.put("network", network);
    return parameters;
  }

  private List<Timing> times(String query, List<Map<String, Object>> cases) {
    return cases.stream().map(each -> time(query, each)).toList();
  }

  private Timing watched(String query, Map<String, Object> parameters) {
    return server.watchingHeap(() -> time(query, parameters));
  }

  private void add(String job, Timing timing) {
    tables.add(JOBS, job, timing.time(), timing.bytes() >> 20);
  }

  private Timing time(String query, Map<String, Object> parameters) {
    return Timing.ofRun(() -> server.run(query, parameters));
  }
}
