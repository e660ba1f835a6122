package org.netgrow.cli.fault;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Record;
import org.neo4j.driver.exceptions.Neo4jException;
import org.netgrow.cli.Cli;
import org.netgrow.cli.Served;

/** The ways to change a network. Each has a network of its own, so they can run together. */
enum Operation {
  APPEND("Appended", null),
  IMPORT("Imported", null),

  REPLACE("Replaced", "CALL netgrow.grow('Replaced', " + FaultInputs.NEW + ", {replace: true})"),
  GROW("Grown", "CALL netgrow.grow('Grown', " + FaultInputs.NEW + ")"),
  WRITE(
      "Written",
      "CALL netgrow.clustering.write('Written', {writeProperty: 'score', overwrite: true})"),
  ATLAS("Mapped", "CALL netgrow.atlas.write('Mapped', {seed: 2})"),
  DROP("Dropped", "CALL netgrow.drop('Dropped')");

  /** The sizes of the clusters in the atlas that is replaced, and in the one that replaces it. */
  private static final List<Object> ATLASES = new ArrayList<>();

  private static final Fingerprint NOTHING = new Fingerprint(0, 0, 0);

  final String network;
  final String statement;

  Operation(String network, String statement) {
    this.network = network;
    this.statement = statement;
  }

  /** The command line that does it. */
  String[] arguments(Served served) {
    return switch (this) {
      case IMPORT -> importing(FaultInputs.CITATIONS, "--replace", served);
      case APPEND -> importing(FaultInputs.LATER_WORKS, "--append", served);
      default -> new String[] {"cypher", statement, uri(served)};
    };
  }

  Cli start(Served served) {
    return start(served, arguments(served));
  }

  /** Does it from this process where that can be done, to save starting another. */
  void run(Served served) {
    if (statement == null) {
      Cli.Outcome outcome = start(served).finish();
      if (outcome.exitCode() != 0) {
        throw new Neo4jException(outcome.failed(1));
      }
    } else {
      served.query(statement);
    }
  }

  /** Puts the network into the state from which the operation starts. */
  void prepare(Served served) {
    Map<String, Object> name = Map.of("name", network);
    if (this == GROW) {
      served.query("CALL netgrow.drop($name, {ifExists: true})", name);
    } else if (this == APPEND) {
      start(served, importing(FaultInputs.EARLIER_WORKS, "--replace", served)).finish().succeeded();
    } else if (this == ATLAS) {
      prepareAtlas(served);
    } else if (this != WRITE) {
      served.query("CALL netgrow.grow($name, " + FaultInputs.OLD + ", {replace: true})", name);
    } else if (Fingerprint.stored(served, network).equals(NOTHING)) {
      served.query("CALL netgrow.grow($name, " + FaultInputs.SPARSE + ")", name);
    } else {
      // Values that differ from the coming ones on every node.
      served.query("MATCH (n:Written) CALL (n) { SET n.score = -1.0 } IN TRANSACTIONS");
    }
  }

  /** Whether the database shows that the operation has changed something, and is not done. */
  boolean isUnderWay(Served served) {
    String records =
        switch (this) {
          case WRITE -> "MATCH (r:NetgrowProperty {label: $name, state: 'writing'}) RETURN r";
          case ATLAS -> "MATCH (r:NetgrowAtlas {name: $name}) WHERE r.state <> 'complete' RETURN r";
          default ->
              "CALL netgrow.list() YIELD name, state WHERE name = $name AND state <> 'complete' RETURN name";
        };
    return !served.query(records, Map.of("name", network)).isEmpty();
  }

  /** At any moment, a procedure sees the old state or the new one, or it refuses. */
  void assertNothingPartialIsRead(Served served) {
    try {
      if (this == WRITE) {
        long old =
            served
                .query(
                    "CALL netgrow.nodes({labels: ['Written'], where: {score: -1.0}}) YIELD node"
                        + " RETURN count(node)")
                .get(0)
                .get(0)
                .asLong();
        assertThat(old).isIn(0L, (long) FaultInputs.WRITTEN_NODES);
      } else if (this == ATLAS) {
        assertThat(clusterSizes(served)).isIn(ATLASES);
      } else {
        assertThat(Fingerprint.read(served, "'" + network + "'"))
            .isIn(before(served), after(served));
      }
    } catch (Neo4jException refusal) {
      assertThat(refusal.getMessage())
          .containsAnyOf(
              "not complete",
              "partly written",
              "Unknown label",
              "Run this one again",
              "Run it again");
    }
  }

  /** After recovery, plain Cypher too sees the old network or the new one. */
  void assertWhole(Served served) {
    assertThat(Fingerprint.stored(served, network)).as(name()).isIn(before(served), after(served));
    if (this == ATLAS) {
      assertThat(
              served.query(
                  "MATCH (n:Mapped) WHERE COUNT { (n)-[:NETGROW_IN]->() } <> 1 RETURN n.id"))
          .isEmpty();
    }
  }

  boolean isDone(Served served) {
    if (this == ATLAS) {
      return !isUnderWay(served) && clusterSizes(served).equals(ATLASES.get(1));
    }
    if (this != WRITE) {
      return !isUnderWay(served) && Fingerprint.stored(served, network).equals(after(served));
    }
    List<Record> scored = served.query("MATCH (n:Written) WHERE n.score >= 0 RETURN count(n)");
    return !isUnderWay(served) && scored.get(0).get(0).asLong() == FaultInputs.WRITTEN_NODES;
  }

  private Fingerprint before(Served served) {
    return switch (this) {
      case GROW -> NOTHING;
      case APPEND -> FaultInputs.thirds(FaultInputs.WORKS);
      case ATLAS -> Fingerprint.grown(served, FaultInputs.SMALL);
      case WRITE -> Fingerprint.grown(served, FaultInputs.SPARSE);
      default -> Fingerprint.grown(served, FaultInputs.OLD);
    };
  }

  private Fingerprint after(Served served) {
    return switch (this) {
      case DROP -> NOTHING;
      case WRITE -> Fingerprint.grown(served, FaultInputs.SPARSE);
      case IMPORT -> FaultInputs.thirds(FaultInputs.NODES);
      case APPEND -> FaultInputs.thirds(2 * FaultInputs.WORKS);
      case ATLAS -> before(served);
      default -> Fingerprint.grown(served, FaultInputs.NEW);
    };
  }

  private void prepareAtlas(Served served) {
    if (ATLASES.isEmpty()) {
      served.query("CALL netgrow.grow('Mapped', " + FaultInputs.SMALL + ")");
      served.query(statement);
      ATLASES.add(clusterSizes(served));
    }
    served.query("CALL netgrow.atlas.write('Mapped', {seed: 1})");
    if (ATLASES.size() == 1) {
      ATLASES.add(0, clusterSizes(served));
      assertThat(ATLASES).doesNotHaveDuplicates();
    }
  }

  private static Object clusterSizes(Served served) {
    return served
        .query("CALL netgrow.clusters('Mapped') YIELD size RETURN collect(size)")
        .get(0)
        .get(0)
        .asList();
  }

  private String[] importing(Path file, String mode, Served served) {
    return new String[] {"import", "" + file, "--name=" + network, mode, "--no-atlas", uri(served)};
  }

  private static Cli start(Served served, String[] arguments) {
    return Cli.start(Map.of("NEO4J_PASSWORD", served.password()), arguments);
  }

  private static String uri(Served served) {
    return "--uri=" + served.bolt();
  }
}
