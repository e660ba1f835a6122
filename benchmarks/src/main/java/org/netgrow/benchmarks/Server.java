package org.netgrow.benchmarks;

import com.sun.tools.attach.AttachNotSupportedException;
import com.sun.tools.attach.VirtualMachine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.management.MBeanServerConnection;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXServiceURL;
import org.apache.commons.io.FileUtils;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionConfig;

/** {@code netgrow serve}, as users run it, with GDS added to the same database. */
final class Server implements AutoCloseable {
  private final Path installation;
  private final Path home;
  private final Process process;
  private final Driver driver;
  private final JMXConnector management;

  @SuppressWarnings("BanJNDI") // The address is the local one of a process that this starts.
  Server(Path installation, Path scratch) throws IOException, AttachNotSupportedException {
    this.installation = installation;
    home = scratch.resolve("db");
    Path withGds = scratch.resolve("netgrow");
    FileUtils.deleteDirectory(withGds.toFile());
    FileUtils.copyDirectory(installation.toFile(), withGds.toFile());
    addGds(withGds);
    // The first command makes the folder, and only then can it take settings.
    Programs.run(Programs.netgrow(installation, "cypher", "RETURN 1", "--db", home));
    Files.writeString(home.resolve("neo4j.conf"), "dbms.security.procedures.unrestricted=gds.*\n");
    Files.createDirectories(importFolder());
    Path address = home.resolve("address");
    Files.deleteIfExists(address);
    ProcessBuilder serve =
        Programs.netgrow(withGds, "serve", "--db", home, "--http-port", 0, "--bolt-port", 0);
    // This copy has no use for shared classes of its own.
    serve.environment().put("JAVA_OPTS", "-Dapoc.export.file.enabled=true -Dnetgrow.classes=");
    process =
        serve
            .redirectErrorStream(true)
            .redirectOutput(scratch.resolve("serve.log").toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    while (!Files.exists(address)) {
      if (!process.isAlive()) {
        throw new IllegalStateException(Files.readString(scratch.resolve("serve.log")));
      }
      LockSupport.parkNanos(100_000_000);
    }
    driver =
        GraphDatabase.driver(
            Files.readString(address).strip().split(" ", 2)[0],
            AuthTokens.basic("neo4j", Files.readString(home.resolve("password")).strip()),
            Config.builder()
                .withLogging(Logging.none())
                .withTelemetryDisabled(true)
                .withFetchSize(-1)
                .build());
    VirtualMachine machine = VirtualMachine.attach(String.valueOf(process.pid()));
    management =
        JMXConnectorFactory.connect(new JMXServiceURL(machine.startLocalManagementAgent()));
    machine.detach();
  }

  Path installation() {
    return installation;
  }

  Path importFolder() {
    return home.resolve("import");
  }

  void forEach(String query, Map<String, Object> parameters, Consumer<Record> action) {
    try (Session session = driver.session()) {
      session.run(query, parameters).forEachRemaining(action);
    }
  }

  void run(String query, Map<String, Object> parameters) {
    forEach(query, parameters, row -> {});
  }

  void run(String query, Map<String, Object> parameters, Duration timeout) {
    try (Session session = driver.session()) {
      session
          .run(query, parameters, TransactionConfig.builder().withTimeout(timeout).build())
          .forEachRemaining(row -> {});
    }
  }

  void run(String query) {
    run(query, Map.of());
  }

  Record row(String query, Map<String, Object> parameters) {
    try (Session session = driver.session()) {
      return session.run(query, parameters).single();
    }
  }

  /** Runs a command of netgrow's against this server. */
  Timing command(Object... arguments) {
    Object[] all = Stream.concat(Arrays.stream(arguments), Stream.of("--db", home)).toArray();
    return Programs.run(Programs.netgrow(installation, all)).timing();
  }

  /** Imports without an atlas, which a build that has none needs no option for. */
  Timing importWithoutAtlas(Object... arguments) {
    boolean hasAtlas =
        row("SHOW PROCEDURES YIELD name RETURN 'netgrow.atlas.write' IN collect(name)", Map.of())
            .get(0)
            .asBoolean();
    List<Object> command =
        new ArrayList<>(hasAtlas ? List.of("import", "--no-atlas") : List.of("import"));
    command.addAll(List.of(arguments));
    return command(command.toArray());
  }

  /** Adds to a timing how far its runs raised the server's heap, garbage included. */
  Timing watchingHeap(Supplier<Timing> job) {
    try {
      MBeanServerConnection beans = management.getMBeanServerConnection();
      ManagementFactory.getPlatformMXBean(beans, MemoryMXBean.class).gc();
      List<MemoryPoolMXBean> pools =
          ManagementFactory.getPlatformMXBeans(beans, MemoryPoolMXBean.class).stream()
              .filter(pool -> pool.getType() == MemoryType.HEAP)
              .toList();
      pools.forEach(MemoryPoolMXBean::resetPeakUsage);
      long before = pools.stream().mapToLong(pool -> pool.getUsage().getUsed()).sum();
      Timing timing = job.get();
      return timing.using(
          pools.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum() - before);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The median of a job's runs, with the heap that its first run took. */
  Timing measure(Supplier<Timing> run) {
    long[] bytes = {-1};
    Timing median =
        Timing.median(
            () -> {
              if (bytes[0] >= 0) {
                return run.get();
              }
              Timing first = watchingHeap(run);
              bytes[0] = first.bytes();
              return first;
            });
    return median.using(bytes[0]);
  }

  @Override
  public void close() throws IOException {
    management.close();
    driver.close();
    process.destroy();
    process.onExit().join();
  }

  /** GDS needs the classpath and the plugins folder. Libraries that netgrow has are left out. */
  private static void addGds(Path installation) throws IOException {
    Path lib = installation.resolve("lib");
    // GDS needs its own, older HPPC. Only imports use netgrow's, and they run elsewhere.
    try (DirectoryStream<Path> newer = Files.newDirectoryStream(lib, "hppc-*.jar")) {
      for (Path jar : newer) {
        Files.delete(jar);
      }
    }
    try (Stream<Path> own = Files.list(lib);
        Stream<Path> peers = Files.list(Programs.ROOT.resolve("benchmarks/target/lib"))) {
      List<String> present = own.map(Server::artifact).toList();
      for (Path jar : peers.toList()) {
        boolean gds = jar.getFileName().toString().startsWith("org.neo4j.gds.");
        if (gds) {
          Files.copy(jar, installation.resolve("plugins").resolve(jar.getFileName()));
        }
        // netgrow's own jars would hide the plugin's classes, whose libraries are relocated.
        boolean clashes = jar.getFileName().toString().matches("org\\.(slf4j|netgrow)\\..*");
        if (gds
            || (!clashes
                && present.stream().noneMatch(name -> artifact(jar).endsWith("." + name)))) {
          Files.copy(jar, lib.resolve(jar.getFileName()));
        }
      }
    }
  }

  private static String artifact(Path jar) {
    return jar.getFileName().toString().replaceFirst("-\\d.*", "");
  }
}
