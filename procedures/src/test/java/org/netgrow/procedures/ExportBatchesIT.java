package org.netgrow.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.netgrow.procedures.TestServer.refusal;
import static org.netgrow.procedures.TestServer.rows;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Value;

/** The batches that exporters read. */
class ExportBatchesIT {
  private record Parts(List<Record> all) {
    static Parts of(String arguments) {
      return new Parts(rows("CALL netgrow.export(" + arguments + ")"));
    }

    List<Value> batches(String part) {
      return all.stream()
          .filter(row -> row.get("part").asString().equals(part))
          .map(row -> row.get("data"))
          .toList();
    }

    List<Object> column(String part, String name) {
      return batches(part).stream().flatMap(batch -> batch.get(name).asList().stream()).toList();
    }

    /** Each row's labels or type. */
    List<Object> kinds(String part) {
      List<Object> kinds = new ArrayList<>();
      for (Value batch : batches(part)) {
        Value column = batch.get("kind");
        for (int row = 0; row < batch.get("count").asInt(); row++) {
          kinds.add(
              batch.get("kinds").get(column.isNull() ? 0 : column.get(row).asInt(0)).asObject());
        }
      }
      return kinds;
    }

    /** Each relationship's source and target. */
    List<List<Long>> ends() {
      List<List<Long>> ends = new ArrayList<>();
      for (Value batch : batches("relationships")) {
        ByteBuffer bytes = ByteBuffer.wrap(batch.get("ends").asByteArray());
        while (bytes.hasRemaining()) {
          ends.add(List.of((long) bytes.getInt(), (long) bytes.getInt()));
        }
      }
      return ends;
    }

    Map<String, Object> network() {
      return all.get(all.size() - 1).get("data").asMap();
    }
  }

  @Test
  void manyBatchesAddUpToTheEdges() {
    String model = "{model: 'triad', nodes: 30000, m: 2, p: 0.5}";
    Parts parts = Parts.of(model);
    Record edges =
        TestServer.row(
            "CALL netgrow.edges(%s) YIELD source, target RETURN collect([source, target])"
                .formatted(model));
    assertThat(parts.batches("relationships")).hasSizeBetween(2, 5);
    assertThat(parts.kinds("nodes")).hasSize(30000);
    assertThat(parts.ends()).isEqualTo(edges.get(0).asList());
    assertThat(parts.network()).containsEntry("idIsArrivalOrder", true);
  }

  @Test
  void aStoredNetworkHasItsOwnTypeAndCountsTheRest() {
    rows("CALL netgrow.triad('Exported', {nodes: 30, m: 2, p: 0.5, directed: false})");
    rows(
        "MATCH (a:Exported {id: 8}), (b:Exported {id: 0}) CREATE (a)-[:OVERRULES]->(b) SET b:Famed");
    Parts own = Parts.of("'Exported'");
    assertThat(own.kinds("relationships")).containsOnly("LINKS_TO");
    assertThat(own.kinds("nodes")).startsWith(List.of("Exported", "Famed"), List.of("Exported"));
    assertThat(own.network()).containsEntry("leftOut", Map.of("OVERRULES", 1L));
    assertThat(
            Parts.of("{labels: ['Exported'], relationshipTypes: ['OVERRULES', 'LINKS_TO']}")
                .kinds("relationships"))
        .containsOnlyOnce("OVERRULES");
    for (String undirected :
        List.of(
            "'Exported'",
            "{model: 'rewired', like: 'Exported'}",
            "{model: 'triad', nodes: 30, m: 2, p: 0.5, directed: false}")) {
      assertThat(Parts.of(undirected).network()).as(undirected).containsEntry("directed", false);
    }
  }

  @Test
  void onePropertyAmongManyBareRelationshipsIsKept() {
    // Enough relationships that the whole store is scanned, unless other tests have filled it.
    rows("CALL netgrow.triad('ExportedBare', {nodes: 3000, m: 3, p: 0.5})");
    String ends = "MATCH (a:ExportedBare {id: 2999})-[r]->(b) WITH a, r, b LIMIT 1 ";
    rows(ends + "CREATE (a)-[:OVERRULES]->(b)");
    Parts bare = Parts.of("'ExportedBare'");
    rows(ends + "MATCH (a)-[own:LINKS_TO]->(b) SET own.note = 'dictum'");
    Parts noted = Parts.of("'ExportedBare'");
    assertThat(noted.batches("relationships").get(0).get("properties").get("note").asList())
        .containsOnlyOnce("dictum");
    assertThat(noted.ends()).isEqualTo(bare.ends());
    assertThat(noted.network())
        .isEqualTo(bare.network())
        .containsEntry("leftOut", Map.of("OVERRULES", 1L));
  }

  @Test
  void aDerivedMapHasWeightsAndItsSourcesCitations() {
    // 3 and 4 both cite 0 and 1, and 4 also cites 2.
    TestServer.create("ExportedPapers", 5, 3, 0, 3, 1, 4, 0, 4, 1, 4, 2);
    Parts parts = Parts.of("{derive: 'coCitation', of: 'ExportedPapers'}, {map: true}");
    assertThat(parts.network())
        .containsEntry("directed", false)
        .containsEntry("sizes", List.of("Citations", "Links", "Total link strength"));
    assertThat(parts.kinds("relationships")).containsOnly("CO_CITATION");
    assertThat(parts.column("relationships", "weight")).containsExactlyInAnyOrder(2.0, 1.0, 1.0);
    assertThat(parts.column("nodes", "sizes"))
        .startsWith(List.of(2L, 2L, 3.0), List.of(2L, 2L, 3.0), List.of(1L, 2L, 2.0));
    assertThat(parts.column("nodes", "cluster")).containsExactly(0L, 0L, 0L, 1L, 2L);
  }

  @Test
  void aHalfWrittenPropertyIsRefused() {
    TestServer.create("ExportedHalf", 3, 1, 0, 2, 0);
    rows("CALL netgrow.communities.write('ExportedHalf', {writeProperty: 'half'})");
    String mark = "MATCH (p:NetgrowProperty {label: 'ExportedHalf'}) SET p.state = '%s'";
    rows(mark.formatted("writing"));
    try {
      for (String network : List.of("'ExportedHalf'", "{derive: 'coupling', of: 'ExportedHalf'}")) {
        assertThat(refusal("CALL netgrow.export(" + network + ")")).contains("partly written");
      }
    } finally {
      rows(mark.formatted("complete"));
    }
  }

  @Test
  void aWriteDuringTheExportFailsIt() {
    // Each text fills a batch, so that the server cannot read to the end ahead of the client.
    rows(
        "UNWIND range(0, 9) AS id CREATE (:ExportedMeanwhile {id: id, text: $text})",
        Map.of("text", "x".repeat(1 << 20)));
    try (Session session =
        TestServer.driver().session(SessionConfig.builder().withFetchSize(1).build())) {
      Result export = session.run("CALL netgrow.export('ExportedMeanwhile')");
      export.peek();
      rows("CALL netgrow.communities.write('ExportedMeanwhile', {writeProperty: 'late'})");
      assertThatThrownBy(export::list).hasMessageContaining("while it was being exported");
    }
  }
}
