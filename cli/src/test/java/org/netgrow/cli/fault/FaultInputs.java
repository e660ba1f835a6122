package org.netgrow.cli.fault;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.netgrow.cli.Cli;

/**
 * The networks that faults interrupt. In the files, each node cites the one at a third of its id.
 */
final class FaultInputs {
  static final int NODES = 10_000;

  /** Just too many to write in one transaction. */
  static final int WRITTEN_NODES = 100_001;

  /** In each of the two exports. */
  static final int WORKS = 2_000;

  static final String OLD = "{model: 'triad', nodes: " + NODES + ", m: 1, p: 0.2, seed: 1}";
  static final String NEW = "{model: 'triad', nodes: " + NODES + ", m: 2, p: 0.3, seed: 2}";
  static final String SPARSE =
      "{model: 'triad', nodes: " + WRITTEN_NODES + ", m: 1, p: 0, seed: 3}";
  static final String SMALL = "{model: 'triad', nodes: 3000, m: 2, p: 0.5, seed: 4}";

  static final Path CITATIONS =
      file(
          "citations.csv",
          "citing,cited\n",
          IntStream.range(1, NODES),
          id -> id + "," + id / 3 + "\n");
  static final Path EARLIER_WORKS = export(0);
  static final Path LATER_WORKS = export(WORKS);

  private FaultInputs() {}

  /** The network of the files' first so many nodes. */
  static Fingerprint thirds(int nodes) {
    return Fingerprint.of(
        nodes, IntStream.range(1, nodes).mapToObj(id -> new long[] {id, id / 3}).toList());
  }

  /** Works as Web of Science exports them, each with its number in its DOI. */
  private static Path export(int first) {
    return file(
        "works.txt",
        "FN Clarivate Analytics Web of Science\nVR 1.0\n",
        IntStream.range(first, first + WORKS),
        FaultInputs::work);
  }

  private static String work(int id) {
    String reference =
        "CR Writer A, 2000, J TEST, V%d, P1, DOI 10.1000/%d\n".formatted(id / 3 + 1, id / 3);
    return "PT J\nAU Writer, A\nTI Work %d\nSO J TEST\n%sPY 2000\nVL %d\nBP 1\nDI 10.1000/%d\nER\n\n"
        .formatted(id, id == 0 ? "" : reference, id + 1, id);
  }

  private static Path file(String name, String head, IntStream ids, IntFunction<String> text) {
    try {
      return Files.writeString(
          Cli.scratch().resolve(name),
          ids.mapToObj(text).collect(Collectors.joining("", head, "")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
