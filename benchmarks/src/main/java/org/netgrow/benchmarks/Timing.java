package org.netgrow.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * What one job took.
 *
 * @param quality the figure by which answers are compared
 * @param bytes how far the job raised the heap in use, or a peer's resident memory
 */
record Timing(double seconds, double quality, long bytes) {
  private static final double WARM_SECONDS = 2;
  private static final double LONG_SECONDS = 5;

  /** The wall time of work that returns its quality. */
  static Timing of(DoubleSupplier work) {
    long start = System.nanoTime();
    double quality = work.getAsDouble();
    return new Timing((System.nanoTime() - start) / 1e9, quality, 0);
  }

  static Timing ofRun(Runnable work) {
    return of(
        () -> {
          work.run();
          return 0;
        });
  }

  static Timing medianOf(List<Timing> runs) {
    return new Timing(median(runs, Timing::seconds), median(runs, Timing::quality), 0);
  }

  /**
   * Warms up, then takes the median of a few runs. A long job runs once. peers.py does the same.
   */
  static Timing median(Supplier<Timing> run) {
    long start = System.nanoTime();
    Timing first = run.get();
    if (first.seconds() >= LONG_SECONDS) {
      return first;
    }
    while (System.nanoTime() - start < WARM_SECONDS * 1e9) {
      first = run.get();
    }
    return medianOf(Stream.generate(run).limit(first.seconds() < 1 ? 5 : 3).toList());
  }

  Timing using(long peakBytes) {
    return new Timing(seconds, quality, peakBytes);
  }

  String time() {
    return seconds < 1
        ? String.format(Locale.ROOT, "%.3g ms", seconds * 1000).replace("1.00e+03", "1000")
        : String.format(Locale.ROOT, "%.3g s", seconds);
  }

  private static double median(List<Timing> runs, ToDoubleFunction<Timing> figure) {
    double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
