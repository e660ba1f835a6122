package org.netgrow.cli.server;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.netgrow.cli.console.Console;
import org.netgrow.job.Job;

/**
 * Neo4j starts on one thread, which loads some 15,000 classes. This loads and links them ahead of
 * it on another. It initialises none, since two threads that do so could wait for each other.
 */
final class ClassPreloader {
  private ClassPreloader() {}

  static void start() {
    Path list = Installation.home().resolve("classes/start.list");
    if (Runtime.getRuntime().availableProcessors() > 1 && Files.exists(list)) {
      Job.daemon(() -> loadAll(list), "netgrow-preloader").start();
    }
  }

  /** Java's list has a class to a line, apart from comments and lines on lambdas. */
  private static void loadAll(Path list) {
    try (BufferedReader lines = Files.newBufferedReader(list)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.startsWith("#") && !line.startsWith("@")) {
          load(line.split(" ", 2)[0].replace('/', '.'));
        }
      }
    } catch (IOException onlySlower) {
      Console.trace(onlySlower);
    }
  }

  /** Asking for its constructors makes Java link a class. */
  @SuppressWarnings("ReturnValueIgnored")
  private static void load(String name) {
    try {
      Class.forName(name, false, ClassPreloader.class.getClassLoader()).getConstructors();
    } catch (ClassNotFoundException | LinkageError absent) {
      // The list is that of another Java or an earlier build.
    }
  }
}
