package org.netgrow.cli.server;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.apache.commons.io.FileUtils.deleteQuietly;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import org.neo4j.cli.ExecutionContext;
import org.neo4j.commandline.admin.security.SetInitialPasswordCommand;
import org.neo4j.configuration.Config;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.graphdb.facade.DatabaseManagementServiceFactory;
import org.neo4j.graphdb.facade.GraphDatabaseDependencies;
import org.neo4j.graphdb.factory.module.edition.CommunityEditionModule;
import org.neo4j.io.fs.DefaultFileSystemAbstraction;
import org.neo4j.io.fs.FileUtils;
import org.neo4j.io.layout.Neo4jLayout;
import org.neo4j.kernel.impl.factory.DbmsInfo;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.console.FailureMessages;
import org.netgrow.config.InputException;
import picocli.CommandLine;

/** Neo4j Community inside this process, with APOC and the plugin. It stops with the process. */
final class EmbeddedServer implements Closeable {
  private static final int PASSWORD_BYTES = 16;

  private final DatabaseHome home;
  private final DatabaseManagementService service;
  private final DiskGuard guard;
  private final boolean isNew;
  private boolean stopped;

  private EmbeddedServer(
      DatabaseHome home, DatabaseManagementService service, DiskGuard guard, boolean isNew) {
    this.home = home;
    this.service = service;
    this.guard = guard;
    this.isNew = isNew;
  }

  static EmbeddedServer start(DatabaseHome home, ServerAddress address, StoreSeeder seeder)
      throws IOException {
    ClassPreloader.start();
    Console.muteLibraries();
    FileUtils.deleteDirectory(home.scratch());
    DiskGuard guard = new DiskGuard(home.directory());
    Timer watch = guard.watch();
    try {
      installPlugins(home);
      boolean isNew = !Files.exists(home.data());
      if (isNew) {
        create(home, address, seeder);
      }
      EmbeddedServer server = new EmbeddedServer(home, boot(home, address, guard), guard, isNew);
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      if (!server.service.database(DatabaseHome.DATABASE).isAvailable(0)) {
        throw new InputException("Neo4j could not open the database. See " + home.log() + ".");
      }
      if (!Files.exists(home.passwordFile())) {
        server.renewPassword();
      }
      return server;
    } finally {
      watch.cancel();
    }
  }

  private static DatabaseManagementService boot(
      DatabaseHome home, ServerAddress address, DiskGuard guard) throws IOException {
    try {
      return new DatabaseManagementServiceFactory(DbmsInfo.COMMUNITY, CommunityEditionModule::new)
          .build(
              ServerSettings.of(home, home.data(), address),
              false,
              GraphDatabaseDependencies.newDependencies().databaseEventListeners(List.of(guard)));
    } catch (RuntimeException e) {
      throw new InputException(
          "Neo4j did not start: %s. See %s.".formatted(FailureMessages.rootMessage(e), home.log()));
    }
  }

  /** Copies, so that users can add plugins of their own and a rebuild spares a running server. */
  private static void installPlugins(DatabaseHome home) throws IOException {
    Files.createDirectories(home.plugins());
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(Installation.plugins(), "*.jar")) {
      for (Path jar : jars) {
        Path copy = home.plugins().resolve(jar.getFileName());
        if (!Files.exists(copy) || Files.mismatch(jar, copy) >= 0) {
          Files.copy(jar, copy, REPLACE_EXISTING);
        }
      }
    }
  }

  /** The data folder appears in one step, and never with Neo4j's well-known first password. */
  private static void create(DatabaseHome home, ServerAddress address, StoreSeeder seeder)
      throws IOException {
    Path scratch = home.scratch();
    try {
      Path data = Files.createDirectories(scratch.resolve("data"));
      Config config = ServerSettings.of(home, data, address);
      seeder.fill(Neo4jLayout.of(config).databaseLayout(DatabaseHome.DATABASE), config);
      String password = newPassword();
      setInitialPassword(scratch, password);
      home.writePrivately(home.passwordFile(), password);
      Files.move(data, home.data(), ATOMIC_MOVE);
    } finally {
      FileUtils.deleteDirectory(scratch);
    }
  }

  private static void setInitialPassword(Path neo4jHome, String password) throws IOException {
    try (DefaultFileSystemAbstraction files = new DefaultFileSystemAbstraction()) {
      ExecutionContext context = new ExecutionContext(neo4jHome, neo4jHome, files);
      CommandLine.populateCommand(new SetInitialPasswordCommand(context), password).execute();
    }
  }

  private void renewPassword() throws IOException {
    String password = newPassword();
    service
        .database("system")
        .executeTransactionally(
            "CREATE OR REPLACE USER $user SET PASSWORD $password CHANGE NOT REQUIRED",
            Map.of("user", DatabaseHome.USER, "password", password));
    home.writePrivately(home.passwordFile(), password);
  }

  private static String newPassword() {
    byte[] bytes = new byte[PASSWORD_BYTES];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  boolean isNew() {
    return isNew;
  }

  @Override
  public synchronized void close() {
    if (!stopped) {
      stopped = true;
      // Tells the guests why their work fails, and keeps new ones from joining.
      deleteQuietly(home.addressFile().toFile());
      Timer watch = guard.watch();
      try {
        service.shutdown();
      } finally {
        watch.cancel();
      }
    }
  }
}
