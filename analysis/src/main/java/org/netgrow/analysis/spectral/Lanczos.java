package org.netgrow.analysis.spectral;

import org.netgrow.job.Job;

/**
 * The greatest eigenvalue's eigenvector of a symmetric matrix, by Lanczos iteration. Where that
 * eigenvalue is repeated, the result is the start's projection on its eigenspace, as in power
 * iteration. It never restarts, which would slow it where eigenvalues lie close.
 */
public final class Lanczos {
  /** The basis vectors that are kept. Later ones take turns in three more, and are made twice. */
  private static final int LEAST_KEPT = 32;

  /** More are kept while they take no more than this together. */
  private static final int KEPT_BYTES = 16 << 20;

  /** A symmetric matrix, known by its products. */
  public interface Operator {
    void multiply(double[] vector, double[] product);
  }

  /** A vector of unit length, and the size of the basis that it took. */
  public record Eigenvector(double[] vector, int steps, boolean converged) {}

  private final Operator matrix;
  private final Job job;
  private final int kept;
  private final double[][] basis;
  private final TridiagonalMatrix projection = new TridiagonalMatrix();

  private Lanczos(Operator matrix, double[] start, int mostSteps, Job job) {
    kept =
        Math.max(
            LEAST_KEPT, Math.min(mostSteps, KEPT_BYTES / Double.BYTES / Math.max(1, start.length)));
    basis = new double[kept + 3][];
    this.matrix = matrix;
    this.job = job;
    normalise(start);
    basis[0] = start;
  }

  /**
   * Improves {@code start}, which is not zero, in place.
   *
   * @param tolerance the greatest length of the residual, as a share of the matrix's norm
   */
  public static Eigenvector top(
      Operator matrix, double[] start, double tolerance, int mostSteps, Job job) {
    return job.scoped(
        scope -> new Lanczos(matrix, start, mostSteps, scope).converge(tolerance, mostSteps));
  }

  /** Scales a vector to unit length unless it is zero, and returns the length that it had. */
  public static double normalise(double[] vector) {
    double length = Math.sqrt(dot(vector, vector));
    if (length > 0) {
      scale(vector, 1 / length);
    }
    return length;
  }

  private Eigenvector converge(double tolerance, int mostSteps) {
    for (int steps = 1, nextCheck = 1; ; steps++) {
      Row row = extend(steps);
      projection.add(row.diagonal(), row.coupling());
      // Past an exhausted space the basis is noise, so a small coupling is checked at once.
      if (steps == nextCheck || steps == mostSteps || row.coupling() < 1e-4 * projection.scale()) {
        double[] weights = projection.leadingEigenvector();
        boolean converged = row.coupling() * weights[steps - 1] <= tolerance * projection.scale();
        if (converged || steps == mostSteps) {
          return new Eigenvector(combine(weights), steps, converged);
        }
        nextCheck = steps + 1 + steps / 16;
      }
    }
  }

  private double[] combine(double[] weights) {
    double[] vector = basis[0];
    scale(vector, weights[0]);
    for (int i = 1; i < weights.length; i++) {
      if (i >= kept) {
        extend(i);
      }
      add(vector, weights[i], basis[slot(i)]);
    }
    normalise(vector);
    return vector;
  }

  private record Row(double diagonal, double coupling) {}

  /** One step of the three-term recurrence, which makes the basis vector of this index. */
  private Row extend(int index) {
    job.checkCancelled();
    double[] last = basis[slot(index - 1)];
    if (basis[slot(index)] == null) {
      job.reserve((long) Double.BYTES * last.length, "an eigenvector");
      basis[slot(index)] = new double[last.length];
    }
    double[] next = basis[slot(index)];
    matrix.multiply(last, next);
    if (index > 1) {
      add(next, -projection.coupling(index - 2), basis[slot(index - 2)]);
    }
    double diagonal = dot(next, last);
    add(next, -diagonal, last);
    return new Row(diagonal, normalise(next));
  }

  private int slot(int index) {
    return index < kept ? index : kept + index % 3;
  }

  /** Four sums do not wait for one another, as the additions to a single one would. */
  public static double dot(double[] a, double[] b) {
    double first = 0;
    double second = 0;
    double third = 0;
    double fourth = 0;
    int i = 0;
    for (; i < a.length - 3; i += 4) {
      first += a[i] * b[i];
      second += a[i + 1] * b[i + 1];
      third += a[i + 2] * b[i + 2];
      fourth += a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      first += a[i] * b[i];
    }
    return (first + second) + (third + fourth);
  }

  private static void add(double[] sum, double factor, double[] vector) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }

  private static void scale(double[] vector, double factor) {
    for (int i = 0; i < vector.length; i++) {
      vector[i] *= factor;
    }
  }
}
