package org.netgrow.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.netgrow.procedures.TestServer.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;

/** Keeps docs/procedures.md equal to the signatures. -Dnetgrow.regenerate rewrites it. */
class ReferenceIT {
  private static final Path PAGE =
      Path.of(System.getProperty("netgrow.root"), "docs/procedures.md");
  private static final String HEAD =
      """
      # Procedures

      To look a procedure up, find it in the list below, or ask the server itself:

      ```cypher
      SHOW PROCEDURES YIELD name, mode WHERE name STARTS WITH 'netgrow.strength' RETURN name, mode
      ```

      ```text
      name                     mode
      -----------------------  -----
      netgrow.strength         READ
      netgrow.strength.stream  READ
      netgrow.strength.write   WRITE
      ```

      This page is generated from the signatures and their config keys. A row marked `in` is an argument,
      and one marked `out` is a column of the result. A key's default stands in brackets, and every `config`
      also takes `concurrency`. [Networks](networks.md) has the rules that all procedures follow.

      """;

  @Test
  void thePageShowsEveryProcedureWithAllItsDescriptions() throws IOException {
    List<Record> procedures =
        rows("SHOW PROCEDURES YIELD * WHERE name STARTS WITH 'netgrow.' RETURN * ORDER BY name");
    String contents =
        procedures.stream()
            .map(procedure -> procedure.get("name").asString())
            .map(
                name ->
                    "[%s](#%s)"
                        .formatted(
                            name.substring("netgrow.".length()),
                            name.replace(".", "").toLowerCase()))
            .collect(Collectors.joining(" ·\n"));
    String page =
        HEAD
            + contents
            + "\n"
            + networkArgument()
            + procedures.stream().map(ReferenceIT::section).collect(Collectors.joining());
    if (System.getProperty("netgrow.regenerate") != null) {
      Files.writeString(PAGE, page);
    }
    assertThat(PAGE).as("run mvn verify -Dnetgrow.regenerate").hasContent(page);
  }

  /** The build lists each form's name and then its keys, with a blank line between forms. */
  private static String networkArgument() throws IOException {
    Path forms = Path.of(System.getProperty("netgrow.plugin")).resolveSibling("network-keys.txt");
    return "\n## The network argument\n\nA model takes the keys of its own procedure.\n\n| Form | Keys |\n|---|---|\n"
        + Stream.of(Files.readString(forms).split("\n\n"))
            .map(form -> form.split("\n", 2))
            .map(form -> "| %s | %s |\n".formatted(form[0], keys(form[1])))
            .collect(Collectors.joining());
  }

  private static String keys(String lines) {
    return lines.replaceAll("(?m)^(\\w+)(?=:| \\()", "`$1`").replace("\n", "<br>");
  }

  private static String section(Record procedure) {
    String name = procedure.get("name").asString();
    assertThat(procedure.get("description").asString()).as(name).isNotBlank();
    List<Value> arguments = procedure.get("argumentDescription").asList(value -> value);
    List<Value> columns = procedure.get("returnDescription").asList(value -> value);
    String call =
        arguments.stream()
            .map(
                argument ->
                    argument.get("name").asString() + (argument.get("default").isNull() ? "" : "?"))
            .collect(Collectors.joining(", ", "`" + name + "(", ")`"));
    String table = lines(name, "in", arguments) + lines(name, "out", columns);
    return "\n## %s\n\n%s, mode %s. %s\n\n| | Name | Type | |\n|---|---|---|---|\n%s"
        .formatted(
            name,
            call,
            procedure.get("mode").asString(),
            procedure.get("description").asString(),
            table);
  }

  private static String lines(String procedure, String kind, List<Value> fields) {
    StringBuilder lines = new StringBuilder();
    for (Value field : fields) {
      String name = field.get("name").asString();
      String description = field.get("description").asString();
      assertThat(description).as(procedure + " " + name).isNotBlank().doesNotContain(" :: ");
      String cell = name.equals("config") ? keys(description) : description.replace("|", "\\|");
      lines.append(
          "| %s | `%s` | `%s` | %s |\n".formatted(kind, name, field.get("type").asString(), cell));
    }
    return lines.toString();
  }
}
