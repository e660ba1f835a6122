package org.netgrow.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Times bibliographic exports against plain citations of the same network, through the command. */
record ReferenceJobs(Tables tables, Path scratch) {
  private static final String INPUTS =
      "| 1M references | Read and matched | Also stored | Nodes |\n|---|--:|--:|--:|";
  private static final String GROWTH =
      "| Read and matched | 1M references | 10M | Ratio | Peak MB |\n|---|--:|--:|--:|--:|";
  private static final int MILLION = 1_000_000;
  private static final Pattern NODES = Pattern.compile("(?m)^([\\d,]+) nodes, ");

  /** How far the number of matched works may be from the true one. */
  private static final double TOLERANCE = 0.01;

  /** A million references, read alone and then also stored. */
  void million() throws IOException {
    InventedExports files = InventedExports.write(scratch.resolve("exports"), MILLION);
    double works =
        row("Plain citations with a nodes file", files.citations(), "--nodes", files.nodes());
    for (double found :
        List.of(row("Web of Science", files.webOfScience()), row("Scopus", files.scopus()))) {
      if (Math.abs(found - works) > TOLERANCE * works) {
        throw new IllegalStateException(found + " works were found, of " + works);
      }
    }
  }

  /** Ten million against one million, read alone. */
  void tenMillion() throws IOException {
    InventedExports small = InventedExports.write(scratch.resolve("exports"), MILLION);
    InventedExports large = InventedExports.write(scratch.resolve("large exports"), 10 * MILLION);
    growth("Web of Science", small.webOfScience(), large.webOfScience());
    growth("Scopus", small.scopus(), large.scopus());
  }

  private void growth(String title, Path small, Path large) {
    Timing one = run(Stream.of(small), "--dry-run");
    Timing ten = run(Stream.of(large), "--dry-run");
    tables.add(
        GROWTH,
        title,
        one.time(),
        ten.time(),
        Tables.ratio(ten.seconds() / one.seconds()),
        ten.bytes() >> 20);
  }

  private double row(String title, Object... input) throws IOException {
    Path database = scratch.resolve("references");
    Timing read = run(Stream.of(input), "--dry-run");
    Timing stored = run(Stream.of(input), "--name", "Works", "--no-atlas", "--db", database);
    FileUtils.deleteDirectory(database.toFile());
    tables.add(
        INPUTS,
        title,
        read.time(),
        stored.time(),
        String.format(Locale.ROOT, "%,.0f", read.quality()));
    return read.quality();
  }

  /** The quality is the number of nodes. */
  private static Timing run(Stream<Object> input, Object... options) {
    Object[] arguments =
        Stream.of(Stream.of("import", "--no-atlas"), input, Stream.of(options))
            .flatMap(each -> each)
            .toArray();
    Programs.Finished finished = Programs.run(Programs.netgrow(Programs.INSTALLATION, arguments));
    Matcher nodes = NODES.matcher(finished.output());
    if (!nodes.find()) {
      throw new IllegalStateException("No summary in: " + finished.output());
    }
    Timing timing = finished.timing();
    return new Timing(
        timing.seconds(), Double.parseDouble(nodes.group(1).replace(",", "")), timing.bytes());
  }
}
