package org.netgrow.analysis.community;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.netgrow.analysis.spectral.Lanczos;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Subgraph;
import org.netgrow.job.Job;

/**
 * The modularity matrix of one community: A(i, j) - resolution * k(i) k(j) / 2m, with each row's
 * sum taken off the diagonal. The degrees k are those in the whole graph. It is never stored.
 *
 * <p>A constant is taken off every entry. That changes only the eigenvalue of (1, .., 1), which
 * divides nothing, from 0 to below the mean of the others.
 */
final class ModularityMatrix implements Lanczos.Operator {
  /** Fewer entries than this are multiplied sooner than a second thread starts. */
  private static final int ENTRIES_PER_CHUNK = 1 << 16;

  /** With fewer entries in the average row, a loop over each row costs more than its additions. */
  private static final int SHORT_ROWS = 6;

  private final Adjacency edges;

  /** Where rows are short, the two ends of each edge in turn. */
  private final int @Nullable [] ends;

  private final double[] ones;
  private final double[] degrees;
  private final double[] rowSums;
  private final double penalty;
  private final double constant;
  private final Job job;

  ModularityMatrix(Subgraph community, Adjacency whole, double resolution, Job job) {
    this.job = job;
    edges = community.graph().links();
    ends = edges.size() < (long) SHORT_ROWS * edges.nodeCount() ? endsOf(edges) : null;
    ones = new double[edges.nodeCount()];
    Arrays.fill(ones, 1);
    penalty = resolution / whole.size();
    degrees = Arrays.stream(community.nodes()).mapToDouble(whole::degree).toArray();
    double volume = Arrays.stream(degrees).sum();
    rowSums = new double[degrees.length];
    Arrays.setAll(rowSums, node -> edges.degree(node) - penalty * degrees[node] * volume);
    double trace =
        -Arrays.stream(rowSums).sum() - penalty * Arrays.stream(degrees).map(k -> k * k).sum();
    constant = (1 + 2 * Math.abs(trace) / (degrees.length - 1)) / degrees.length;
  }

  private static int[] endsOf(Adjacency edges) {
    int[] ends = new int[edges.size()];
    for (int node = 0, count = 0; node < edges.nodeCount(); node++) {
      for (int i = edges.start(node); i < edges.end(node) && edges.targets()[i] < node; i++) {
        ends[count++] = node;
        ends[count++] = edges.targets()[i];
      }
    }
    return ends;
  }

  @Override
  public void multiply(double[] vector, double[] product) {
    double offset = constant * Lanczos.dot(ones, vector);
    double expected = penalty * Lanczos.dot(degrees, vector);
    for (int node = 0; node < product.length; node++) {
      product[node] = -offset - expected * degrees[node] - rowSums[node] * vector[node];
    }
    if (ends != null) {
      addEdges(ends, vector, product);
    } else {
      int chunkSize = 1 + degrees.length / (1 + edges.size() / ENTRIES_PER_CHUNK);
      job.forEach(degrees.length, chunkSize, (from, to) -> addRows(vector, product, from, to));
    }
  }

  private static void addEdges(int[] ends, double[] vector, double[] product) {
    for (int i = 0; i < ends.length; i += 2) {
      product[ends[i]] += vector[ends[i + 1]];
      product[ends[i + 1]] += vector[ends[i]];
    }
  }

  private void addRows(double[] vector, double[] product, int from, int to) {
    int[] targets = edges.targets();
    for (int node = from; node < to; node++) {
      double sum = product[node];
      for (int i = edges.start(node), end = edges.end(node); i < end; i++) {
        sum += vector[targets[i]];
      }
      product[node] = sum;
    }
  }
}
