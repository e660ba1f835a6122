package org.netgrow.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.server.Installation;

/**
 * The files from which Java maps netgrow's classes into memory. The shell launcher names their
 * folder.
 */
final class SharedClasses {
  private SharedClasses() {}

  /**
   * Has {@code bin/share-classes} make them for later commands, unless this Java could use them.
   * That goes on for most of a minute, at the lowest priority, and nothing waits for it.
   */
  static void renewIfUnused() {
    String folder = System.getProperty("netgrow.classes", "");
    boolean sharing = System.getProperty("java.vm.info", "").contains("sharing");
    if (folder.isEmpty() || (sharing && Files.exists(Path.of(folder, "netgrow.jsa")))) {
      return;
    }
    String script = Installation.home().resolve("bin/share-classes").toString();
    try {
      new ProcessBuilder("nice", "-n", "19", "sh", script, folder)
          .redirectOutput(Redirect.DISCARD)
          .redirectError(Redirect.DISCARD)
          .start();
    } catch (IOException laterCommandsOnlyStartSlowly) {
      Console.trace(laterCommandsOnlyStartSlowly);
    }
  }
}
