package org.netgrow.job;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * The threads that help with parallel loops. Waking one takes longer than a short loop does, and
 * loops come in quick succession, so a thread stays awake for a moment after its work.
 */
final class HelperThreads {
  private static final long AWAKE_NANOS = 100_000;

  /** Any more would take a processor from a thread that has work. */
  private static final int MOST_AWAKE = Runtime.getRuntime().availableProcessors() - 1;

  /** Idle threads end within a second, so the plugin leaves nothing running in a server. */
  private static final Executor POOL =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          1,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          work -> Job.daemon(work, "netgrow-worker"));

  /** A permit for each thread that is awake. Whoever takes one owes such a thread its work. */
  private static final Semaphore AWAKE = new Semaphore(0);

  private static final Queue<Runnable> OWED = new ConcurrentLinkedQueue<>();

  private HelperThreads() {}

  /** Gives the work, which must not throw, a thread of its own. */
  static void start(Runnable work) {
    if (AWAKE.tryAcquire()) {
      OWED.add(work);
    } else {
      POOL.execute(
          () -> {
            work.run();
            takeMore();
          });
    }
  }

  /** Waits a moment for a condition without sleeping, and returns whether it came true. */
  static boolean comesSoon(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > AWAKE_NANOS) {
        return false;
      }
      Thread.onSpinWait();
    }
    return true;
  }

  private static void takeMore() {
    while (AWAKE.availablePermits() < MOST_AWAKE) {
      AWAKE.release();
      Runnable work = OWED.poll();
      for (; work == null; work = OWED.poll()) {
        if (!comesSoon(() -> !OWED.isEmpty()) && AWAKE.tryAcquire()) {
          return;
        }
      }
      work.run();
    }
  }
}
