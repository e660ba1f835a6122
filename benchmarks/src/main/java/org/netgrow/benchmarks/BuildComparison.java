package org.netgrow.benchmarks;

import com.sun.tools.attach.AttachNotSupportedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.neo4j.driver.Value;

/**
 * Times this build and an earlier one by turns, to show what has become slower. Each has a server
 * of its own, with the same networks and no atlas.
 */
final class BuildComparison implements AutoCloseable {
  private static final String HEADER =
      "| Job | Graph | This build | Earlier build | This over earlier |\n|---|---|--:|--:|--:|";
  private static final double SECONDS_A_CALL = 2;
  private static final int LEAST_TURNS = 3;
  private static final double LONG_SECONDS = 3;

  private final Path scratch;
  private final Tables tables;
  private final Server own;
  private final Server earlier;

  BuildComparison(Path installation, Tables tables, Path scratch)
      throws IOException, AttachNotSupportedException {
    this.scratch = scratch;
    this.tables = tables;
    own = new Server(Programs.INSTALLATION, scratch.resolve("this"));
    earlier = new Server(installation, scratch.resolve("earlier"));
  }

  void commands() {
    Map<String, Supplier<Timing>> before =
        new CommandJobs(earlier, scratch.resolve("earlier")).all();
    new CommandJobs(own, scratch.resolve("this"))
        .all()
        .forEach(
            (title, job) ->
                add(title, "", job.get(), Objects.requireNonNull(before.get(title)).get()));
  }

  /** Stores the graph in both, and times the calls that the earlier build has. */
  void procedures(Workload graph) throws IOException {
    add(
        "store",
        graph.title,
        Timing.ofRun(() -> graph.store(own)),
        Timing.ofRun(() -> graph.store(earlier)));
    List<String> known =
        earlier
            .row("SHOW PROCEDURES YIELD name RETURN collect('CALL ' + name + '(')", Map.of())
            .get(0)
            .asList(Value::asString);
    for (TimedCall call : TimedCall.procedures(own, graph.name())) {
      if (known.stream().anyMatch(call.query()::startsWith)) {
        byTurns(call, graph);
      }
    }
  }

  /** The first turn warms both up, and counts only if the call is long. */
  private void byTurns(TimedCall call, Workload graph) {
    Optional<Timing> first = call.once(earlier);
    if (first.isEmpty()) {
      return;
    }
    List<Timing> before = new ArrayList<>(List.of(first.get()));
    List<Timing> now = new ArrayList<>(List.of(call.once(own).orElseThrow()));
    if (first.get().seconds() < LONG_SECONDS) {
      before.clear();
      now.clear();
      long end = System.nanoTime() + (long) (SECONDS_A_CALL * 1e9);
      while (now.size() < LEAST_TURNS || System.nanoTime() < end) {
        before.add(call.once(earlier).orElseThrow());
        now.add(call.once(own).orElseThrow());
      }
    }
    add(call.title(), graph.title, Timing.medianOf(now), Timing.medianOf(before));
  }

  private void add(String job, String graph, Timing now, Timing before) {
    String ratio = String.format(Locale.ROOT, "%.2f", now.seconds() / before.seconds());
    tables.add(HEADER, job, graph, now.time(), before.time(), ratio);
  }

  @Override
  public void close() throws IOException {
    own.close();
    earlier.close();
  }
}
