package org.netgrow.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.connection.DatabaseOptions;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.console.ProgressDisplay;
import org.netgrow.cli.transfer.AtlasUpkeep;
import org.netgrow.cli.transfer.BulkImport;
import org.netgrow.cli.transfer.ReadingOptions;
import org.netgrow.config.InputException;
import org.netgrow.config.Plurals;
import org.netgrow.importer.Dataset;
import org.netgrow.importer.DatasetUnavailableException;
import org.netgrow.importer.ProgressListener;
import org.netgrow.importer.StoreWriter;
import org.netgrow.importer.StoredCounts;
import org.netgrow.importer.SupremeCourtDataset;
import org.netgrow.importer.WriteMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Reads and checks all files first, so that bad input never gets as far as the database. */
@Command(
    name = "import",
    description = {
      "Import a citation network from files, or the Supreme Court.",
      "Reads edge lists, CSV, Excel, Parquet, CourtListener, Caselaw Access Project, OpenCitations,"
          + " OpenAlex, Pajek, GraphML, GML, GEXF, node-link JSON and matrices, packed or not.",
      "Also reads and matches exports of Web of Science, Scopus, Lens, Dimensions, Crossref and"
          + " Semantic Scholar."
    })
final class ImportCommand implements Callable<Integer> {
  private static final String STOPPED_IN_SWAP =
      "Stopped during the swap of '%s'. If that had begun, stopping does not save the earlier"
          + " network: netgrow.list() then says 'swapping', and CALL netgrow.recover() finishes it,"
          + " as does the next start of the database.";

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "FILE", description = "The citations: files, archives or folders.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--dataset",
      paramLabel = "scotus",
      order = 1,
      description = "The U.S. Supreme Court, 1754 to 2002, in place of a FILE.")
  private @Nullable Known dataset;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      order = 2,
      description = "What to call the network. It becomes the nodes' label.")
  private @Nullable String name;

  @Option(
      names = "--nodes",
      paramLabel = "FILE",
      order = 3,
      description = "Names, years or dates and other columns for the nodes. May be repeated.")
  private List<Path> nodes = new ArrayList<>();

  @Option(
      names = "--dry-run",
      order = 4,
      description = "Show what was understood, and store nothing.")
  private boolean dryRun;

  @Option(names = "--replace", order = 5, description = "Replace a network of that name.")
  private boolean replace;

  @Option(
      names = "--force",
      order = 6,
      description = "With --replace or --append: go ahead although your own changes are lost.")
  private boolean force;

  @Option(
      names = "--append",
      order = 7,
      description = "Add to a network of that name, without duplicates.")
  private boolean append;

  @Option(
      names = "--no-atlas",
      order = 8,
      description = "Do not write the atlas, by which the network is explored.")
  private boolean noAtlas;

  @Mixin private ReadingOptions reading;
  @Mixin private DatabaseOptions target;

  private enum Known {
    SCOTUS
  }

  @Override
  public Integer call() throws IOException {
    checkUsage();
    if (!dryRun) {
      Database.loadDriverMeanwhile();
    }
    try (ProgressDisplay bar = new ProgressDisplay();
        Dataset read = read(bar)) {
      bar.close();
      read.summary().lines().forEach(line -> Console.out().println(Console.printable(line)));
      Console.flush();
      if (dryRun) {
        Console.note("This was a dry run: nothing was stored.");
        return ExitCode.OK;
      }
      String network = name == null ? SupremeCourtDataset.NAME : name;
      BulkImport bulk = new BulkImport(network, read, bar);
      try (Database database = target.open(bulk)) {
        print(store(network, read, bulk, database, bar));
        if (!noAtlas) {
          new AtlasUpkeep(database).of(network, Map.of());
        }
      }
    }
    return ExitCode.OK;
  }

  private void print(StoredCounts stored) throws IOException {
    Console.out()
        .println(
            "Stored %s: %s, %s."
                .formatted(
                    stored.network(),
                    Plurals.count(stored.nodes(), "node"),
                    Plurals.count(stored.relationships(), "relationship")));
    printOwnChanges(stored);
    Console.flush();
  }

  /** Says where an appended batch met the user's own changes, and who won. */
  private void printOwnChanges(StoredCounts stored) {
    List<String> met = new ArrayList<>();
    if (stored.editedValues() > 0) {
      met.add(Plurals.count(stored.editedValues(), "edited value"));
    }
    if (stored.deletedNodes() > 0) {
      met.add(Plurals.count(stored.deletedNodes(), "deleted node"));
    }
    if (stored.deletedRelationships() > 0) {
      met.add(Plurals.count(stored.deletedRelationships(), "deleted relationship"));
    }
    if (!met.isEmpty()) {
      String changes = String.join(", ", met);
      Console.out()
          .println(
              force
                  ? "The batch undid changes of yours: " + changes + "."
                  : "Kept as you left them, against the batch: "
                      + changes
                      + ". With --force the batch wins.");
    }
  }

  private void checkUsage() {
    require(files.isEmpty() == (dataset != null), "Give either a FILE or --dataset scotus");
    require(dataset == null || nodes.isEmpty(), "--nodes needs a FILE, not --dataset");
    require(name != null || dataset != null || dryRun, "Give the network a --name");
    require(!(replace && append), "Give either --replace or --append");
    require(replace || append || !force, "--force needs --replace or --append");
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ParameterException(command.commandLine(), otherwise);
    }
  }

  private Dataset read(ProgressDisplay bar) throws IOException {
    if (dataset == null) {
      return Dataset.read(files, nodes, reading.options(), bar::update);
    }
    try {
      return SupremeCourtDataset.fromEnvironment().read(reading.options(), bar::update);
    } catch (DatasetUnavailableException e) {
      throw new InputException(String.valueOf(e.getMessage()));
    }
  }

  private StoredCounts store(
      String network, Dataset read, BulkImport bulk, Database database, ProgressDisplay bar)
      throws IOException {
    try (bar) {
      if (bulk.isDone()) {
        return bulk.complete(database);
      }
      ProgressListener progress =
          (stage, done, total) -> {
            if (stage.equals(StoreWriter.COMMITTING) && (replace || append)) {
              Console.sayIfStopped(STOPPED_IN_SWAP.formatted(network));
            }
            bar.update(stage, done, total);
          };
      try {
        return new StoreWriter(database.driver(), database.sessionConfig(), progress)
            .write(network, read, mode());
      } finally {
        Console.sayIfStopped(null);
      }
    }
  }

  private WriteMode mode() {
    if (replace) {
      return force ? WriteMode.FORCE_REPLACE : WriteMode.REPLACE;
    }
    if (append) {
      return force ? WriteMode.FORCE_APPEND : WriteMode.APPEND;
    }
    return WriteMode.CREATE;
  }
}
