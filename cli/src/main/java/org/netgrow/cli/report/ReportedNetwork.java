package org.netgrow.cli.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.neo4j.driver.Record;
import org.netgrow.cli.page.BidiText;
import org.netgrow.cli.page.NumberFormats;
import org.netgrow.config.Plurals;
import org.netgrow.graph.CitationCoverage;

/**
 * The network under report.
 *
 * @param argument a label or a map, as the user gave it
 * @param summary the row of summary.cypher
 */
record ReportedNetwork(Object argument, Record summary) {
  private static final String WEIGHT_PROPERTY = "weightProperty";
  private static final long SMALL = 1_000_000;

  /** The argument for the measures that have no weighted form, and so refuse that key. */
  static Object withoutWeightProperty(Object argument) {
    if (!(argument instanceof Map<?, ?> map)) {
      return argument;
    }
    Map<?, ?> rest = new LinkedHashMap<>(map);
    rest.remove(WEIGHT_PROPERTY);
    return rest;
  }

  /**
   * The argument for the measures that would use its weights, where they stand beside a model's.
   */
  Object unweighted() {
    if (!derived()) {
      return withoutWeightProperty(argument);
    }
    Map<Object, Object> plain = new LinkedHashMap<>((Map<?, ?>) argument);
    plain.put("weighted", false);
    return plain;
  }

  String title() {
    return NetworkTitle.of(argument);
  }

  /** What stands for it in a legend or over a column. */
  String name() {
    return argument instanceof String label ? BidiText.isolated(label) : "This network";
  }

  /** The name under which to store a twin. */
  String twinName() {
    return argument instanceof String label ? label + "Twin" : "Twin";
  }

  private boolean has(String key) {
    return argument instanceof Map<?, ?> map && map.get(key) != null;
  }

  private boolean derived() {
    return has("derive");
  }

  boolean weighted() {
    return derived() || has(WEIGHT_PROPERTY);
  }

  /** Whether each link is one citation. A derived link stands for many. */
  boolean cites() {
    return directed() && !derived();
  }

  boolean directed() {
    return summary.get("directed").asBoolean();
  }

  long count(String column) {
    return summary.get(column).asLong();
  }

  /** What a relationship is called. */
  String link() {
    return cites() ? "citation" : "link";
  }

  /** What a degree counts. */
  String degreeUnit() {
    return directed() ? (cites() ? "citation" : "incoming link") : "neighbour";
  }

  /** The name of an axis of degrees. */
  String degree() {
    return cites() ? "Citations received" : StringUtils.capitalize(degreeUnit()) + "s";
  }

  /** Whether several calls on it fit in memory at once. A derived one may have a vast source. */
  boolean isSmall() {
    return !derived() && count("nodes") + count("relationships") <= SMALL;
  }

  boolean hasLinks() {
    return count("relationships") > count("loops");
  }

  /** Sets the citations that a measure used against all that it could have. */
  CitationCoverage coverage(long used) {
    return new CitationCoverage(used, count("relationships") - count("loops") - count("repeats"));
  }

  private String size() {
    return Plurals.count(count("nodes"), "node")
        + " and "
        + Plurals.count(count("relationships"), link());
  }

  /** Its size, and what the measures do not count. */
  String description() {
    List<String> dropped = new ArrayList<>();
    for (String kind : List.of("loop", "repeat")) {
      if (count(kind + "s") > 0) {
        dropped.add(Plurals.count(count(kind + "s"), kind));
      }
    }
    return "%s has %s.%s%s%s"
        .formatted(
            title(),
            size(),
            count("isolated") == 0
                ? ""
                : " Of the nodes, %s %s linked to no other."
                    .formatted(
                        NumberFormats.text(count("isolated")),
                        count("isolated") == 1 ? "is" : "are"),
            dropped.isEmpty() ? "" : " The measures leave out " + ReportPhrases.list(dropped) + ".",
            weighted()
                ? " The weights are used only to find the clusters at the end. Every other part counts each link once."
                : "");
  }
}
