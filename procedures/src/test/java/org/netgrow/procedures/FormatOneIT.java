package org.netgrow.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.netgrow.procedures.TestNetworks.count;
import static org.netgrow.procedures.TestNetworks.edges;
import static org.netgrow.procedures.TestNetworks.grow;
import static org.netgrow.procedures.TestNetworks.nodes;
import static org.netgrow.procedures.TestNetworks.spec;
import static org.netgrow.procedures.TestNetworks.store;
import static org.netgrow.procedures.TestServer.refusal;
import static org.netgrow.procedures.TestServer.row;
import static org.netgrow.procedures.TestServer.rows;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;

/** Networks just as the first release stored them. */
class FormatOneIT {
  private static final String CASES =
      """
      [{id: 1, citedOnly: true},
       {id: 2, name: 'Beta v. Gamma', year: 1980, date: date('1980-03-04'), area: ['tax']},
       {id: 3, name: 'Delta v. State', year: 1990, date: date('1990-01-02'), area: ['tax', 'trade']},
       {id: 4, name: 'In re Eta', year: 2000}]""";
  private static final int[] CITATIONS = {1, 0, 2, 0, 2, 1, 3, 2};

  @BeforeEach
  void load() throws IOException {
    try (InputStream fixture = getClass().getResourceAsStream("/format-1.cypher")) {
      rows(new String(fixture.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  @AfterEach
  void clear() {
    rows("DROP CONSTRAINT oldSwapping IF EXISTS");
    for (String kind : List.of("Imported", "Appended", "Grown", "Written", "Swapping")) {
      rows("CALL netgrow.drop('Old" + kind + "', {force: true, ifExists: true})");
      rows("MATCH (n:Old" + kind + ") DELETE n");
    }
    assertThat(count("(:NetgrowStaged_OldSwapping)")).isZero();
  }

  @Test
  void theyTakeAnAtlasAndStayAsTheyAre() {
    rows("CALL netgrow.atlas.write('OldGrown')");
    assertThat(row("CALL netgrow.clusters('OldGrown', {limit: 1})").get("source").asString())
        .isEqualTo("atlas");
    assertThat(count("(:NetgrowNetwork {name: 'OldGrown', format: 1})")).isOne();
    rows("CALL netgrow.drop('OldGrown')");
    assertThat(count("(:NetgrowCluster {network: 'OldGrown'})")).isZero();
  }

  @Test
  void theyAreReadWhole() {
    assertThat(edges("OldImported")).hasToString("[[2, 1], [3, 1], [3, 2], [4, 3]]");
    assertThat(nodes("OldImported")).isEqualTo(row("RETURN " + CASES).get(0).asList());
    assertThat(edges("OldAppended"))
        .hasToString("[[2, 1], [3, 1], [3, 2], [4, 3], [5, 2], [5, 4]]");
    assertThat(nodes("OldAppended")).hasSize(5).containsAll(nodes("OldImported"));
    assertThat(edges("OldGrown"))
        .isEqualTo(
            edges(Map.of("model", "triad", "nodes", 12, "m", 2, "p", 0.5, "groups", 2, "seed", 1)));
    assertThat(
            row("CALL netgrow.modularity('OldWritten', {communityProperty: 'community'})")
                .get("modularity")
                .asDouble())
        .isBetween(0.4166, 0.4167);
    Record listed =
        row("CALL netgrow.list() YIELD name, nodes, origin WHERE name = 'OldAppended' RETURN *");
    assertThat(listed.get("nodes").asInt()).isEqualTo(5);
    assertThat(listed.get("origin").get("appended").get("1").get("files").asList())
        .containsExactly("more.csv", "morecases.csv");
  }

  @Test
  void aSwapThatCannotBeFinishedIsReportedAndBlocksNoOther() {
    rows("CREATE CONSTRAINT oldSwapping FOR (n:OldSwapping) REQUIRE n.id IS UNIQUE");
    rows("MATCH (r:NetgrowNetwork {name: 'OldImported'}) SET r.state = 'dropping'");
    assertThat(recovery("OldSwapping").get("problem").asString())
        .contains("already exists", "`id` = 5", "netgrow.recover()")
        .hasLineCount(1);
    assertThat(edges("OldImported")).as("after a drop that failed at its index").hasSize(4);
    rows("MATCH (n:OldSwapping {name: 'By hand'}) SET n.id = 6");
    assertThat(recovery("OldSwapping").get("outcome").asString()).isEqualTo("completed");
    assertThat(edges("OldSwapping")).hasToString("[[5, 2], [5, 4]]");
  }

  @Test
  void aGrownOneIsComparedWithItsModel() {
    rows("MATCH (n:OldGrown {id: 3}) SET n.group = n.group + 1");
    assertThat(refusal("CALL netgrow.drop('OldGrown')")).contains("'group' changed on 1 node");
    rows("MATCH (n:OldGrown {id: 3}) SET n.group = n.group - 1");
    assertThat(grow("OldGrown", spec(19, 1), Map.of("replace", true)).get("nodes").asInt())
        .isEqualTo(19);
    assertThat(refusal("CALL netgrow.drop('OldWritten')")).contains("'community' set on 12 nodes");
  }

  @Test
  void anImportedOneIsComparedWithTheNewData() {
    assertThat(refusal("CALL netgrow.drop('OldImported')")).contains("cannot tell", "force");
    assertThatThrownBy(() -> store("OldAppended", "{replace: true}", CASES, CITATIONS))
        .hasMessageContainingAll("earlier release", "work: 1 node that the new data lacks");
    rows("MATCH (:OldImported {id: 4})-[r]->() DELETE r");
    assertThatThrownBy(() -> store("OldImported", "{replace: true}", CASES, CITATIONS))
        .hasMessageContaining("1 relationship deleted");
    rows("MATCH (a:OldImported {id: 4}), (b:OldImported {id: 3}) CREATE (a)-[:CITES]->(b)");
    store("OldImported", "{replace: true}", CASES, CITATIONS);
    assertThat(rows("CALL netgrow.drop('OldImported')")).hasSize(1);
  }

  @Test
  void anAppendKeepsWhatMayBeTheUsers() {
    rows("MATCH (:OldImported {id: 3})-[r]->({id: 2}) DELETE r");
    String batch = "[{id: 2, name: 'Beta', court: 'X'}, {id: 3}, {id: 9}]";
    assertThat(store("OldImported", "{append: true}", batch, 1, 0, 2, 0))
        .containsEntry("editedValues", 1L)
        .containsEntry("deletedRelationships", 1L);
    assertThat(edges("OldImported")).hasToString("[[2, 1], [3, 1], [4, 3], [9, 2]]");
    assertThat(row("MATCH (n:OldImported {id: 2}) RETURN n.name, n.court, n.date").values())
        .map(value -> value.asObject())
        .containsExactly("Beta v. Gamma", "X", LocalDate.of(1980, 3, 4));
  }

  @Test
  void writtenValuesGiveWayOnlyToTheSameOnes() {
    // A ring of twelve has several best divisions. These settings find the one that is stored.
    String write =
        "CALL netgrow.communities.write('OldWritten', {writeProperty: 'community', resolution: 1.4, seed: 6})";
    rows("MATCH (n:OldWritten {id: 0}) SET n.community = n.community + 50");
    assertThat(refusal(write)).contains("earlier release", "on 1 node", "overwrite");
    assertThat(rows("CALL netgrow.clusters('OldWritten')"))
        .as("Leiden's, not the five")
        .hasSizeBetween(3, 4);
    rows("MATCH (n:OldWritten {id: 0}) SET n.community = n.community - 50");
    rows(write);
    assertThat(rows("CALL netgrow.drop('OldWritten')")).hasSize(1);
  }

  private static Record recovery(String name) {
    return rows("CALL netgrow.recover()").stream()
        .filter(row -> row.get("name").asString().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
