package org.netgrow.cli.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.MapAccessor;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.page.PageBlock;
import org.netgrow.cli.page.PageTable;
import org.netgrow.cli.script.Script;
import org.netgrow.config.Plurals;

/**
 * The leading nodes by each measure of impact, the rising and fading, and the sleeping beauties.
 */
final class ImpactPart {
  private static final int CLUSTERS = 12;

  /** By disruption, any work that was cited once may lead. */
  private static final int FEWEST_FOR_DISRUPTION = 10;

  /** Each measure with what it tells, in the order of the page. */
  private static final List<Map.Entry<String, String>> MEANINGS =
      List.of(
          Map.entry("citations", "How often it is cited"),
          Map.entry("recentCitations", "How often in the last ten years"),
          Map.entry("percentile", "Its citations against those of its year"),
          Map.entry("pageRank", "Where chains of citations lead"),
          Map.entry("citeRank", "Where they lead from recent works"),
          Map.entry("rescaledPageRank", "PageRank against works of its time"),
          Map.entry("beauty", "How long it was overlooked"));

  private final SectionBuilder draft;
  private final ReportedNetwork subject;

  private ImpactPart(SectionBuilder draft, ReportedNetwork subject) {
    this.draft = draft;
    this.subject = subject;
  }

  /**
   * Lets the plugin refuse a misspelt measure on a tiny model, before the report takes its time.
   */
  static void checkMeasures(Database database, List<String> chosen) {
    if (!chosen.isEmpty()) {
      database.query(
          Script.bundled("report/impact.cypher"),
          Map.of("network", Map.of("model", "triad", "nodes", 20), "measures", chosen));
    }
  }

  /** With no measure chosen it ranks by CiteRank, or by PageRank if there are too few years. */
  static void write(SectionBuilder draft, ReportedNetwork subject, List<String> chosen) {
    ImpactPart part = new ImpactPart(draft, subject);
    List<String> all = MEANINGS.stream().map(Map.Entry::getKey).toList();
    Record summary = part.query("impact", Map.of("measures", all)).get(0);
    long undated = summary.get("undatedNodes").asLong();
    long nodes = subject.count("nodes");
    List<String> usual = List.of(2 * undated < nodes ? "citeRank" : "pageRank");
    (chosen.isEmpty() ? usual : chosen).stream().distinct().forEach(part::leaders);
    draft.add(PageBlock.heading("By every measure"));
    part.everyMeasure(summary.get("measures"));
    if (undated > 0) {
      draft.add(
          PageBlock.note(
              "Measures that need a year leave out "
                  + Plurals.count(undated, "undated node")
                  + "."));
    }
    if (undated < nodes) {
      part.trends();
      part.beauties();
    }
  }

  private void leaders(String measure) {
    String name = ReportPhrases.name(measure);
    int fewest = measure.equals("disruption") ? FEWEST_FOR_DISRUPTION : 1;
    Map<String, Object> choice = Map.of("measure", measure, "minCitations", fewest, "limit", 10);
    List<Record> leaders = query("leaders", choice);
    if (leaders.isEmpty()) {
      draft.leaveOut(
          "No node with %s or more has a value for %s."
              .formatted(Plurals.count(fewest, subject.link()), name));
      return;
    }
    List<Record> first = leaders.stream().filter(row -> row.get("note").isNull()).limit(3).toList();
    if (!first.isEmpty()) {
      draft.find(
          "By %s, it is led by %s."
              .formatted(
                  name,
                  ReportPhrases.list(
                      first.stream().map(row -> row.get("caption").asString()).toList())));
    }
    PageTable table =
        new PageTable(
            "The leading nodes by %s%s."
                .formatted(
                    name,
                    fewest > 1
                        ? ", of those cited "
                            + fewest
                            + " times or more in the five years after their own"
                        : ""),
            "Rank",
            "Node",
            StringUtils.capitalize(name),
            subject.degree());
    leaders.forEach(
        row ->
            table.row(cell(row, "rank"), named(row), cell(row, "value"), cell(row, "citations")));
    draft.add(table);
    // The clusters of a weighted network go by its weights, and these rankings do not.
    if (!subject.weighted()) {
      inClusters(name, choice);
    }
  }

