package org.netgrow.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.netgrow.procedures.TestServer.row;
import static org.netgrow.procedures.TestServer.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.neo4j.driver.Record;
import org.netgrow.config.ParameterComments;
import org.netgrow.manual.ManualExample;
import org.netgrow.manual.ManualPage;

/**
 * Runs the scripts in cypher/ and every Cypher example of the manual on a made-up court, in each
 * version of Neo4j and Cypher. DemoIT checks the manual's outputs, on the real Court.
 */
class ScriptsIT {
  private static final Path ROOT = Path.of(System.getProperty("netgrow.root"));

  @BeforeAll
  static void storeWhatDemoWould() {
    rows("CALL netgrow.triad('Triad', {nodes: 600, m: 6, p: 0.43, seed: 1})");
    rows(
        """
        CALL netgrow.triad('Scotus', {nodes: 600, m: 3, groups: 4, sameGroupAttach: 0.95,
          sameGroupTriad: 0.9, seed: 1, relationshipType: 'CITES'})""");
    rows(
        """
        MATCH (n:Scotus)
        SET n.year = 1900 + n.id / 6, n.citation = (1 + n.id) + ' U.S. 1', n.usid = (1 + n.id) + 'US1',
          n.name = ['Harbor', 'Railway', 'Mining', 'Press'][n.group % 4] + ' Co. v. Party ' + n.id""");
    rows(
        """
        UNWIND [{id: 40, name: 'Plessy v. Ferguson', citation: '163 U.S. 537', overruledBy: 60},
          {id: 60, name: 'Brown v. Board of Educ.', citation: '347 U.S. 483', overrules: [40]},
          {id: 70, name: 'Griswold v. Conn.', citation: '381 U.S. 479'},
          {id: 75, name: 'Miranda v. Arizona', citation: '384 U.S. 436'},
          {id: 80, name: 'Roe v. Wade', citation: '410 U.S. 113'}] AS known
        MATCH (n:Scotus {id: known.id}) SET n += known""");
    rows("CALL netgrow.communities.write('Scotus', {writeProperty: 'community'})");
    rows("CALL netgrow.authority.write('Scotus', {writeProperty: 'authority'})");
  }

  @BeforeAll
  static void storeWhatTheWalkThroughWould() {
    rows("CALL netgrow.citation('Papers', {nodes: 100, years: [2005, 2024], seed: 1})");
    rows("MATCH (n:Papers) SET n.authors = ['A' + n.id % 5, 'B'], n.keywords = ['K' + n.id % 3]");
  }

  /** PapersIT runs cypher/papers, at sizes of its own. */
  @TestFactory
  Stream<DynamicTest> everyScriptAnswersWithItsDefaults() throws IOException {
    return files(ROOT.resolve("cypher"), ".cypher").stream()
        .filter(script -> !script.getParent().endsWith("papers"))
        .map(
            script ->
                dynamicTest(
                    ROOT.relativize(script).toString(),
                    () ->
                        assertThat(run(Files.readString(script)))
                            .as(script.toString())
                            .isNotEmpty()));
  }

  @TestFactory
  Stream<DynamicTest> everyExampleOfTheManualAnswers() throws IOException {
    rows("CALL netgrow.atlas.write('Scotus')");
    List<DynamicTest> tests = new ArrayList<>();
    for (ManualPage page : ManualPage.all()) {
      for (ManualExample example : page.examples()) {
        // Whether a call is refused depends on the data, so DemoIT alone runs those examples.
        if (example.language().equals("cypher") && !example.showsFailure()) {
          for (String statement : example.cypherStatements()) {
            tests.add(dynamicTest(page + ": " + statement, () -> assertAnswers(statement)));
          }
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests.stream();
  }

  private static void assertAnswers(String statement) {
    List<Record> rows = run(statement);
    if (statement.contains("RETURN") || statement.contains("YIELD")) {
      assertThat(rows).as(statement).isNotEmpty();
    }
  }

  private static List<Record> run(String statement) {
    Map<String, Object> parameters = new HashMap<>();
    ParameterComments.literals(statement)
        .forEach((key, literal) -> parameters.put(key, row("RETURN " + literal).get(0)));
    return rows(statement, parameters);
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.getFileName().toString().endsWith(ending)).sorted().toList();
    }
  }
}
