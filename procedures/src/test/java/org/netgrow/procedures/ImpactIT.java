package org.netgrow.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.netgrow.procedures.TestNetworks.count;
import static org.netgrow.procedures.TestServer.create;
import static org.netgrow.procedures.TestServer.refusal;
import static org.netgrow.procedures.TestServer.row;
import static org.netgrow.procedures.TestServer.rows;
import static org.netgrow.procedures.TestServer.table;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;

class ImpactIT {

  @BeforeAll
  static void createNetwork() {
    createWorks("Weighed");
  }

  /** Node 5 is undated. 2 cites 1 with its reference, and 3 cites it alone. */
  private static void createWorks(String label) {
    create(label, 6, 1, 0, 2, 0, 2, 1, 3, 1, 4, 2, 4, 0, 5, 0, 4, 5);
    rows(
        "MATCH (n:%s) SET n.year = [1980, 1990, 1992, 1993, 1996][n.id], n.side = n.id %% 2"
            .formatted(label));
  }

  @Test
  void whatIsUndatedUndefinedOrNotAskedForIsNull() {
    assertThat(
            table(
                """
                CALL netgrow.impact.stream('Weighed', {measures: ['recentCitations', 'disruption']})
                YIELD recentCitations, disruptionCounts, disruptionIncomplete, citations"""))
        .containsExactly(
            Arrays.asList(3L, null, null, null),
            Arrays.asList(2L, List.of(1L, 1L, 0L), false, null),
            Arrays.asList(1L, List.of(0L, 1L, 1L), true, null),
            Arrays.asList(0L, null, null, null),
            Arrays.asList(0L, null, null, null),
            Arrays.asList(null, null, null, null));
    assertThat(
            table(
                """
                CALL netgrow.impact('Weighed') YIELD undatedNodes, lastYear, tau, measures
                RETURN undatedNodes, lastYear, tau, measures.disruption.incomplete,
                  measures.beauty.defined, measures.citations.top[0].caption"""))
        .containsExactly(List.of(1L, 1996L, 7.0, 1L, 5L, "#0 (1980)"));
  }

  @Test
  void writeStoresEachMeasureAndNoneIfOneIsTheUsers() {
    createWorks("WeighedStored");
    rows("MATCH (n:WeighedStored {id: 3}) SET n.beauty = 'mine'");
    assertThat(refusal("CALL netgrow.impact.write('WeighedStored')")).contains("'beauty'");
    assertThat(count("(n:WeighedStored) WHERE n.citations IS NOT NULL")).isZero();

    for (int time = 0; time < 2; time++) {
      rows("CALL netgrow.impact.write('WeighedStored', {writePrefix: 'my_'})");
    }
    rows("CALL netgrow.impact.write('WeighedStored', {measures: 'citations', writeProperty: 'c'})");

    assertThat(
            table(
                """
                MATCH (n:WeighedStored) WHERE n.id IN [2, 5]
                RETURN n.c, n.my_citations, n.my_disruption, n.my_disruptionIncomplete ORDER BY n.id"""))
        .containsExactly(List.of(1L, 1L, -0.5, true), Arrays.asList(1L, 1L, null, null));
    assertThat(refusal("CALL netgrow.impact.write('WeighedStored', {writeProperty: 'c'})"))
        .contains("writePrefix");
  }

  @Test
  void authorityStoresHubScoresToo() {
    create("HubStored", 3, 2, 0, 2, 1);
    rows("CALL netgrow.authority.write('HubStored', {writeProperty: 'a', hubProperty: 'h'})");

    assertThat(table("MATCH (n:HubStored) RETURN round(n.a, 3), round(n.h, 3) ORDER BY n.id"))
        .containsExactly(List.of(0.707, 0.0), List.of(0.707, 0.0), List.of(0.0, 1.0));
    assertThat(
            refusal(
                "CALL netgrow.authority.write('HubStored', {writeProperty: 'a', hubProperty: 'a'})"))
        .contains("share a property");
  }

