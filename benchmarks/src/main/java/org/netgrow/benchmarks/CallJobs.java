package org.netgrow.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every procedure, explorer view and command that takes a network, none of which has a peer. */
final class CallJobs {
  private static final String SIZES = "| Call | Court | 1M |\n|---|--:|--:|";
  private static final String SHAPES =
      "| Call | Star | Tree | Chain | Dense |\n|---|--:|--:|--:|--:|";
  private static final String REFUSED = "refused";

  private final Server server;
  private final Tables tables;
  private final Path scratch;
  private final Map<Workload, Map<String, Optional<Timing>>> bySize = new EnumMap<>(Workload.class);

  CallJobs(Server server, Tables tables, Path scratch) {
    this.server = server;
    this.tables = tables;
    this.scratch = scratch;
  }

  /** Times a stored graph, as a column for {@link #tabulateSizes}. */
  void on(Workload graph) throws IOException {
    bySize.put(graph, timeAll(graph.name(), new LinkedHashMap<>()));
  }

  void tabulateSizes() {
    Map<String, Optional<Timing>> large = bySize.getOrDefault(Workload.DATED1M, Map.of());
    bySize
        .getOrDefault(Workload.COURT, large)
        .keySet()
        .forEach(
            call ->
                tables.add(SIZES, call, cell(Workload.COURT, call), cell(Workload.DATED1M, call)));
  }

  /** Each cell has the time on a large shape, and how many times that on the small one it is. */
  void shapes() throws IOException {
    Map<String, List<Object>> rows = new LinkedHashMap<>();
    for (Shape shape : Shape.values()) {
      Map<String, Optional<Timing>> small = importAndTime(shape, shape.small);
      importAndTime(shape, shape.large)
          .forEach(
              (call, large) ->
                  rows.computeIfAbsent(call, first -> new ArrayList<>(List.of(call)))
                      .add(growth(small.getOrDefault(call, Optional.empty()), large)));
    }
    rows.values().forEach(row -> tables.add(SHAPES, row.toArray()));
  }

  private String cell(Workload graph, String call) {
    Optional<Timing> timing = bySize.getOrDefault(graph, Map.of()).get(call);
    return timing == null ? "" : timing.map(Timing::time).orElse(REFUSED);
  }

  private static String growth(Optional<Timing> small, Optional<Timing> large) {
    return large
        .map(
            slow ->
                slow.time()
                    + small
                        .map(quick -> " (" + Tables.ratio(slow.seconds() / quick.seconds()) + ")")
                        .orElse(""))
        .orElse(REFUSED);
  }

  private Map<String, Optional<Timing>> importAndTime(Shape shape, int nodes) throws IOException {
    String network = shape.name() + nodes;
    Path citations = scratch.resolve("citations.csv");
    Path table = scratch.resolve("nodes.csv");
    shape.write(nodes, citations, table);
    Map<String, Optional<Timing>> times = new LinkedHashMap<>();
    times.put(
        "command: `import`",
        Optional.of(server.importWithoutAtlas(citations, "--nodes", table, "--name", network)));
    timeAll(network, times);
    Map<String, Object> named = Map.of("network", network);
    times.put("`drop`", new TimedCall("drop", "CALL netgrow.drop($network)", named).once(server));
    return times;
  }

  private Map<String, Optional<Timing>> timeAll(String network, Map<String, Optional<Timing>> times)
      throws IOException {
    for (TimedCall call : TimedCall.procedures(server, network)) {
      times.put(call.title(), call.warm(server));
    }
    for (TimedCall view : TimedCall.views(server, network)) {
      times.put(view.title(), view.warm(server));
    }
    Path file = scratch.resolve(network + ".csv");
    times.put("command: `export`", Optional.of(server.command("export", network, "--out", file)));
    Path page = scratch.resolve(network + ".html");
    times.put(
        "command: `report --model triad`",
        Optional.of(server.command("report", network, "--model=triad", "--out", page)));
    Map<String, Object> named = Map.of("network", network);
    times.put(
        "`atlas.drop`",
        new TimedCall("atlas.drop", "CALL netgrow.atlas.drop($network)", named).once(server));
    return times;
  }
}
