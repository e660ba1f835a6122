package org.netgrow.graph;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.netgrow.job.Job;

/** Writes relationships in batches, on several threads that never touch the same node at once. */
public final class LinkBatches {
  /** Each lane of each round is at least one transaction, which a small network would notice. */
  private static final int FEWEST_IN_PARALLEL = 20_000;

  private final int batchSize;
  private final Writer writer;
  private final LongConsumer progress;
  private final AtomicLong written = new AtomicLong();
  private volatile boolean failed;

  /** Gives the relationships, one after the other. */
  public interface Source {
    /**
     * Puts the next one's source at {@code pairs[at]}, and its target after it.
     *
     * @return any number, which the writer gets as the relationship's tag
     */
    int next(int[] pairs, int at);
  }

  /** Writes one batch. Several threads call it at once. */
  public interface Writer {
    void write(int[] sources, int[] targets, int[] tags);
  }

  /** Takes a batch's size, what writes one, and what is told how many relationships are written. */
  public LinkBatches(int batchSize, Writer writer, LongConsumer progress) {
    this.batchSize = batchSize;
    this.writer = writer;
    this.progress = progress;
  }

  /** The heap that writing takes. */
  public static long bytes(long nodes, long relationships) {
    return DisjointRounds.bytes(nodes, relationships);
  }

  public void write(Source source, long total, Job job) {
    int writers = total < FEWEST_IN_PARALLEL ? 1 : job.concurrency();
    for (long from = 0; from < total; from += DisjointRounds.WINDOW) {
      int[] pairs = new int[2 * (int) Math.min(DisjointRounds.WINDOW, total - from)];
      int[] tags = new int[pairs.length / 2];
      for (int place = 0; place < tags.length; place++) {
        tags[place] = source.next(pairs, 2 * place);
      }
      for (List<int[]> lanes : DisjointRounds.of(pairs, writers)) {
        job.forEach(lanes.size(), 1, (lane, next) -> writeLane(lanes.get(lane), pairs, tags));
      }
    }
  }

  private void writeLane(int[] places, int[] pairs, int[] allTags) {
    for (int from = 0; from < places.length && !failed; from += batchSize) {
      int[] sources = new int[Math.min(batchSize, places.length - from)];
      int[] tags = new int[sources.length];
      int[] targets = new int[sources.length];
      for (int i = 0; i < sources.length; i++) {
        int place = places[from + i];
        sources[i] = pairs[2 * place];
        targets[i] = pairs[2 * place + 1];
        tags[i] = allTags[place];
      }
      try {
        writer.write(sources, targets, tags);
      } catch (RuntimeException failure) {
        failed = true;
        throw failure;
      }
      progress.accept(written.addAndGet(sources.length));
    }
  }
}
