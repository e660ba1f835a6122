package org.netgrow.cli.server;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.netgrow.cli.console.Console;
import org.netgrow.config.InputException;

/**
 * The use of an embedded database, which any number of commands may share. The first to come is the
 * host and runs the server; the others are guests and connect to it. They agree through locks on
 * three bytes of one file, which the operating system frees however a process ends.
 */
public final class DatabaseLease implements Closeable {
  /** Held by the host, from before the server starts until it has stopped. */
  private static final int HOST = 0;

  /** Held by the host once the address file is true. It deletes that before it stops the server. */
  private static final int READY = 1;

  /** Shared by the guests. The host takes it before it stops, and so waits for them. */
  private static final int GUESTS = 2;

  private static final Duration RETRY = Duration.ofMillis(50);
  private static final int RETRIES_IN_SILENCE = 20;

  private final DatabaseHome home;
  private final FileChannel locks;
  private final ServerAddress address;
  private final @Nullable EmbeddedServer server;

  private DatabaseLease(
      DatabaseHome home,
      FileChannel locks,
      ServerAddress address,
      @Nullable EmbeddedServer server) {
    this.home = home;
    this.locks = locks;
    this.address = address;
    this.server = server;
  }

  /** Joins the server that runs on this folder, or else starts one without Browser. */
  public static DatabaseLease toUse(DatabaseHome home, StoreSeeder seeder) throws IOException {
    return acquire(home, null, seeder);
  }

  /** Starts a server with Browser, once the commands that use this folder have ended. */
  public static DatabaseLease toServe(DatabaseHome home, Ports ports, StoreSeeder seeder)
      throws IOException {
    if (!Files.exists(home.lockFile())) {
      // A port in use must not leave a new folder behind.
      ports.withBrowser();
    }
    return acquire(home, ports, seeder);
  }

  private static DatabaseLease acquire(DatabaseHome home, @Nullable Ports ports, StoreSeeder seeder)
      throws IOException {
    Console.note("Database: " + home.directory());
    home.create();
    FileChannel locks = FileChannel.open(home.lockFile(), CREATE, READ, WRITE);
    for (int tries = 0; locks.tryLock(HOST, 1, false) == null; tries++) {
      FileLock seat = locks.tryLock(GUESTS, 1, true);
      if (seat != null) {
        ServerAddress running = runningAt(home, locks);
        if (running != null && ports == null) {
          return new DatabaseLease(home, locks, running, null);
        }
        if (running != null && running.browser() != null) {
          throw new InputException(
              "This database is already served at %s. Open that, or stop it first."
                  .formatted(running.browser()));
        }
        seat.release();
      }
      if (tries == RETRIES_IN_SILENCE) {
        Console.note("Waiting for another netgrow command that has this database open.");
      }
      LockSupport.parkNanos(RETRY.toNanos());
    }
    ServerAddress address = ports == null ? Ports.anyWithoutBrowser() : ports.withBrowser();
    EmbeddedServer server = EmbeddedServer.start(home, address, seeder);
    home.writePrivately(home.addressFile(), address.text());
    locks.lock(READY, 1, false);
    return new DatabaseLease(home, locks, address, server);
  }

  private static @Nullable ServerAddress runningAt(DatabaseHome home, FileChannel locks)
      throws IOException {
    try (FileLock free = locks.tryLock(READY, 1, true)) {
      return free == null ? ServerAddress.parse(Files.readString(home.addressFile())) : null;
    } catch (NoSuchFileException stopping) {
      return null;
    }
  }

  public DatabaseHome home() {
    return home;
  }

  public ServerAddress address() {
    return address;
  }

  /** Whether this process started the server. */
  public boolean isHost() {
    return server != null;
  }

  /** For a guest: false from the moment that its host begins to stop the server, or is killed. */
  public boolean isServerRunning() {
    try {
      return address.equals(runningAt(home, locks));
    } catch (IOException unknown) {
      return true;
    }
  }

  /** Whether this process created the database. */
  public boolean isNew() {
    return server != null && server.isNew();
  }

  @Override
  public void close() throws IOException {
    try (locks;
        server) {
      if (server != null && locks.tryLock(GUESTS, 1, false) == null) {
        Console.note("Done. Keeping the database open until other netgrow commands have ended.");
        locks.lock(GUESTS, 1, false);
      }
    }
  }
}
