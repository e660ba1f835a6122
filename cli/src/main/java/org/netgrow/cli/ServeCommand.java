package org.netgrow.cli;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.connection.FolderOption;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.demo.StoredCourt;
import org.netgrow.cli.server.DatabaseHome;
import org.netgrow.cli.server.DatabaseLease;
import org.netgrow.cli.server.Ports;
import org.netgrow.cli.server.StoreSeeder;
import org.netgrow.cli.transfer.AtlasUpkeep;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Runs Neo4j with the explorer, Browser, APOC and the plugin, until Ctrl-C.")
final class ServeCommand implements Callable<Integer> {
  @Mixin private FolderOption folder;
  @Mixin private PortOptions ports;

  private final StoredCourt court = new StoredCourt();

  @Override
  public Integer call() throws IOException, InterruptedException {
    StoreSeeder seeder = folder.isGiven() ? StoreSeeder.NONE : court;
    DatabaseLease lease = DatabaseLease.toServe(folder.home(), ports.chosen(), seeder);
    try (Database database = Database.embedded(lease)) {
      if (court.isSeeded() || database.query("MATCH (n) RETURN 1 LIMIT 1", Map.of()).isEmpty()) {
        welcome(database);
      }
      new AtlasUpkeep(database).all();
      untilStopped(lease, database);
    }
    return ExitCode.OK;
  }

  /** A newcomer gets the Court to explore. A folder that the user named stays as it is. */
  private void welcome(Database database) throws IOException {
    if (folder.isGiven()) {
      Console.note("This database is empty. 'netgrow demo' with the same --db adds the Court.");
    } else if (court.ensure(database)) {
      StoredCourt.annotate(database);
    }
  }

  /** Says how to reach the server, and keeps it running until the process is told to end. */
  static void untilStopped(DatabaseLease lease, Database database)
      throws IOException, InterruptedException {
    Console.out().println("Explorer  " + lease.address().explorer());
    Console.out().println("Browser   " + lease.address().browser());
    Console.out().println("Bolt      " + lease.address().bolt());
    Console.out().println("User      " + DatabaseHome.USER);
    Console.out().println("Password  in the file " + lease.home().passwordFile());
    Console.flush();
    ExplorerWarmUp.start(database);
    Console.note("Ready. Press Ctrl-C to stop.");
    new CountDownLatch(1).await();
  }

  /** Where the server listens. */
  static final class PortOptions {
    @Option(
        names = "--http-port",
        paramLabel = "PORT",
        order = 80,
        description =
            "The port of the explorer and Browser, or 0 for a free one. Default: ${DEFAULT-VALUE}.")
    private int http = 7474;

    @Option(
        names = "--bolt-port",
        paramLabel = "PORT",
        order = 81,
        description = "The drivers' port, or 0 for a free one. Default: ${DEFAULT-VALUE}.")
    private int bolt = 7687;

    Ports chosen() {
      return new Ports(bolt, http);
    }
  }
}
