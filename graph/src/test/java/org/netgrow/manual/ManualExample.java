package org.netgrow.manual;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A block of code in the manual.
 *
 * @param line where the block begins on its page, from 1
 * @param output the {@code text} block that directly follows it, if there is one
 */
public record ManualExample(int line, String language, String code, Optional<String> output) {
  /** How the command line begins the line that reports a failure. */
  public static final String FAILURE = "netgrow: ";

  /** The last line of an output that the page cuts short. */
  private static final String AND_SO_ON = "...\n";

  public List<String> cypherStatements() {
    return Stream.of(code.split(";\\h*\\R")).filter(statement -> !statement.isBlank()).toList();
  }

  public boolean showsFailure() {
    return output.filter(shown -> shown.startsWith(FAILURE)).isPresent();
  }

  /** What the page has to show if the example prints this: all of it, or as many lines as now. */
  public String excerptOf(String printed) {
    String shown = output.orElseThrow();
    long room = shown.endsWith("\n" + AND_SO_ON) ? shown.lines().count() - 1 : Long.MAX_VALUE;
    List<String> lines = printed.lines().dropWhile(String::isBlank).toList();
    String kept =
        lines.stream()
            .limit(room)
            .map(each -> each.stripTrailing() + "\n")
            .collect(Collectors.joining());
    return lines.size() > room ? kept + AND_SO_ON : kept;
  }
}
