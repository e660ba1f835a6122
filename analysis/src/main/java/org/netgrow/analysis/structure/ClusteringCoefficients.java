package org.netgrow.analysis.structure;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.netgrow.graph.Adjacencies;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Graph;
import org.netgrow.job.Job;

/**
 * Triangles and the clustering coefficients, in O(m^1.5) time at worst. A ratio of nothing is null.
 * On a weighted graph the local coefficients and their means are Barrat's; the rest stay counts.
 *
 * @param transitiveRatio of the paths a->b->c with a != c, the share that also has a->c: the C of
 *     Moriano and Finke
 * @param transitivity 3 x triangles / connected triples, direction ignored
 * @param averageClustering the mean of {@link #local} over all nodes
 * @param averageClusteringDegree2 the same mean over the nodes with at least two neighbours
 * @param nodeTriangles the triangles at each node
 * @param degrees each node's distinct neighbours
 * @param weightedLocal each node's {@link BarratClustering}, or null if the graph has no weights
 */
public record ClusteringCoefficients(
    long triangles,
    @Nullable Double transitiveRatio,
    @Nullable Double transitivity,
    @Nullable Double averageClustering,
    @Nullable Double averageClusteringDegree2,
    long[] nodeTriangles,
    int[] degrees,
    double @Nullable [] weightedLocal) {

  private static final int CHUNK = 256;

  /** The mean local coefficient of the nodes of one degree, and of those with two neighbours. */
  public record Bin(int degree, int count, double clustering, @Nullable Double clusteringDegree2) {}

  public static ClusteringCoefficients of(Graph graph, Job job) {
    int nodes = graph.nodeCount();
    job.reserve((long) (Long.BYTES + Integer.BYTES) * nodes, "counting triangles");
    ClusteringCoefficients counts = job.scopedToFit(scope -> measure(graph, scope));
    return graph.weighted() ? counts.weightedBy(graph.undirected(job), job) : counts;
  }

  /** The (weighted) share of the pairs of a node's neighbours that are linked; 0 without pairs. */
  public double local(int node) {
    return weightedLocal == null ? local(nodeTriangles[node], degrees[node]) : weightedLocal[node];
  }

  /** Groups the local coefficients by any degree of the nodes, such as their in-degree. */
  public List<Bin> byDegree(int[] groupingDegrees) {
    int[] counts = DegreeDistribution.of(groupingDegrees).counts();
    int[] withPairs = new int[counts.length];
    double[] sums = new double[counts.length];
    for (int node = 0; node < degrees.length; node++) {
      sums[groupingDegrees[node]] += local(node);
      withPairs[groupingDegrees[node]] += degrees[node] >= 2 ? 1 : 0;
    }
    return IntStream.range(0, counts.length)
        .filter(k -> counts[k] > 0)
        .mapToObj(k -> new Bin(k, counts[k], sums[k] / counts[k], ratio(sums[k], withPairs[k])))
        .toList();
  }

  private static ClusteringCoefficients measure(Graph graph, Job job) {
    int nodes = graph.nodeCount();
    Adjacency oriented = OrientedEdges.of(graph, job);
    int longestRow = oriented.longestRow();
    job.reserve(
        (long) Long.BYTES * nodes + job.concurrency() * TriangleCounter.bytes(nodes, longestRow),
        "counting triangles");
    int[] degrees = new int[nodes];
    AtomicLong paths = new AtomicLong();
    // The degrees take one thread, so they are an extra first chunk beside the triangles.
    List<TriangleCounter> counters =
        job.forEach(
            CHUNK + nodes,
            CHUNK,
            () -> new TriangleCounter(oriented, longestRow),
            (counter, from, to) -> {
              if (from == 0) {
                paths.set(countDegreesAndPaths(oriented, degrees, job));
              } else {
                counter.count(from - CHUNK, to - CHUNK);
              }
            });
    long[] nodeTriangles = new long[nodes];
    long transitiveTriples = 0;
    for (TriangleCounter counter : counters) {
      transitiveTriples += counter.transitiveTriples;
      for (int node = 0; node < nodes; node++) {
        nodeTriangles[node] += counter.triangles[node];
      }
    }
    long corners = 0;
    long triples = 0;
    int withPairs = 0;
    long[] cornersByDegree = new long[Arrays.stream(degrees).max().orElse(0) + 1];
    for (int node = 0; node < nodes; node++) {
      corners += nodeTriangles[node];
      triples += pairs(degrees[node]);
      withPairs += degrees[node] >= 2 ? 1 : 0;
      cornersByDegree[degrees[node]] += nodeTriangles[node];
    }
    // Summed by degree, the mean is the same to the last bit in any order of the nodes.
    double localSum = 0;
    for (int degree = 0; degree < cornersByDegree.length; degree++) {
      localSum += local(cornersByDegree[degree], degree);
    }
    return new ClusteringCoefficients(
        corners / 3,
        graph.directed() ? ratio((double) transitiveTriples, paths.get()) : null,
        ratio((double) corners, triples),
        ratio(localSum, nodes),
        ratio(localSum, withPairs),
        nodeTriangles,
        degrees,
        null);
  }

  private ClusteringCoefficients weightedBy(Adjacency edges, Job job) {
    job.reserve((long) Double.BYTES * degrees.length, "counting triangles");
    double[] local =
        job.scopedToFit(
            scope -> BarratClustering.of(Adjacencies.withModerateWeights(edges, scope), scope));
    double sum = Arrays.stream(local).sum();
    return new ClusteringCoefficients(
        triangles,
        transitiveRatio,
        transitivity,
        ratio(sum, degrees.length),
        ratio(sum, Arrays.stream(degrees).filter(degree -> degree >= 2).count()),
        nodeTriangles,
        degrees,
        local);
  }

  /** Fills in the degrees, and returns the number of paths a->b->c with a != c. */
  private static long countDegreesAndPaths(Adjacency oriented, int[] degrees, Job job) {
    // Each holds a node's in-degree above its out-degree, so that an edge costs one random write.
    long[] inOut = new long[oriented.nodeCount()];
    long[] own = {0, 1, 1L << 32, (1L << 32) + 1};
    int[] entries = oriented.targets();
    long backtracks = 0;
    for (int node = 0; node < degrees.length; node++) {
      if (node % Job.CHUNK == 0) {
        job.checkCancelled();
      }
      long sum = 0;
      for (int i = oriented.start(node), end = oriented.end(node); i < end; i++) {
        int directions = entries[i] & OrientedEdges.DIRECTIONS;
        sum += own[directions];
        inOut[entries[i] >> 2] += Long.rotateLeft(own[directions], 32);
        if (directions == OrientedEdges.DIRECTIONS) {
          backtracks += 2;
          degrees[node]--;
          degrees[entries[i] >> 2]--;
        }
      }
      inOut[node] += sum;
    }
    long paths = 0;
    for (int node = 0; node < degrees.length; node++) {
      int in = (int) (inOut[node] >> 32);
      int out = (int) inOut[node];
      degrees[node] += in + out;
      paths += (long) in * out;
    }
    return paths - backtracks;
  }

  private static double local(long triangles, int degree) {
    return degree < 2 ? 0 : (double) triangles / pairs(degree);
  }

  private static long pairs(long degree) {
    return degree * (degree - 1) / 2;
  }

  private static @Nullable Double ratio(double part, long whole) {
    return whole == 0 ? null : part / whole;
  }
}
