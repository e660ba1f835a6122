package org.netgrow.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.exceptions.Neo4jException;
import org.netgrow.cli.Cli;
import org.netgrow.cli.Served;
import org.netgrow.cli.console.FailureMessages;
import org.netgrow.cli.console.OutputFormat;
import org.netgrow.manual.ManualExample;
import org.netgrow.manual.ManualPage;

/**
 * Follows the manual as a reader does after the demo, and compares each output that a page shows
 * with what the product prints. -Dnetgrow.regenerate rewrites the outputs.
 */
final class ManualReader {
  private static final String DEMO = "./netgrow demo\n";

  /** Stands for a checkout's launcher, and keeps every command in the test's database. */
  private static final String LAUNCHER =
      """
      #!/bin/sh
      exec sh "$INSTALLATION/bin/netgrow" "$@" --db="$DATABASE"
      """;

  private final Served server;
  private final String demoOutput;
  private final Path checkout = Cli.scratch();

  /** The demo is slow, so the caller passes what it has printed on this server. */
  ManualReader(Served server, String demoOutput) throws IOException {
    this.server = server;
    this.demoOutput = demoOutput;
    Path launcher = Files.writeString(checkout.resolve("netgrow"), LAUNCHER);
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    for (String folder : List.of("docs", "cypher")) {
      Files.createSymbolicLink(checkout.resolve(folder), Cli.ROOT.resolve(folder));
    }
  }

  /** One test for each output, in the order of the page. */
  Stream<DynamicTest> checksOf(ManualPage page) {
    List<ManualExample> examples = page.examples();
    return IntStream.range(0, examples.size())
        .filter(index -> examples.get(index).output().isPresent())
        .mapToObj(
            index -> dynamicTest(page + ", example " + (index + 1), () -> check(page, index)));
  }

  private void check(ManualPage page, int index) throws IOException {
    ManualExample example = page.examples().get(index);
    String place = page + ", line " + example.line();
    String printed = example.excerptOf(run(example).replace(" --db " + server.directory(), ""));
    // Rewriting must not turn an example that has broken into one that shows a failure.
    assertThat(printed.startsWith(ManualExample.FAILURE))
        .as("whether the example in %s fails; it printed%n%s", place, printed)
        .isEqualTo(example.showsFailure());
    if (System.getProperty("netgrow.regenerate") != null) {
      page.replaceOutput(index, printed);
    }
    assertThat(page.examples().get(index).output().orElseThrow())
        .as("the output in %s, which -Dnetgrow.regenerate rewrites", place)
        .isNotBlank()
        .isEqualTo(printed);
  }

  private String run(ManualExample example) {
    return switch (example.language()) {
      case "cypher" -> cypher(example.cypherStatements());
      case "sh" -> example.code().equals(DEMO) ? demoOutput : shell(example.code());
      case "python" -> python(example.code());
      default -> throw new IllegalArgumentException("Cannot run " + example.language());
    };
  }

  /** Prints as {@code netgrow cypher} does, without starting Java for each example. */
  private String cypher(List<String> statements) {
    StringWriter printed = new StringWriter();
    try (Session session = server.driver().session()) {
      for (String statement : statements) {
        Result result = session.run(statement);
        if (!result.keys().isEmpty()) {
          printed.append('\n');
          OutputFormat.TABLE.print(result.keys(), result, new PrintWriter(printed));
        }
        result.consume();
      }
    } catch (Neo4jException failure) {
      return ManualExample.FAILURE + FailureMessages.describe(failure);
    }
    return printed.toString();
  }

  private String shell(String commands) {
    return inCheckout(commands, "").succeeded();
  }

  /** NETGROW_PYTHON names the interpreter, if it is not python3. */
  private String python(String program) {
    String python = "\"${NETGROW_PYTHON:-python3}\" -c \"$1\"";
    assumeTrue(
        inCheckout(python, "import neo4j, pandas").exitCode() == 0,
        "Python is missing, or lacks the packages neo4j and pandas");
    return inCheckout(python, program).succeeded();
  }

  private Cli.Outcome inCheckout(String commands, String argument) {
    Map<String, String> environment =
        Map.of(
            "CHECKOUT", checkout.toString(),
            "INSTALLATION", Cli.INSTALLATION.toString(),
            "DATABASE", server.directory().toString(),
            "NEO4J_URI", server.bolt(),
            "NEO4J_PASSWORD", server.password());
    String script = "cd \"$CHECKOUT\"\n" + commands;
    return new Cli(environment, List.of("sh", "-ec", script, "sh", argument)).finish();
  }
}
