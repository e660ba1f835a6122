package org.netgrow.cli.connection;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.ClientException;
import org.neo4j.driver.exceptions.DatabaseException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.console.FailureMessages;
import org.netgrow.cli.script.Script;
import org.netgrow.cli.server.DatabaseHome;
import org.netgrow.cli.server.DatabaseLease;
import org.netgrow.cli.server.Installation;
import org.netgrow.config.InputException;
import org.netgrow.job.Job;

/** A command's connection. Closing it also stops a database that was started for the command. */
public final class Database implements AutoCloseable {
  private static final int CONNECT_SECONDS = 10;

  private final Driver driver;
  private final SessionConfig sessionConfig;
  private final @Nullable DatabaseLease lease;
  private final @Nullable HostWatch hostWatch;
  private final Semaphore progressLine = new Semaphore(1);

  private Database(URI uri, AuthToken login, @Nullable String name, @Nullable DatabaseLease lease) {
    driver = driver(uri, login);
    // In a cluster, shared bookmarks let each session see what the ones before it wrote.
    SessionConfig.Builder sessions =
        SessionConfig.builder().withBookmarkManager(driver.executableQueryBookmarkManager());
    sessionConfig = (name == null ? sessions : sessions.withDatabase(name)).build();
    this.lease = lease;
    hostWatch = lease == null || lease.isHost() ? null : HostWatch.start(lease, driver);
  }

  /**
   * Loads the driver on another thread, for a command that has other work first. It calls nobody.
   */
  public static void loadDriverMeanwhile() {
    Job.daemon(
            () -> driver(URI.create("bolt://localhost"), AuthTokens.none()).close(),
            "netgrow-driver")
        .start();
  }

  private static Driver driver(URI uri, AuthToken login) {
    Config config =
        Config.builder()
            .withUserAgent("netgrow/" + Installation.version())
            .withLogging(Logging.none())
            .withTelemetryDisabled(true)
            .withConnectionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
            .withEventLoopThreads(2)
            .build();
    return GraphDatabase.driver(uri, login, config);
  }

  /** Connects to the embedded database, and takes over the duty to close the lease. */
  public static Database embedded(DatabaseLease lease) throws IOException {
    DatabaseHome home = lease.home();
    AuthToken login = AuthTokens.basic(DatabaseHome.USER, home.password());
    Database database = new Database(lease.address().bolt(), login, DatabaseHome.DATABASE, lease);
    database.greet(
        lease.address().bolt(),
        "Put the current password in %s, or delete that file and start again to get a new one."
            .formatted(home.passwordFile()));
    return database;
  }

  static Database remote(URI uri, @Nullable String name) throws IOException {
    if (uri.getHost() == null || !String.valueOf(uri.getScheme()).matches("(bolt|neo4j)(\\+.+)?")) {
      throw new InputException("--uri must look like bolt://HOST:7687 or neo4j+s://HOST.");
    }
    if (uri.getUserInfo() != null) {
      throw new InputException("Give the login in NEO4J_USERNAME and NEO4J_PASSWORD, not --uri.");
    }
    Console.note("Database: " + (name == null ? "" : name + " at ") + uri);
    String user = System.getenv().getOrDefault("NEO4J_USERNAME", DatabaseHome.USER);
    String password = System.getenv("NEO4J_PASSWORD");
    AuthToken login = password == null ? AuthTokens.none() : AuthTokens.basic(user, password);
    Database database = new Database(uri, login, name, null);
    database.greet(uri, "Set NEO4J_USERNAME and NEO4J_PASSWORD to a valid user and password.");
    return database;
  }

  private void greet(URI uri, String loginCure) throws IOException {
    boolean usable = false;
    try {
      checkPlugin(uri);
      if (lease != null && lease.isHost()) {
        // In a new database, recovery only completes what the seeder wrote.
        recover(lease.isNew() ? note -> {} : Console::note);
      }
      usable = true;
    } catch (AuthenticationException e) {
      throw new InputException(uri + " refused the login. " + loginCure);
    } catch (ServiceUnavailableException e) {
      throw new InputException(
          "Cannot reach Neo4j at %s: %s. Check that it runs, the address, and whether it needs +s."
              .formatted(uri, FailureMessages.rootMessage(e)));
    } finally {
      if (!usable) {
        close();
      }
    }
  }

