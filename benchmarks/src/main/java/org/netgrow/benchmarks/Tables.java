package org.netgrow.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The Markdown tables that a run fills. A page of the manual knows each by its header. */
final class Tables {
  private final Map<String, List<String>> rows = new LinkedHashMap<>();

  /**
   * Adds a row, and shows it as progress.
   *
   * @param header the table's first two lines
   */
  void add(String header, Object... cells) {
    String row =
        Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |"));
    System.err.println(row);
    rows.computeIfAbsent(header, first -> new ArrayList<>()).add(row);
  }

  /** Brings together the rows that begin with the same cell. */
  void groupByFirstCell(String header) {
    rows.getOrDefault(header, new ArrayList<>())
        .sort(Comparator.comparing(row -> row.substring(0, row.indexOf('|', 1))));
  }

  void print() {
    rows.keySet().forEach(header -> System.out.println(table(header)));
  }

  /** Replaces the rows of each table that the page has. */
  void writeInto(Path page) throws IOException {
    String text = Files.readString(page);
    for (String header : rows.keySet()) {
      text =
          text.replaceFirst(
              "(?m)^" + Pattern.quote(header) + "\n(\\|.*\n)*",
              Matcher.quoteReplacement(table(header)));
    }
    Files.writeString(page, text);
  }

  static String verdict(boolean met) {
    return met ? "met" : "**missed**";
  }

  static String ratio(double ratio) {
    return String.format(Locale.ROOT, "%.1f", ratio);
  }

  private String table(String header) {
    return header + "\n" + String.join("\n", rows.getOrDefault(header, List.of())) + "\n";
  }
}
