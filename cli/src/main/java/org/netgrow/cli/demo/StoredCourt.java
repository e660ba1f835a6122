package org.netgrow.cli.demo;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.neo4j.configuration.Config;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;
import org.neo4j.io.layout.DatabaseLayout;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.console.ProgressDisplay;
import org.netgrow.cli.server.StoreSeeder;
import org.netgrow.cli.transfer.AtlasUpkeep;
import org.netgrow.cli.transfer.BulkImport;
import org.netgrow.config.InputException;
import org.netgrow.graph.stored.RecordProperties;
import org.netgrow.importer.Dataset;
import org.netgrow.importer.DatasetUnavailableException;
import org.netgrow.importer.StoreWriter;
import org.netgrow.importer.SupremeCourtDataset;
import org.netgrow.importer.WriteMode;

/**
 * The Supreme Court in a database, put there when a command first needs it. A database that is
 * opened with this as its seeder gets the Court as it is created, which is far quicker.
 */
public final class StoredCourt implements StoreSeeder {
  private @Nullable BulkImport bulk;
  private boolean unavailable;

  private interface Storing {
    void store(Dataset court, ProgressDisplay bar) throws IOException;
  }

  @Override
  public void fill(DatabaseLayout layout, Config config) throws IOException {
    importBy(
        (court, bar) -> {
          bulk = new BulkImport(SupremeCourtDataset.NAME, court, bar);
          bulk.fill(layout, config);
        });
  }

  /** Whether the database was created with the Court in it. */
  public boolean isSeeded() {
    return bulk != null && bulk.isDone();
  }

  /**
   * Imports the Court unless it is stored. If its data cannot be had, this tells the user which
   * files to put where, and returns false.
   */
  public boolean ensure(Database database) throws IOException {
    if (bulk != null && bulk.isDone()) {
      bulk.complete(database);
      return true;
    }
    Optional<Record> stored = StoredNetworks.complete(database, SupremeCourtDataset.NAME);
    if (stored.isPresent()) {
      checkIsTheCourt(stored.get().get("origin"));
      Console.note("Using the stored " + SupremeCourtDataset.NAME + ".");
      return true;
    }
    if (!unavailable) {
      importBy(
          (court, bar) ->
              new StoreWriter(database.driver(), database.sessionConfig(), bar::update)
                  .write(SupremeCourtDataset.NAME, court, WriteMode.CREATE));
    }
    return !unavailable;
  }

  private void importBy(Storing storing) throws IOException {
    try (ProgressDisplay bar = new ProgressDisplay();
        Dataset court = SupremeCourtDataset.fromEnvironment().read(bar::update)) {
      Console.note("Importing the Supreme Court as " + SupremeCourtDataset.NAME + ".");
      court.summary().notes().forEach(Console::note);
      storing.store(court, bar);
    } catch (DatasetUnavailableException e) {
      Console.note(String.valueOf(e.getMessage()));
      unavailable = true;
    }
  }

  /** Stores two properties and the atlas, unless the Court has them already. */
  public static void annotate(Database database) {
    writeOnce(database, "communities", "community");
    writeOnce(database, "authority", "authority");
    // An earlier release stored the Court without the address of its opinions.
    new AtlasUpkeep(database)
        .of(
            SupremeCourtDataset.NAME,
            Map.of(RecordProperties.LINK_TEMPLATE, SupremeCourtDataset.OPINIONS));
  }

  private static void writeOnce(Database database, String procedure, String key) {
    Map<String, String> names = Map.of("network", SupremeCourtDataset.NAME, "key", key);
    String held =
        "MATCH (n:%s) WHERE n.%s IS NOT NULL RETURN 1 LIMIT 1"
            .formatted(SupremeCourtDataset.NAME, key);
    if (database.query(held, Map.of()).isEmpty()) {
      Console.note("Storing each case's " + key + ".");
      database.query(
          "CALL netgrow." + procedure + ".write($network, {writeProperty: $key})", names);
    }
  }

  private static void checkIsTheCourt(Value origin) {
    if (!origin.get("dataset").asString("").equals("scotus") || origin.containsKey("appends")) {
      throw new InputException(
          "The network 'Scotus' in this database is not the Court as published, and may hold your"
              + " own work. Give this command a new folder with --db.");
    }
  }
}
