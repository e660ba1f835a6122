package org.netgrow.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.neo4j.driver.Value;
import org.netgrow.cli.Cli;
import org.netgrow.cli.Served;
import org.netgrow.graph.TestData;
import org.netgrow.manual.ManualPage;

/** The main job on one database, as its data arrives, and then the manual on that database. */
@Tag("data")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DemoIT {
  private static final String TOKENS =
      "MATCH (r:NetgrowNetwork|NetgrowProperty) RETURN r.token AS token ORDER BY token";

  private static Served served;
  private static String results;

  @Test
  @Order(1)
  void showsTheoryWithoutTheDataThenTheCourtWithItThenReusesBoth() {
    Path directory = Cli.scratch();
    String empty = Cli.scratch().toString();
    Map<String, String> noData =
        Map.of("NETGROW_DATA", empty, "XDG_CACHE_HOME", empty, "NETGROW_COMMAND", "./netgrow");
    Cli first =
        Cli.start(noData, "demo", "--serve", "--http-port=0", "--bolt-port=0", "--db=" + directory);
    served = new Served(directory, first);
    assertThat(first.err()).contains("allcites.txt", "judicial.csv", empty);
    assertThat(first.out()).contains("data is missing").doesNotContain("Scotus");
    List<String> ratio = row(first.out(), "transitiveRatio");
    assertThat(ratio.get(2)).as("p / (m (1 + p)^2)").isEqualTo("0.0350");
    assertThat(Double.parseDouble(ratio.get(1))).isCloseTo(0.035, withinPercentage(15));

    served.query("CALL netgrow.triad('Scotus', {nodes: 20, m: 2, p: 0.5})");
    assertThat(served.run("demo").failed(1)).contains("not the Court");
    served.query("CALL netgrow.drop('Scotus')");

    TestData.file("scotus/allcites.txt");
    results = served.start(Map.of("NETGROW_COMMAND", "./netgrow"), "demo").finish().succeeded();
    assertThat(results).contains("30,288 nodes, 216,738 relationships", "largest clusters");
    assertThat(results).containsSubsequence("median error", "meanDistance", "transitiveRatio");
    assertThat(row(results, "deepestCore")).startsWith("deepestCore", "26.0000").endsWith("fitted");
    assertThat(row(results, "transitiveRatio"))
        .startsWith("transitiveRatio", "0.1073", ratio.get(1), "too low");
    assertThat(Double.parseDouble(row(results, "transitiveRatio").get(4)))
        .isCloseTo(0.1073, withinPercentage(15));
    String top =
        "MATCH (n:Scotus) WHERE n.community >= 0 RETURN n.name ORDER BY n.authority DESC LIMIT 1";
    assertThat(served.query(top).get(0).get(0).asString()).startsWith("Cantwell v. Connecticut");

    String roe =
        "CALL netgrow.node('Scotus', {node: 'Roe v. Wade'}) YIELD node, url RETURN url, COUNT { (node)-->(:NetgrowLine) }";
    assertThat(served.query(roe).get(0).values())
        .map(Value::asObject)
        .containsExactly("https://supreme.justia.com/cases/federal/us/410/113/", 1L);

    Object written = served.query(TOKENS);
    assertThat(served.start(noData, "demo").finish().succeeded()).isEqualTo(results);
    assertThat(served.query(TOKENS)).isEqualTo(written);
  }

  @TestFactory
  @Order(2)
  Stream<DynamicTest> thenEveryExampleOfTheManualPrintsWhatItsPageShows() throws IOException {
    assumeTrue(results != null, "the demo has not stored the Court");
    return ManualPage.all().stream().flatMap(new ManualReader(served, results)::checksOf);
  }

  @AfterAll
  static void stopTheServer() {
    if (served != null) {
      served.close();
    }
  }

  private static List<String> row(String output, String statistic) {
    String line =
        output.lines().filter(each -> each.startsWith(statistic)).findFirst().orElseThrow();
    return List.of(line.split(" {2,}"));
  }
}
