package org.netgrow.cli.demo;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.console.OutputFormat;
import org.netgrow.cli.console.TextTable;
import org.netgrow.cli.script.Script;
import org.netgrow.config.InputException;
import org.netgrow.importer.SupremeCourtDataset;

/** The main job: the Court beside the paper's model of it and beside its fitted twin. */
public final class Demo {
  private static final String TRIAD = "Triad";

  /** Moriano and Finke's model of the Court, with as many nodes as it has cases. */
  private static final Map<String, Object> PAPER = Map.of("nodes", 30_288L, "m", 6L, "p", 0.43);

  private static final int CLUSTERS = 10;

  private final Database database;
  private final StoredCourt court;
  private final PrintWriter out = Console.out();

  public Demo(Database database, StoredCourt court) {
    this.court = court;
    this.database = database;
  }

  /** Prints the results, and returns the name of the network that is most worth exploring. */
  public String run() throws IOException {
    database.recover();
    Optional<Record> triad = StoredNetworks.complete(database, TRIAD);
    triad.ifPresent(stored -> checkIsThePapers(stored.get("origin")));
    boolean hasCourt = court.ensure(database);
    if (triad.isPresent()) {
      Console.note("Using the stored " + TRIAD + ".");
    } else {
      Console.note("Growing the paper's model as " + TRIAD + ".");
      database.query(
          "CALL netgrow.triad($name, {nodes: $paper.nodes, m: $paper.m, p: $paper.p, seed: 1})",
          Map.of("name", TRIAD, "paper", PAPER));
    }
    if (!hasCourt) {
      printTheory();
      return TRIAD;
    }
    StoredCourt.annotate(database);
    printComparison();
    printClusters();
    return SupremeCourtDataset.NAME;
  }

  private static void checkIsThePapers(Value origin) {
    Map<String, Object> parameters = origin.get("parameters").asMap(Map.of());
    if (!origin.get("model").asString("").equals("triad")
        || !parameters.entrySet().containsAll(PAPER.entrySet())) {
      throw new InputException(
          "The network 'Triad' in this database is not the paper's model of the Court. Give this"
              + " command a new folder with --db.");
    }
  }

  private void printComparison() {
    Console.note("Comparing them, and fitting a twin to the Court.");
    List<Record> rows = database.query(Script.bundled("compare.cypher"), Map.of());
    Record twin =
        database
            .query(
                "CALL netgrow.fit($network, {model: 'citation'})",
                Map.of("network", SupremeCourtDataset.NAME))
            .get(0);
    out.println();
    describe(SupremeCourtDataset.NAME, "the U.S. Supreme Court");
    describePaper();
    out.println("Twin: netgrow's citation model, fitted to the Court and grown in memory");
    out.println();
    TwinTables.print(twin, TRIAD, rows, out);
  }

  private void printClusters() {
    List<Record> rows =
        database.query(
            """
            CALL netgrow.clusters($network, {limit: $limit})
            YIELD address, size, medianYear, title
            RETURN address AS cluster, size AS cases, medianYear, title""",
            Map.of("network", SupremeCourtDataset.NAME, "limit", CLUSTERS));
    out.println();
    out.println("The Court's largest clusters");
    out.println();
    OutputFormat.TABLE.print(rows.get(0).keys(), rows.iterator(), out);
  }

  private void printTheory() {
    List<Record> rows =
        database.query(
            """
            CALL netgrow.theory($paper) YIELD transitiveRatio AS ratio, meanOutDegree
            CALL netgrow.clustering($name) YIELD transitiveRatio
            CALL netgrow.summary($name) YIELD nodes, relationships
            UNWIND [['transitiveRatio', transitiveRatio, ratio],
                    ['meanInDegree', toFloat(relationships) / nodes, meanOutDegree]] AS row
            RETURN row[0] AS statistic, row[1] AS grown, row[2] AS theory
            UNION ALL
            CALL netgrow.theory.byDegree($paper, {maxDegree: 50}) YIELD degree, ccdf AS theory
            WHERE degree IN [1, 10, 50]
            CALL netgrow.degrees($name) YIELD degree AS found, ccdf
            WHERE found >= degree
            WITH degree, theory, max(ccdf) AS grown ORDER BY degree
            RETURN 'share with in-degree >= ' + degree AS statistic, grown, theory""",
            Map.of("name", TRIAD, "paper", PAPER));
    out.println();
    out.println("The Court's data is missing, so this is a grown network beside its own theory.");
    describePaper();
    out.println();
    TextTable table = new TextTable(List.of("statistic", TRIAD, "theory"), out);
    rows.forEach(row -> table.add(row.values().stream().map(TwinTables::cell).toList()));
    table.print();
  }

  private void describePaper() {
    describe(
        TRIAD,
        "Moriano and Finke's model, m = %s, p = %s".formatted(PAPER.get("m"), PAPER.get("p")));
  }

  private void describe(String name, String what) {
    Record network = StoredNetworks.complete(database, name).orElseThrow();
    out.printf(
        Locale.ROOT,
        "%s: %s (%,d nodes, %,d relationships)%n",
        name,
        what,
        network.get("nodes").asLong(),
        network.get("relationships").asLong());
  }
}
