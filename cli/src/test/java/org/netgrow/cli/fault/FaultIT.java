package org.netgrow.cli.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.neo4j.driver.Record;
import org.netgrow.cli.Cli;
import org.netgrow.cli.Served;

/**
 * Real faults in the middle of every kind of write, with real processes. The property {@code
 * netgrow.kills} sets how often the server is killed at a random moment.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.MethodName.class)
class FaultIT {
  private static final List<Operation> ALL = List.of(Operation.values());

  private final Path directory = Cli.scratch();
  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<CompletableFuture<Void>> cutOff = new ArrayList<>();
  private Served served;

  @BeforeAll
  void start() {
    served = Served.on(directory);
    served.query("CREATE (:Mine {text: 'kept'})-[:MINE]->(:Mine {text: 'kept'})");
  }

  @AfterAll
  void stop() {
    served.close();
    cutOff.forEach(FaultIT::awaitClearEnd);
    System.out.println("Faults: " + counts);
  }

  @ParameterizedTest
  @EnumSource
  void lostConnection(Operation operation) {
    operation.prepare(served);
    Cli client = operation.start(served);
    Cli.await("the write", () -> operation.isUnderWay(served) || !client.process().isAlive());
    client.kill();
    operation.assertNothingPartialIsRead(served);
    String others =
        "SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery CONTAINS 'CALL net' + 'grow.'";
    Cli.await("the server to notice", () -> served.query(others).isEmpty());
    operation.assertNothingPartialIsRead(served);
    count(
        operation.isDone(served) ? "finished before the connection was lost" : "lost connections");
    repeat(List.of(operation));
  }

  @Test
  void killedServer() {
    Map<Operation, CompletableFuture<Void>> running = startAll(true);
    served.server().kill();
    assertThat(reopenAndRepeat("killed", running)).isNotEmpty();
  }

  /** A limit on the size of the server's files makes writes fail as a full disk does. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void fullDisk() {
    Map<Operation, CompletableFuture<Void>> running = startAll(true);
    String pid = "--pid=" + served.server().process().pid();
    new Cli(Map.of(), List.of("prlimit", pid, "--fsize=4096")).finish().succeeded();
    assertThat(served.server().finish().failed(1)).contains("could not write", "disk");
    assertThat(reopenAndRepeat("out of disk", running)).isNotEmpty();
  }

  @Test
  @EnabledIfSystemProperty(named = "netgrow.kills", matches = "\\d+")
  void killsAtRandomMoments() {
    Random random = new Random(1);
    Collection<CompletableFuture<Void>> undisturbed = startAll(false).values();
    long start = System.nanoTime();
    undisturbed.forEach(CompletableFuture::join);
    long span = System.nanoTime() - start;
    for (int kill = 1; kill <= Integer.getInteger("netgrow.kills"); kill++) {
      Map<Operation, CompletableFuture<Void>> running = startAll(false);
      LockSupport.parkNanos(random.nextLong(span));
      served.server().kill();
      count("random kills");
      if (kill % 4 == 0) {
        killWhileRecovering(random);
      }
      reopenAndRepeat("killed at random", running);
    }
  }

  private void killWhileRecovering(Random random) {
    Cli restarted = new Cli(Map.of(), Served.command(directory));
    LockSupport.parkNanos(random.nextLong(Duration.ofSeconds(6).toNanos()));
    restarted.kill();
    count("further kills during the restart");
  }

  /** Starts every operation, the slowest first; if staggered, each once the last is under way. */
  private Map<Operation, CompletableFuture<Void>> startAll(boolean staggered) {
    ALL.forEach(operation -> operation.prepare(served));
    Map<Operation, CompletableFuture<Void>> running = new EnumMap<>(Operation.class);
    Served target = served;
    for (Operation operation : ALL) {
      CompletableFuture<Void> result =
          CompletableFuture.runAsync(() -> operation.run(target), task -> new Thread(task).start());
      running.put(operation, result);
      if (staggered) {
        Cli.await(operation.name(), () -> result.isDone() || operation.isUnderWay(target));
      }
    }
    return running;
  }

  /** Returns the operations that the fault interrupted. */
  private Set<Operation> reopenAndRepeat(
      String fault, Map<Operation, CompletableFuture<Void>> running) {
    Set<Operation> interrupted = EnumSet.noneOf(Operation.class);
    served.close();
    served = Served.on(directory);
    // A command that has lost its server goes on trying for half a minute, which nothing waits for.
    running.forEach(
        (operation, result) -> {
          if (!result.isDone() || result.isCompletedExceptionally()) {
            interrupted.add(operation);
            cutOff.add(result);
          }
        });
    for (Operation operation : ALL) {
      operation.assertWhole(served);
      operation.assertNothingPartialIsRead(served);
      if (interrupted.contains(operation)) {
        count(operation + " " + fault);
      } else {
        assertThat(operation.isDone(served)).as("confirmed " + operation).isTrue();
      }
    }
    repeat(List.copyOf(interrupted));
    return interrupted;
  }

  /** Running the command again succeeds, and leaves nothing but whole networks and the user's. */
  private void repeat(List<Operation> operations) {
    for (Operation operation : operations) {
      // A fault just after the last commit leaves nothing to repeat.
      if (!operation.isDone(served)) {
        operation.run(served);
      }
      assertThat(operation.isDone(served)).as("repeated " + operation).isTrue();
    }
    Record totals =
        served
            .query(
                """
                CALL netgrow.list() YIELD nodes, relationships
                RETURN sum(nodes) - COUNT { (:Netgrow) } AS strayNodes,
                  sum(relationships) + 1 - COUNT { ()-->() }
                    + COUNT { ()-[:NETGROW_IN|NETGROW_PART_OF]->(:NetgrowAtlasPart) } AS strayRelationships,
                  COUNT { (:NetgrowStaging|NetgrowBatch) } AS strayRecords,
                  COUNT { (:Mine {text: 'kept'})-[:MINE]->(:Mine {text: 'kept'}) } AS mine""")
            .get(0);
    assertThat(totals.asMap())
        .isEqualTo(
            Map.of("strayNodes", 0L, "strayRelationships", 0L, "strayRecords", 0L, "mine", 1L));
  }

  private static void awaitClearEnd(CompletableFuture<Void> result) {
    Cli.await("a client to end", result::isDone);
    Throwable failure = result.handle((done, thrown) -> thrown).join();
    if (failure != null && failure.getCause() instanceof AssertionError wrong) {
      throw wrong;
    }
  }

  private void count(String what) {
    counts.merge(what, 1, Integer::sum);
  }
}
