package org.netgrow.cli.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.netgrow.cli.Cli;
import org.netgrow.cli.Served;

/**
 * Eight clients that get in each other's way on two networks. The property {@code
 * netgrow.crowdSeconds} sets for how long.
 */
class CrowdIT {
  private static final int SECONDS = Integer.getInteger("netgrow.crowdSeconds", 6);
  private static final int PERIODS = SECONDS < 60 ? 2 : 10;
  private static final int CLIENTS = 8;
  private static final long HEAP_SLACK_MB = 24;
  private static final List<String> NAMES = List.of("CrowdA", "CrowdB");
  private static final List<String> SPECS =
      List.of(
          "{model: 'triad', nodes: 500, m: 3, p: 0.5, seed: 1}",
          "{model: 'triad', nodes: 1500, m: 2, p: 0.3, seed: 2}");
  private static final String MEASURES = " YIELD triangles, transitivity RETURN *";

  /** All that a client may be told when another one is in its way. */
  private static final Pattern REFUSAL =
      Pattern.compile(
          "Another command is writing|not complete|again\\.$|Unknown (label|network)|terminated");

  private final Served served = Served.shared();
  private final Map<String, Integer> counts = new ConcurrentSkipListMap<>();
  private final AtomicLong notes = new AtomicLong();
  private final List<Record> rightAnswers = new ArrayList<>();
  private final Lock importing = new ReentrantLock();
  private int works;

  private final List<Map.Entry<String, Consumer<Random>>> actions =
      List.of(
          Map.entry("replace", this::replace),
          Map.entry("drop", random -> on(random, "CALL netgrow.drop($name)")),
          Map.entry("measure", this::measure),
          Map.entry(
              "write",
              random -> on(random, "CALL netgrow.communities.write($name, {writeProperty: 'c'})")),
          Map.entry(
              "abandon a stream",
              random ->
                  on(random, "CALL netgrow.clustering.stream($name) YIELD id RETURN id LIMIT 1")),
          Map.entry("write an atlas", random -> on(random, "CALL netgrow.atlas.write($name)")),
          Map.entry("list clusters", this::listClusters),
          Map.entry("import if nobody does", this::importWorks),
          Map.entry("time out", this::timeOut),
          Map.entry("recover", random -> served.query("CALL netgrow.recover()")),
          Map.entry("write own data", this::note));

  @Test
  void nothingIsLostNothingHangsAndTheHeapIsLevel() {
    SPECS.forEach(
        spec ->
            rightAnswers.addAll(served.query("CALL netgrow.clustering(" + spec + ")" + MEASURES)));
    List<Long> heap = new ArrayList<>();
    for (int period = 0; period < PERIODS; period++) {
      runClients(period, Instant.now().plus(Duration.ofSeconds(SECONDS).dividedBy(PERIODS)));
      heap.add(liveMegabytes());
    }
    System.out.println("Crowd: " + counts + "; live heap in MB: " + heap);

    served.query("CALL netgrow.recover()");
    for (String name : NAMES) {
      served.query("CALL netgrow.grow('%s', %s, {replace: true})".formatted(name, SPECS.get(0)));
      assertThat(Fingerprint.stored(served, name))
          .isEqualTo(Fingerprint.grown(served, SPECS.get(0)));
      assertThat(Fingerprint.stored(served, "NetgrowStaged_" + name).nodes()).isZero();
    }
    assertThat(Fingerprint.stored(served, "CrowdNote").nodes()).isEqualTo(notes.get());
    assertThat(counts).containsKeys("replace", "measure");
    assertThat(heap.get(PERIODS - 1)).isLessThan(heap.get(0) + HEAP_SLACK_MB);
  }

  private void runClients(int period, Instant end) {
    CompletableFuture<?>[] clients = new CompletableFuture<?>[CLIENTS];
    for (int client = 0; client < CLIENTS; client++) {
      Random random = new Random(period * CLIENTS + client);
      clients[client] =
          CompletableFuture.runAsync(() -> act(random, end), task -> new Thread(task).start());
    }
    CompletableFuture<Void> all = CompletableFuture.allOf(clients);
    Cli.await("the period to end", () -> all.isDone() || Instant.now().isAfter(end));
    Cli.await("the clients to end", all::isDone);
    all.join();
  }

  private void act(Random random, Instant end) {
    // In a short run, every attempt to measure may have met a writer.
    while (Instant.now().isBefore(end) || !counts.containsKey("measure")) {
      // Replacing is twice as likely as the rest, so that there mostly is a network to work on.
      Map.Entry<String, Consumer<Random>> action =
          actions.get(random.nextInt(actions.size() + 1) % actions.size());
      try {
        action.getValue().accept(random);
        counts.merge(action.getKey(), 1, Integer::sum);
      } catch (Neo4jException refusal) {
        assertThat(refusal.getMessage()).as(action.getKey()).containsPattern(REFUSAL);
        counts.merge(action.getKey() + " refused", 1, Integer::sum);
      }
    }
  }

  private List<Record> on(Random random, String statement) {
    return served.query(statement, Map.of("name", NAMES.get(random.nextInt(NAMES.size()))));
  }

  private void replace(Random random) {
    on(random, "CALL netgrow.grow($name, " + SPECS.get(random.nextInt(2)) + ", {replace: true})");
  }

  private void measure(Random random) {
    assertThat(on(random, "CALL netgrow.clustering($name)" + MEASURES).get(0)).isIn(rightAnswers);
  }

  /** With an atlas or without, the clusters hold each node once. */
  private void listClusters(Random random) {
    assertThat(
            on(random, "CALL netgrow.clusters($name, {limit: 2000}) YIELD size RETURN sum(size)")
                .get(0)
                .get(0)
                .asInt())
        .isIn(500, 1500);
  }

  /**
   * One client at a time starts a command, which appends an export or replaces both by the first.
   */
  private void importWorks(Random random) {
    if (importing.tryLock()) {
      try {
        boolean appends = works > 0 && random.nextBoolean();
        Path file = appends ? FaultInputs.LATER_WORKS : FaultInputs.EARLIER_WORKS;
        served
            .run("import", "" + file, "--name=CrowdWorks", appends ? "--append" : "--replace")
            .succeeded();
        works = (appends ? 2 : 1) * FaultInputs.WORKS;
        assertThat(Fingerprint.stored(served, "CrowdWorks")).isEqualTo(FaultInputs.thirds(works));
        counts.merge("imports", 1, Integer::sum);
      } finally {
        importing.unlock();
      }
    }
  }

  private void note(Random random) {
    served.query("CREATE (:CrowdNote {number: $number})", Map.of("number", random.nextInt()));
    notes.incrementAndGet();
  }

  private void timeOut(Random random) {
    Duration limit = Duration.ofMillis(1 + random.nextInt(50));
    try (Session session = served.driver().session()) {
      session
          .run(
              "CALL netgrow.communities({model: 'triad', nodes: 50000, m: 4, p: 0.5})",
              TransactionConfig.builder().withTimeout(limit).build())
          .consume();
    }
  }

  /** What the server's heap holds after a full collection. */
  private long liveMegabytes() {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    String pid = Long.toString(served.server().process().pid());
    String histogram =
        new Cli(Map.of(), List.of(jcmd, pid, "GC.class_histogram")).finish().succeeded();
    String[] words = histogram.strip().split("\\s+");
    return Long.parseLong(words[words.length - 1]) >> 20;
  }
}
