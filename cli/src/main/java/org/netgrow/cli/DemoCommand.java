package org.netgrow.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.connection.DatabaseOptions;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.demo.Demo;
import org.netgrow.cli.demo.StoredCourt;
import org.netgrow.cli.server.DatabaseLease;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = "Imports the Supreme Court, grows models of it, and compares them.")
final class DemoCommand implements Callable<Integer> {
  @Option(names = "--serve", description = "Then serve the explorer and Browser, until Ctrl-C.")
  private boolean serve;

  @Mixin private ServeCommand.PortOptions ports;
  @Mixin private DatabaseOptions target;

  @Override
  public Integer call() throws IOException, InterruptedException {
    StoredCourt court = new StoredCourt();
    if (serve) {
      DatabaseLease lease = DatabaseLease.toServe(target.folder().home(), ports.chosen(), court);
      try (Database database = Database.embedded(lease)) {
        new Demo(database, court).run();
        Console.out().println();
        ServeCommand.untilStopped(lease, database);
      }
    } else {
      try (Database database = target.open(court)) {
        printNextSteps(new Demo(database, court).run());
      }
    }
    return ExitCode.OK;
  }

  private void printNextSteps(String network) throws IOException {
    String command = System.getenv().getOrDefault("NETGROW_COMMAND", "netgrow");
    String where = target.asTyped();
    PrintWriter out = Console.out();
    out.println();
    out.println("Next");
    if (!target.isRemote()) {
      out.println("  Explore its clusters:      " + command + " serve" + where);
    }
    out.printf(
        "  Read what grew it:         %s report %s --out report.html%s%n", command, network, where);
    out.printf("  Bring your own network:    %s import FILE --name Mine%s%n", command, where);
    Console.flush();
  }
}
