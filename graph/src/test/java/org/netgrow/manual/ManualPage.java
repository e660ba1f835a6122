package org.netgrow.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual. CONTRIBUTING.md says how its examples and their outputs are written. */
public record ManualPage(Path file) {
  static final Path ROOT = Path.of(System.getProperty("netgrow.root")).normalize();

  /** A fenced block's language and code, and then the output that may follow it. */
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```\\n(?:\\n```text\\n(.*?)^```\\n)?");

  /** The README, and the pages in docs/ by name. */
  public static List<ManualPage> all() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      Stream<Path> pages = docs.filter(each -> each.toString().endsWith(".md")).sorted();
      return Stream.concat(Stream.of(ROOT.resolve("README.md")), pages)
          .map(ManualPage::new)
          .toList();
    }
  }

  public List<ManualExample> examples() {
    String text = text();
    return BLOCK
        .matcher(text)
        .results()
        .map(
            block ->
                new ManualExample(
                    (int) text.substring(0, block.start()).lines().count() + 1,
                    block.group(1),
                    block.group(2),
                    Optional.ofNullable(block.group(3))))
        .toList();
  }

  /** Rewrites the output of the example that has this index in {@link #examples}. */
  public void replaceOutput(int index, String output) throws IOException {
    String text = text();
    MatchResult block = BLOCK.matcher(text).results().toList().get(index);
    Files.writeString(
        file, text.substring(0, block.start(3)) + output + text.substring(block.end(3)));
  }

  /** Whether a sentence, an example and its output come before the first section. */
  boolean opensWithAnExample() {
    String opening = text().split("(?m)^## ", 2)[0];
    return BLOCK
        .matcher(opening)
        .results()
        .filter(block -> block.group(3) != null && !block.group(3).isBlank())
        .anyMatch(block -> hasSentence(opening.substring(0, block.start())));
  }

  private static boolean hasSentence(String text) {
    return BLOCK.matcher(text).replaceAll("").lines().anyMatch(line -> line.matches("\\w.*"));
  }

  /** The page without its blocks of code. */
  String prose() {
    return BLOCK.matcher(text()).replaceAll("");
  }

  private String text() {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return file.getFileName().toString();
  }
}