  private void inClusters(String name, Map<String, Object> choice) {
    Map<String, Object> each = new LinkedHashMap<>(choice);
    each.putAll(Map.of("limit", 3, "clusters", CLUSTERS));
    PageTable table =
        new PageTable(
            "The leading nodes by %s in each of the largest clusters.".formatted(name),
            "Cluster",
            "Leading nodes");
    query("leaders", each).stream()
        .collect(
            Collectors.groupingBy(
                row -> row.get("cluster").asLong(),
                LinkedHashMap::new,
                Collectors.flatMapping(row -> named(row).stream(), Collectors.toList())))
        .forEach((cluster, names) -> table.row(cluster, names));
    draft.add(table);
  }

  private void everyMeasure(Value measures) {
    PageTable table =
        new PageTable(
            "The first three by each measure.", "Measure", "What it tells", "Leading nodes");
    for (Map.Entry<String, String> meaning : MEANINGS) {
      List<List<String>> leaders =
          measures.get(meaning.getKey()).get("top").asList(ImpactPart::named);
      if (!leaders.isEmpty()) {
        table.row(
            StringUtils.capitalize(ReportPhrases.name(meaning.getKey())),
            meaning.getValue(),
            leaders.stream().flatMap(List::stream).toList());
      }
    }
    draft.add(table);
  }

  private void trends() {
    List<Record> trends = query("trends", Map.of());
    if (trends.isEmpty()) {
      return;
    }
    Record first = trends.get(0);
    long recentFrom = first.get("recentFrom").asLong();
    PageTable table =
        new PageTable(
            "The nodes from before %s whose %ss changed most, against the others of that age."
                .formatted(first.get("earlierFrom"), subject.link()),
            "Trend",
            "Node",
            years(first.get("earlierFrom").asLong(), recentFrom - 1),
            years(recentFrom, first.get("lastYear").asLong()));
    trends.forEach(
        row ->
            table.row(cell(row, "trend"), named(row), cell(row, "earlier"), cell(row, "recent")));
    draft.add(PageBlock.heading("Rising and fading"));
    draft.add(table);
  }

  private void beauties() {
    List<Record> beauties = query("beauties", Map.of());
    if (beauties.isEmpty()) {
      return;
    }
    PageTable table =
        new PageTable(
            "The nodes that were overlooked longest before their best year.",
            "Node",
            "Beauty",
            "Awoke",
            "Best year");
    for (Record row : beauties) {
      table.row(
          named(row),
          cell(row, "beauty"),
          row.get("awakeningYear").toString(),
          "%s (%s)"
              .formatted(
                  row.get("peakYear"),
                  Plurals.count(row.get("peakCitations").asLong(), subject.link())));
    }
    draft.add(PageBlock.heading("Sleeping beauties"));
    draft.add(table);
  }

  private List<Record> query(String script, Map<String, ?> more) {
    Map<String, Object> parameters = new LinkedHashMap<>(more);
    parameters.put("network", subject.unweighted());
    return draft.query(script, parameters);
  }

  /** A node's caption, and below it whatever a reader has to know about its value. */
  private static List<String> named(MapAccessor row) {
    List<String> lines = new ArrayList<>(List.of(row.get("caption").asString()));
    if (row.get("incomplete").asBoolean(false)) {
      lines.add("↳ Its window runs past the end of the data.");
    }
    if (!row.get("note").isNull()) {
      lines.add("↳ " + row.get("note").asString());
    }
    return lines;
  }

  private static Object cell(Record row, String column) {
    return row.get(column).asObject();
  }

  private static String years(long first, long last) {
    return "Cited in " + (first == last ? first : first + "–" + last);
  }
}
