package org.netgrow.analysis.compare;

import static org.netgrow.analysis.structure.DegreeDirection.BOTH;
import static org.netgrow.analysis.structure.DegreeDirection.IN;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.netgrow.analysis.community.Leiden;
import org.netgrow.analysis.mechanism.Mechanism;
import org.netgrow.analysis.mechanism.MechanismShares;
import org.netgrow.analysis.structure.ClusteringCoefficients;
import org.netgrow.analysis.structure.DeepestCore;
import org.netgrow.analysis.structure.DegreeDirection;
import org.netgrow.analysis.structure.DegreeDistribution;
import org.netgrow.analysis.structure.EdgeShares;
import org.netgrow.analysis.structure.MeanDistance;
import org.netgrow.analysis.structure.Modularity;
import org.netgrow.analysis.structure.SpectralRadius;
import org.netgrow.analysis.structure.StrongestCoCitation;
import org.netgrow.analysis.structure.TwoStepReach;
import org.netgrow.config.Config;
import org.netgrow.generator.model.GrownNetwork;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.ConnectedComponents;
import org.netgrow.graph.Graph;
import org.netgrow.graph.Network;
import org.netgrow.graph.Partition;
import org.netgrow.graph.Timeline;
import org.netgrow.job.Job;

/** The statistics of one graph. What several of them need is computed once, on first use. */
final class GraphStatistics {
  /** The seed of {@code netgrow.communities}, so that both report the same modularity. */
  private static final long LEIDEN_SEED = Config.of(null).get(Config.SEED);

  /** The slow statistics that cannot use more than one thread, the slowest first. */
  private static final List<Statistic> ON_ONE_THREAD =
      List.of(
          Statistic.LOCAL_BRIDGE_SHARE,
          Statistic.MEAN_DISTANCE,
          Statistic.TWO_STEP_REACH,
          Statistic.STRONGEST_CO_CITATION,
          Statistic.DEEPEST_CORE);

  private final Graph graph;
  private final @Nullable Timeline timeline;
  private final Supplier<YearScale> years;
  private final Job job;
  private @Nullable Partition communities;
  private @Nullable Partition components;
  private @Nullable ClusteringCoefficients clustering;
  private final Map<DegreeDirection, int[]> degreeCounts = new EnumMap<>(DegreeDirection.class);

  GraphStatistics(Graph graph, @Nullable Timeline timeline, Supplier<YearScale> years, Job job) {
    this.graph = graph;
    this.timeline = timeline;
    this.years = years;
    this.job = job;
  }

  /** The values of those statistics that are defined, and are no distances. */
  Map<Statistic, Double> values(Collection<Statistic> statistics) {
    Map<Statistic, Double> values = new EnumMap<>(Statistic.class);
    if (graph.nodeCount() > 0) {
      measureSideBySide(ON_ONE_THREAD.stream().filter(statistics::contains).toList(), values);
      statistics.forEach(statistic -> values.computeIfAbsent(statistic, this::value));
    }
    return values;
  }

  private void measureSideBySide(List<Statistic> statistics, Map<Statistic, Double> values) {
    if (statistics.size() < 2) {
      return;
    }
    // The views outlive the runs, so their memory is reserved here.
    graph.undirected(job);
    List<Map<Statistic, Double>> measured =
        job.runs(
            "measuring the network",
            statistics.size(),
            (index, scope) ->
                new GraphStatistics(graph, timeline, years, scope)
                    .values(List.of(statistics.get(index))));
    measured.forEach(values::putAll);
  }

  /** The degrees that a distance is about, or null if there are none. */
  @Nullable EmpiricalDistribution degrees(Statistic distance) {
    boolean in = distance == Statistic.IN_DEGREE_KS;
    return graph.nodeCount() == 0 || (in && !graph.directed())
        ? null
        : EmpiricalDistribution.of(counts(in ? IN : BOTH), degree -> degree);
  }

