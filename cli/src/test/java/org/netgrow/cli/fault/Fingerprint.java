package org.netgrow.cli.fault;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.neo4j.driver.Record;
import org.netgrow.cli.Served;

/** Tells one network from another, and from any part or mixture of the two. */
record Fingerprint(long nodes, long relationships, long checksum) {
  private static final long PRIME = 1_000_003;
  private static final String SUMS =
      " count(*) AS relationships, sum((%s + 1) * (%s + 7) %% %d) AS checksum"
          .formatted(number("source"), number("target"), PRIME);
  private static final Map<String, Fingerprint> GROWN = new ConcurrentHashMap<>();

  static Fingerprint of(long nodes, List<long[]> pairs) {
    long checksum = pairs.stream().mapToLong(pair -> (pair[0] + 1) * (pair[1] + 7) % PRIME).sum();
    return new Fingerprint(nodes, pairs.size(), checksum);
  }

  /** What plain Cypher finds under the label. */
  static Fingerprint stored(Served served, String label) {
    return of(
        served,
        ("CALL () { MATCH (a:%1$s)-[:!NETGROW_IN]->(b) WITH a.id AS source, b.id AS target RETURN %2$s }"
                + " RETURN COUNT { (:%1$s) }, relationships, checksum")
            .formatted(label, SUMS));
  }

  /** What the procedures find under a network argument. */
  static Fingerprint read(Served served, String network) {
    return of(
        served,
        ("CALL () { CALL netgrow.edges(%1$s) YIELD source, target RETURN %2$s }"
                + " CALL netgrow.summary(%1$s) YIELD nodes RETURN nodes, relationships, checksum")
            .formatted(network, SUMS));
  }

  /** A model in memory, which the store has no part in. */
  static Fingerprint grown(Served served, String spec) {
    return GROWN.computeIfAbsent(spec, each -> read(served, each));
  }

  /** An id, or the number that ends a DOI. */
  private static String number(String id) {
    return "toInteger(last(split(toString(" + id + "), '/')))";
  }

  private static Fingerprint of(Served served, String query) {
    Record row = served.query(query).get(0);
    return new Fingerprint(row.get(0).asLong(), row.get(1).asLong(), row.get(2).asLong());
  }
}
