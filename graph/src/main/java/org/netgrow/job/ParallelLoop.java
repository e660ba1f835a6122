package org.netgrow.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** One loop, whose chunks the calling thread and its helpers claim in turn. */
final class ParallelLoop<S> {
  private final int count;
  private final int chunkSize;
  private final Supplier<S> newScratch;
  private final Job.ScratchChunk<S> chunk;
  private final Supervisor supervisor;
  private final AtomicLong next = new AtomicLong();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();
  private final List<S> scratches = Collections.synchronizedList(new ArrayList<>());

  ParallelLoop(
      int count,
      int chunkSize,
      Supplier<S> newScratch,
      Job.ScratchChunk<S> chunk,
      Supervisor supervisor) {
    this.count = count;
    this.chunkSize = chunkSize;
    this.newScratch = newScratch;
    this.chunk = chunk;
    this.supervisor = supervisor;
  }

  List<S> run(int concurrency) {
    int helpers = Math.max(0, Math.min(concurrency - 1, (count - 1) / chunkSize));
    // A helper holds a permit while it works. One that starts after the loop's end gets none.
    Semaphore idle = new Semaphore(helpers);
    for (int i = 0; i < helpers; i++) {
      HelperThreads.start(
          () -> {
            if (idle.tryAcquire()) {
              work();
              idle.release();
            }
          });
    }
    work();
    if (!HelperThreads.comesSoon(() -> idle.tryAcquire(helpers))) {
      idle.acquireUninterruptibly(helpers);
    }
    Throwable thrown = failure.get();
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
    if (thrown instanceof Error error) {
      throw error;
    }
    return scratches;
  }

  private void work() {
    try {
      long from = next.getAndAdd(chunkSize);
      if (from >= count) {
        return;
      }
      S scratch = newScratch.get();
      scratches.add(scratch);
      for (; from < count && failure.get() == null; from = next.getAndAdd(chunkSize)) {
        supervisor.checkCancelled();
        chunk.run(scratch, (int) from, (int) Math.min(count, from + chunkSize));
      }
    } catch (RuntimeException | Error thrown) {
      failure.compareAndSet(null, thrown);
    }
  }
}