  private void checkPlugin(URI uri) {
    try {
      String version = query("CALL netgrow.version()", Map.of()).get(0).get("version").asString();
      if (!version.equals(Installation.version())) {
        throw new InputException(
            "%s has netgrow %s, but this command is %s. %s"
                .formatted(
                    uri,
                    version,
                    Installation.version(),
                    lease == null
                        ? PluginAdvice.forServer(uri)
                        : "Stop 'netgrow serve' and start it again."));
      }
    } catch (ClientException e) {
      if (e.code().equals("Neo.ClientError.Procedure.ProcedureNotFound")) {
        String cure =
            lease == null
                ? PluginAdvice.forServer(uri)
                : "Add netgrow.* to dbms.security.procedures.allowlist in %s, or see %s."
                    .formatted(lease.home().settingsFile(), lease.home().log());
        throw new InputException(uri + " does not have the netgrow plugin. " + cure);
      }
      throw e;
    }
  }

  /** Finishes or clears whatever an interrupted command left behind. */
  public void recover() {
    recover(Console::note);
  }

  /** What cannot be recovered is reported, and never keeps a command from mending it. */
  private void recover(Consumer<String> notes) {
    try {
      for (Record row : query("CALL netgrow.recover()", Map.of())) {
        String name = row.get("name").asString();
        if (row.get("problem").isNull()) {
          notes.accept("Unfinished work on '%s' was %s.".formatted(name, outcome(row)));
        } else {
          Console.note(
              "'%s' cannot be used yet. %s".formatted(name, row.get("problem").asString()));
        }
      }
    } catch (ClientException | DatabaseException e) {
      Console.note("Unfinished work could not be recovered: " + FailureMessages.describe(e));
    }
  }

  private static String outcome(Record recovered) {
    String outcome = recovered.get("outcome").asString();
    return outcome.equals("kept") ? "a drop that had not begun, so the network stays" : outcome;
  }

  public Driver driver() {
    return driver;
  }

  /** Selects the database, for sessions that the caller opens on {@link #driver()}. */
  public SessionConfig sessionConfig() {
    return sessionConfig;
  }

  /** Runs one statement in a transaction of its own, showing its procedures' progress. */
  public List<Record> query(String statement, Map<String, ? extends @Nullable Object> parameters) {
    return query(statement, parameters, Result::list);
  }

  /** Runs a script of one statement, with its defaults for the parameters that are not given. */
  public List<Record> query(Script script, Map<String, ? extends @Nullable Object> parameters) {
    Map<String, @Nullable Object> all = new HashMap<>(script.defaults());
    all.putAll(parameters);
    return query(script.text(), all);
  }

  /** Runs one statement and lets {@code reader} take the rows as they arrive. */
  public <T> T query(
      String statement,
      Map<String, ? extends @Nullable Object> parameters,
      Function<Result, T> reader) {
    try (Session session = driver.session(sessionConfig)) {
      Map<String, @Nullable Object> values = new HashMap<>(parameters);
      return reader.apply(watching(tag -> atFirstRow(session.run(statement, values, tag))));
    }
  }

  /** Waits for the first row, by which time a procedure is done and its bar can go. */
  private static Result atFirstRow(Result result) {
    if (result.hasNext()) {
      result.peek();
    }
    return result;
  }

  /**
   * Shows the progress of the transactions that {@code work} runs with the given config. There is
   * one line for that, so work that begins beside other work shows none.
   */
  public <T> T watching(Function<TransactionConfig, T> work) {
    if (!Console.isTerminal() || !progressLine.tryAcquire()) {
      return work.apply(TransactionConfig.empty());
    }
    try (ProgressWatch watch = new ProgressWatch(driver, sessionConfig)) {
      return work.apply(watch.tag());
    } finally {
      progressLine.release();
    }
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored")
  public void close() throws IOException {
    try (lease;
        hostWatch) {
      // Its connections close at once, but its threads then idle for a fifth of a second.
      driver.closeAsync();
    }
  }
}
