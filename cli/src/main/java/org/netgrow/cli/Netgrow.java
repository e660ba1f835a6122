package org.netgrow.cli;

import java.util.Objects;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.console.FailureMessages;
import org.netgrow.cli.report.ReportCommand;
import org.netgrow.cli.reproduce.ReproduceCommand;
import org.netgrow.cli.server.Installation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line's entry point. Exit codes: 0 done, 1 failed, 2 wrong usage. */
@Command(
    name = "netgrow",
    description = "Grows, measures and explains citation networks inside Neo4j.",
    mixinStandardHelpOptions = true,
    versionProvider = Netgrow.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    sortSynopsis = false,
    subcommands = {
      DemoCommand.class,
      ServeCommand.class,
      CypherCommand.class,
      ReportCommand.class,
      ReproduceCommand.class,
      ImportCommand.class,
      ExportCommand.class,
    })
public final class Netgrow {
  private Netgrow() {}

  public static void main(String[] args) {
    Runtime.getRuntime().addShutdownHook(new Thread(Console::silence));
    Runtime.getRuntime().addShutdownHook(new Thread(SharedClasses::renewIfUnused));
    try {
      System.exit(commandLine().execute(args));
    } catch (OutOfMemoryError | LinkageError failure) {
      System.exit(failed(failure));
    }
  }

  static CommandLine commandLine() {
    return new CommandLine(new Netgrow())
        .setOut(Console.out())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((wrong, args) -> wrongUsage(wrong))
        .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure));
  }

  private static int wrongUsage(ParameterException wrong) {
    CommandLine command = wrong.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(command.getErr());
      return ExitCode.USAGE;
    }
    String nearest = "";
    if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      nearest = " Did you mean '" + unmatched.getSuggestions().get(0) + "'?";
    }
    String message = Objects.toString(wrong.getMessage()).replaceFirst("^Error: ", "");
    Console.error(
        "%s.%s See '%s --help'."
            .formatted(
                message.replaceFirst("\\.$", ""),
                nearest,
                command.getCommandSpec().qualifiedName()));
    return ExitCode.USAGE;
  }

  private static int failed(Throwable failure) {
    Console.out().flush();
    Console.error(FailureMessages.describe(failure));
    Console.trace(failure);
    return ExitCode.SOFTWARE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"netgrow " + Installation.version()};
    }
  }
}