  private @Nullable Double value(Statistic statistic) {
    double nodes = graph.nodeCount();
    boolean directed = graph.directed();
    return switch (statistic) {
      case TRANSITIVE_RATIO -> clustering().transitiveRatio();
      case TRANSITIVITY -> clustering().transitivity();
      case AVERAGE_CLUSTERING -> clustering().averageClustering();
      case MODULARITY -> Modularity.of(graph, communities(), 1, job);
      case MEAN_IN_DEGREE -> directed ? graph.out(job).size() / nodes : null;
      case IN_DEGREE_SD -> directed ? degreeSd(IN, graph.out(job)) : null;
      case UNCITED_SHARE -> directed ? counts(IN)[0] / nodes : null;
      case MAX_IN_DEGREE -> directed ? counts(IN).length - 1.0 : null;
      case MEAN_DEGREE -> graph.undirected(job).size() / nodes;
      case ISOLATED_SHARE -> counts(BOTH)[0] / nodes;
      case ASSORTATIVITY -> assortativity();
      case DEGREE_SD -> degreeSd(BOTH, graph.undirected(job));
      case DEEPEST_CORE -> ofEdges((edges, scope) -> (double) DeepestCore.of(edges, scope));
      case STRONGEST_CO_CITATION ->
          directed
              ? ofEdges((edges, scope) -> (double) StrongestCoCitation.of(graph, scope))
              : null;
      case LARGEST_COMMUNITY -> (double) communities().sizes()[0];
      case COMMUNITY_YEAR_SD ->
          timeline == null ? null : years.get().spread(communities(), timeline);
      case PREFERENTIAL_SHARE -> directed && timeline != null ? preferentialShare(timeline) : null;
      case LARGEST_COMPONENT_SHARE -> components().sizes()[0] / nodes;
      case MEAN_DISTANCE -> ofEdges((edges, scope) -> MeanDistance.of(edges, components(), scope));
      case TWO_STEP_REACH -> ofEdges((edges, scope) -> TwoStepReach.of(graph.out(job), scope));
      case LOCAL_BRIDGE_SHARE -> ofEdges(EdgeShares::localBridges);
      case RICH_CLUB_SHARE ->
          ofEdges((edges, scope) -> EdgeShares.richClub(edges, counts(BOTH), scope));
      case SPECTRAL_RADIUS -> ofEdges(SpectralRadius::of);
      case IN_DEGREE_KS, DEGREE_KS, CITATION_AGE_KS -> null;
    };
  }

  /** A measure that needs an edge, and whose memory is free again afterwards. */
  private @Nullable Double ofEdges(BiFunction<Adjacency, Job, Double> measure) {
    Adjacency edges = graph.undirected(job);
    return edges.size() == 0 ? null : job.scoped(scope -> measure.apply(edges, scope));
  }

  private Partition communities() {
    if (communities == null) {
      communities = Leiden.of(graph, LEIDEN_SEED, job);
    }
    return communities;
  }

  private Partition components() {
    if (components == null) {
      components = ConnectedComponents.of(graph, job);
    }
    return components;
  }

  /** As {@code netgrow.mechanisms} gives it, which needs a citation to an earlier node. */
  private @Nullable Double preferentialShare(Timeline times) {
    Adjacency out = graph.out(job);
    boolean ordered =
        Arrays.stream(times.order())
            .anyMatch(
                node ->
                    Arrays.stream(out.targets(), out.start(node), out.end(node))
                        .anyMatch(cited -> times.isDated(cited) && times.age(node, cited) > 0));
    if (!ordered) {
      return null;
    }
    Network network = new GrownNetwork(graph, Map.of(), false, times);
    MechanismShares.Parameters usual = MechanismShares.Parameters.read(Config.of(null));
    return job.scoped(scope -> MechanismShares.of(network, usual, scope)).shares().stream()
        .filter(share -> share.mechanism() == Mechanism.PREFERENTIAL)
        .findAny()
        .orElseThrow()
        .share();
  }

  private ClusteringCoefficients clustering() {
    if (clustering == null) {
      clustering = ClusteringCoefficients.of(graph, job);
    }
    return clustering;
  }

  private int[] counts(DegreeDirection direction) {
    return degreeCounts.computeIfAbsent(
        direction, key -> DegreeDistribution.of(key.degrees(graph, job)).counts());
  }

  /** The standard deviation of the population of nodes. */
  private double degreeSd(DegreeDirection direction, Adjacency links) {
    int[] counts = counts(direction);
    double mean = (double) links.size() / graph.nodeCount();
    double squares =
        IntStream.range(0, counts.length)
            .mapToDouble(degree -> counts[degree] * (degree - mean) * (degree - mean))
            .reduce(0, Double::sum);
    return Math.sqrt(squares / graph.nodeCount());
  }

  /** Pearson's correlation of the degrees at the two ends of an edge (Newman, 2002). */
  private @Nullable Double assortativity() {
    Adjacency edges = graph.undirected(job);
    int[] counts = counts(BOTH);
    double mean = sumOverEnds(counts, degree -> degree) / edges.size();
    double variance = sumOverEnds(counts, degree -> (degree - mean) * (degree - mean));
    double covariance =
        job.sum(
            edges.nodeCount(),
            (from, to) -> {
              double sum = 0;
              for (int node = from; node < to; node++) {
                long others = 0;
                for (int i = edges.start(node), end = edges.end(node); i < end; i++) {
                  others += edges.degree(edges.targets()[i]);
                }
                sum += (edges.degree(node) - mean) * (others - mean * edges.degree(node));
              }
              return sum;
            });
    return variance > 0 ? covariance / variance : null;
  }

  /** Adds up a function of the degree over both ends of every edge. */
  private static double sumOverEnds(int[] counts, IntToDoubleFunction ofDegree) {
    return IntStream.range(0, counts.length)
        .mapToDouble(degree -> (double) counts[degree] * degree * ofDegree.applyAsDouble(degree))
        .reduce(0, Double::sum);
  }
}
