package org.netgrow.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.ClientException;
import org.netgrow.config.ParameterComments;

/** A procedure's call or an explorer's view, ready to run on one network. */
record TimedCall(String title, String query, Map<String, Object> parameters) {
  /** What a slow call gets before it is stopped. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** The lines of a file in benchmarks/, each a title and what follows {@code CALL netgrow.}. */
  static List<TimedCall> listedIn(String file, Map<String, Object> parameters) throws IOException {
    return Files.readAllLines(Programs.ROOT.resolve("benchmarks").resolve(file)).stream()
        .map(line -> line.split(": ", 2))
        .map(parts -> new TimedCall(parts[0], "CALL netgrow." + parts[1], parameters))
        .toList();
  }

  /** The calls of procedures.txt, in an order in which each finds what an earlier one wrote. */
  static List<TimedCall> procedures(Server server, String network) throws IOException {
    return listedIn("procedures.txt", aboutMostCited(server, network));
  }

  /** The queries behind the explorer's views, which expect an atlas. */
  static List<TimedCall> views(Server server, String network) throws IOException {
    Map<String, Object> chosen = aboutMostCited(server, network);
    List<TimedCall> calls = new ArrayList<>();
    try (Stream<Path> scripts = Files.list(Programs.ROOT.resolve("cypher/views"))) {
      for (Path script : scripts.sorted().toList()) {
        String query = Files.readString(script);
        Map<String, Object> parameters = new HashMap<>();
        ParameterComments.literals(query)
            .forEach(
                (key, literal) ->
                    parameters.put(key, server.row("RETURN " + literal, Map.of()).get(0)));
        parameters.putAll(chosen);
        String view = FilenameUtils.getBaseName(script.toString());
        calls.add(new TimedCall("view: " + view, query, parameters));
      }
    }
    return calls;
  }

  /** The time until all rows are received, or empty if netgrow refuses the call. */
  Optional<Timing> once(Server server) {
    try {
      return Optional.of(Timing.ofRun(() -> server.run(query, parameters, PATIENCE)));
    } catch (ClientException refusal) {
      // Neo4j wraps any other failure of a procedure, and names its cause.
      if (!refusal.code().endsWith("ProcedureCallFailed")
          || String.valueOf(refusal.getMessage()).contains("Caused by")) {
        throw new IllegalStateException(title + " on " + parameters.get("network"), refusal);
      }
      System.err.println(title + " on " + parameters.get("network") + ": " + refusal.getMessage());
      return Optional.empty();
    }
  }

  /** The second of two runs, or the first if that takes over a second. */
  Optional<Timing> warm(Server server) {
    return once(server).flatMap(first -> first.seconds() > 1 ? Optional.of(first) : once(server));
  }

  /** The most cited node has the largest neighbourhood, so it is the dearest to ask about. */
  private static Map<String, Object> aboutMostCited(Server server, String network) {
    Record top =
        server.row(
            """
            CALL netgrow.find($network, '', {limit: 3}) YIELD node, id
            RETURN collect(id) AS ids, collect(coalesce(node.name, toString(id)))[0] AS text""",
            Map.of("network", network));
    Value ids = top.get("ids");
    return Map.of("network", network, "ids", ids, "id", ids.get(0), "text", top.get("text"));
  }
}
