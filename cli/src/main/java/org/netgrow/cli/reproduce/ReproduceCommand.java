package org.netgrow.cli.reproduce;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.netgrow.cli.connection.ConnectedCommand;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.demo.StoredCourt;
import org.netgrow.cli.page.PageFile;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "reproduce",
    description = "Reproduces the figures and tables of both papers on one HTML page, in minutes.")
public final class ReproduceCommand extends ConnectedCommand {
  @Mixin private PageFile out;
  @ArgGroup private @Nullable Size size;

  private static final class Size {
    @Option(
        names = "--full",
        description = "Use the papers' 100 runs of edge betweenness too, and larger networks.")
    private boolean full;

    @Option(names = "--quick", description = "Use tiny networks, to see the page in seconds.")
    private boolean quick;
  }

  @Override
  protected void prepare() throws IOException {
    out.requireReplaceable();
  }

  @Override
  protected void run(Database database) throws IOException {
    Reproduction reproduction =
        Reproduction.run(database, effort(), new StoredCourt().ensure(database));
    out.write(reproduction.page());
    for (PaperClaim claim : reproduction.claims()) {
      Console.out()
          .printf("%-13s  %s: %s%n", claim.verdict().words(), claim.source(), claim.statement());
    }
  }

  private SimulationEffort effort() {
    if (size != null && size.quick) {
      return SimulationEffort.QUICK;
    }
    return size != null && size.full ? SimulationEffort.FULL : SimulationEffort.USUAL;
  }
}
