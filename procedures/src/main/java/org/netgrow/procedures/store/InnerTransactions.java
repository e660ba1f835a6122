package org.netgrow.procedures.store;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;
import org.neo4j.kernel.api.exceptions.Status;
import org.netgrow.config.InputException;
import org.netgrow.job.Job;
import org.netgrow.procedures.read.NodeIds;

/**
 * Small transactions of their own, so that heap does not grow with a write. Neo4j cannot see that
 * the calling query waits for them, so one that needs that query's locks would wait for ever: a
 * watchdog ends it instead, and also ends it when the query is cancelled.
 */
public record InnerTransactions(GraphDatabaseService db, Job job, Duration patience) {
  /** Changes in one transaction. Larger ones are slower for each change. */
  static final int SIZE = 1000;

  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final Duration BRIEF = Duration.ofSeconds(3);
  private static final long TICK_MILLIS = 100;
  private static final int TRIES = 50;
  private static final String BLOCKED =
      "netgrow waited too long for a lock that the calling transaction, or another, holds. Commit"
          + " those changes first, and call it in a transaction of its own.";
  private static final ScheduledThreadPoolExecutor WATCHDOG = watchdog();

  /** Does some of the items, starting at {@code from}, and returns where to go on. */
  interface Step {
    int run(Transaction tx, int from);
  }

  /** Does the items from {@code from} up to, but not including, {@code to}. */
  interface Range {
    void run(Transaction tx, int from, int to);
  }

  /** Makes up to {@code budget} changes for one node. Using all of it asks for another turn. */
  interface NodeStep {
    int run(Transaction tx, Node node, int budget);
  }

  public InnerTransactions(GraphDatabaseService db, Job job) {
    this(db, job, PATIENCE);
  }

  public static boolean isDeadlock(Throwable failure) {
    return failure instanceof Status.HasStatus cause
        && cause.status().equals(Status.Transaction.DeadlockDetected);
  }

  /** For work that is quick unless it is blocked. */
  InnerTransactions impatient() {
    return new InnerTransactions(db, job, BRIEF);
  }

  void run(Consumer<Transaction> work) {
    get(returningTrue(work));
  }

  /** Commits the work, and tries it again if Neo4j ends it to resolve a deadlock. */
  <T> T get(Function<Transaction, T> work) {
    for (int attempt = 1; ; attempt++) {
      try {
        return attempt(work, true);
      } catch (RuntimeException failure) {
        if (attempt == TRIES || !isDeadlock(failure)) {
          throw failure;
        }
      }
    }
  }

  /** Does quick work and takes it back. It fails if the work itself would. */
  void rehearse(Consumer<Transaction> work) {
    impatient().attempt(returningTrue(work), false);
  }

  /** Reads for as long as it takes: a reader waits for no lock, and checks its job by itself. */
  <T> T read(Function<Transaction, T> work) {
    try (Transaction tx = db.beginTx()) {
      return work.apply(tx);
    }
  }

  void loop(String stage, int count, Step step) {
    for (int next = 0; next < count; ) {
      int from = next;
      job.progress(stage, from, count);
      next = get(tx -> step.run(tx, from));
    }
  }

  /** Commits ranges of {@code size} items side by side. No two of them may change the same node. */
  void inParallel(String stage, int count, int size, Range range) {
    AtomicInteger done = new AtomicInteger();
    job.forEach(
        count,
        size,
        (from, to) -> {
          job.progress(stage, done.get(), count);
          run(tx -> range.run(tx, from, to));
          done.addAndGet(to - from);
        });
  }

  /** Visits those of the nodes that still exist. */
  void forNodes(String stage, long[] ids, NodeStep step) {
    loop(
        stage,
        ids.length,
        (tx, from) -> {
          int next = from;
          for (int left = SIZE; next < ids.length && left > 0; next++) {
            Node node = NodeIds.find(tx, ids[next]);
            int used = node == null ? 0 : step.run(tx, node, SIZE);
            if (used >= SIZE) {
              break;
            }
            left -= used + 1;
          }
          return next;
        });
  }

  private <T> T attempt(Function<Transaction, T> work, boolean commits) {
    job.checkCancelled();
    try (Transaction tx = db.beginTx()) {
      Watch watch = new Watch(tx, job, patience.toMillis() / TICK_MILLIS);
      ScheduledFuture<?> ticking =
          WATCHDOG.scheduleWithFixedDelay(watch, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
      try {
        T result = work.apply(tx);
        if (commits) {
          tx.commit();
        }
        return result;
      } catch (RuntimeException failure) {
        job.checkCancelled();
        throw watch.ticksLeft <= 0 ? new InputException(BLOCKED) : failure;
      } finally {
        ticking.cancel(false);
      }
    }
  }

  private static Function<Transaction, Boolean> returningTrue(Consumer<Transaction> work) {
    return tx -> {
      work.accept(tx);
      return true;
    };
  }

  private static ScheduledThreadPoolExecutor watchdog() {
    ScheduledThreadPoolExecutor executor =
        new ScheduledThreadPoolExecutor(1, work -> Job.daemon(work, "netgrow-watchdog"));
    executor.setKeepAliveTime(1, TimeUnit.SECONDS);
    executor.allowCoreThreadTimeOut(true);
    executor.setRemoveOnCancelPolicy(true);
    return executor;
  }

  /**
   * Counts the ticks at which its thread waits for a lock, so that neither a slow disk nor a pause
   * of the whole server is taken for that. Neo4j's public API does not tell, but the stack does.
   */
  private static final class Watch implements Runnable {
    private static final String LOCK_MANAGER = "org.neo4j.kernel.impl.locking.";

    private final Thread worker = Thread.currentThread();
    private final Transaction tx;
    private final Job job;
    private volatile long ticksLeft;

    Watch(Transaction tx, Job job, long ticks) {
      this.tx = tx;
      this.job = job;
      this.ticksLeft = ticks;
    }

    @Override
    public synchronized void run() {
      try {
        job.checkCancelled();
        if (waitsForLock() && --ticksLeft <= 0) {
          tx.terminate();
        }
      } catch (RuntimeException cancelled) {
        tx.terminate();
      }
    }

    private boolean waitsForLock() {
      return Arrays.stream(worker.getStackTrace())
          .anyMatch(frame -> frame.getClassName().startsWith(LOCK_MANAGER));
    }
  }
}