  @Test
  void byYearFollowsANodeFromItsOwnYear() {
    assertThat(
            table(
                """
                CALL netgrow.impact.byYear('Weighed', {nodes: [1]})
                YIELD year, newCitations, citations, disruption, undated"""))
        .containsExactly(
            Arrays.asList(1990L, 0L, 0L, null, 1L),
            List.of(1992L, 1L, 1L, -1.0, 1L),
            List.of(1993L, 1L, 2L, 0.0, 1L),
            List.of(1996L, 0L, 2L, 0.0, 1L));
  }

  /** Node 2 is cited once, after four years. Node 1 is cited after two years and after three. */
  @Test
  void disruptionsLeadersNeedTheirCitationsWithinTheWindow() {
    String top = "CALL netgrow.impact.top('Weighed', {measure: 'disruption', %s}) YIELD id";

    assertThat(table(top.formatted("minCitations: 2, window: 3"))).containsExactly(List.of(1L));
    assertThat(table(top.formatted("minCitations: 2, window: 2"))).isEmpty();
    assertThat(table(top.formatted("minCitations: 1, window: 2"))).containsExactly(List.of(1L));
  }

  @Test
  void listsKeepToClustersAndCarryTheDatasNotes() {
    rows("MATCH (n:Weighed {id: 0}) SET n.citationNote = 'Cited by rote.'");
    String top = "CALL netgrow.impact.top('Weighed', {measure: 'citations', %s}) YIELD ";

    assertThat(table(top.formatted("limit: 2") + "rank, id, value, note"))
        .containsExactly(List.of(1L, 0L, 4.0, "Cited by rote."), Arrays.asList(2L, 1L, 2.0, null));
    assertThat(table(top.formatted("clusters: 9, communityProperty: 'side'") + "cluster, id"))
        .containsExactly(List.of(0L, 0L), List.of(0L, 2L), List.of(1L, 1L), List.of(1L, 5L));
    assertThat(table(top.formatted("within: 1, communityProperty: 'side', minCitations: 2") + "id"))
        .containsExactly(List.of(1L));
    Record beauty = rows("CALL netgrow.impact.beauties('Weighed')").get(0);
    assertThat(beauty.get("beauty").asDouble()).isCloseTo(4.5, within(1e-12));
    assertThat(beauty.get("awakeningYear").asInt()).isEqualTo(1989);
    assertThat(table("CALL netgrow.impact.trends('Weighed', {window: 3}) YIELD trend, id"))
        .containsExactly(List.of("fading", 1L));
  }

  @Test
  void onlyPageRankDoesWithoutDirectionsAndOnlyRanksTakeWeights() {
    String derived = "{derive: 'coCitation', of: 'Weighed'}";
    String weighted = "{labels: ['Weighed'], weightProperty: 'w'}";
    rows("MATCH (:Weighed)-[r]->(cited) SET r.w = cited.id");

    assertThat(refusal("CALL netgrow.impact(%s)".formatted(derived))).contains("only pageRank");
    assertThat(refusal("CALL netgrow.impact(%s)".formatted(weighted))).contains("weightProperty");
    assertThat(refusal("CALL netgrow.impact('Weighed', {measures: ['pagerank']})"))
        .contains("Did you mean 'pageRank'");
    assertThat(refusal("CALL netgrow.impact('Weighed', {fieldProperty: 'sides'})"))
        .contains("Did you mean 'side'");
    // Citations of node 0 weigh nothing, so it has no more than node 3, which nothing cites.
    assertThat(
            row("""
                CALL netgrow.impact.stream(%s, {measures: ['pageRank']}) YIELD pageRank
                WITH collect(pageRank) AS ranks RETURN ranks[0] / ranks[3]"""
                    .formatted(weighted))
                .get(0)
                .asDouble())
        .isEqualTo(1);
  }
}
