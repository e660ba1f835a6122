package org.netgrow.benchmarks;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The graphs that jobs run on, in the order in which they join the database. */
enum Workload {
  TRIAD600("triad, 600", triad(600)),

  COURT("Court", Map.of()),
  HEPTH("cit-HepTh", Map.of()),
  TRIAD100K("triad, 100k", triad(100_000)),
  HUBS(
      "Barabasi-Albert, 200k",
      Map.of("model", "barabasiAlbert", "nodes", 200_000, "m", 8, "seed", 1)),
  HOLME_KIM("Holme-Kim, 400k", Map.of("model", "holmeKim", "nodes", 400_000, "m", 5, "seed", 1)),
  TRIAD1M("triad, 1M", triad(1_000_000)),

  CITATION1M("citation, 1M", Map.of("model", "citation", "nodes", 1_000_000, "seed", 1)),
  /** The same graph, stored, with 10,000 nodes a year. peers.py gives the nodes the same years. */
  DATED1M("citation, 1M, dated", CITATION1M.spec);

  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
  private final Map<String, Object> spec;

  Workload(String title, Map<String, Object> spec) {
    this.title = title;
    this.spec = spec;
  }

  static Map<String, Object> triad(int nodes) {
    return Map.of("model", "triad", "nodes", nodes, "m", 6, "p", 0.43, "seed", 1);
  }

  /** The network argument that gives this graph. */
  Object network() {
    return isStored() ? name() : spec;
  }

  /** The others are grown in each call. */
  boolean isStored() {
    return this != HOLME_KIM && this != CITATION1M;
  }

  /** Stores this graph under its name. */
  void store(Server server) {
    Path samples = Path.of(System.getenv("NETGROW_DATA"), "samples");
    switch (this) {
      case HOLME_KIM, CITATION1M -> {}
      case COURT -> server.importWithoutAtlas("--dataset", "scotus", "--name", name());
      case HEPTH ->
          server.importWithoutAtlas(
              samples.resolve("cit-HepTh.txt.gz"),
              "--nodes",
              samples.resolve("cit-HepTh-years.csv"),
              "--name",
              name());
      default ->
          server.run("CALL netgrow.grow($name, $spec)", Map.of("name", name(), "spec", spec));
    }
    if (this == DATED1M) {
      server.run("MATCH (n:DATED1M) CALL (n) { SET n.year = 1900 + n.id / 10000 } IN TRANSACTIONS");
    }
  }

  /** Writes the relationships as pairs of 32-bit node numbers, and returns the number of nodes. */
  int export(Server server, Path file) throws IOException {
    Map<String, Object> network = Map.of("network", network());
    Map<Object, Integer> numbers = new HashMap<>();
    server.forEach(
        "CALL netgrow.nodes($network) YIELD id",
        network,
        row -> numbers.put(row.get(0).asObject(), numbers.size()));
    IntStream.Builder ends = IntStream.builder();
    server.forEach(
        "CALL netgrow.edges($network) YIELD source, target",
        network,
        row -> row.values().forEach(id -> ends.add(numbers.getOrDefault(id.asObject(), -1))));
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (int end : ends.build().toArray()) {
        out.writeInt(end);
      }
    }
    return numbers.size();
  }
}
