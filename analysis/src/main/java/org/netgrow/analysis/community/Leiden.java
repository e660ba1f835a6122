package org.netgrow.analysis.community;

import java.util.Optional;
import org.netgrow.analysis.structure.Modularity;
import org.netgrow.config.Config;
import org.netgrow.config.Key;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Graph;
import org.netgrow.graph.Partition;
import org.netgrow.job.Job;
import org.netgrow.job.Seeds;

/**
 * The Leiden method (Traag, Waltman and van Eck, Scientific Reports 9, 5233, 2019) for modularity,
 * weighted if the graph is, with greedy refinement in random order. Every community is connected.
 * An iteration takes time close to linear in the edges, and starts from the result of the one
 * before. It ends by moving single nodes again, now among the large communities.
 */
public final class Leiden {
  static final Key<Integer> ITERATIONS =
      Key.integer("iterations", 1, 1000)
          .describedAs(
              "For Leiden. The default is from 1 to 10, and falls with the size of the network.");

  static final String PURPOSE = "Leiden's communities";

  /** The default is as many iterations as get through this many edges, from 1 to 10. */
  private static final int EDGE_BUDGET = 400_000;

  /** The sweeps on a level that is visited once. What they leave undone, later ones make up. */
  private static final int SWEEPS = 2;

  /**
   * The first level with at most a third of the entries is itself iterated, up to so often. That is
   * where the large communities take shape, and it gains more than iterating the whole.
   */
  private static final int COARSE_ITERATIONS = 4;

  /** A coarse iteration that adds less modularity is the last. */
  private static final double LEAST_GAIN = 1e-4;

  /** The entries of a large level. */
  private static final int LARGE = 1 << 20;

  /**
   * Below this modularity communities are faint. Levels then hardly shrink, so that each is dear,
   * and moving single nodes gains more than refining or iterating does.
   */
  private static final double FAINT = 0.3;

  /** Faint communities with fewer nodes than this on average are small enough to be parts. */
  private static final int SMALL = 8;

  private final LeidenLevel base;
  private final double totalVolume;
  private final double penalty;
  private final LeidenOrder.Source orders;
  private final NeighborWeightsPool tallies;

  /** Each level is built from the one below, so two take turns. */
  private final LeidenAggregation[] aggregations;

  private final Job job;

  /** The modularity that all moves so far have added. Batches overstate it a little. */
  private double gained;

  private Leiden(
      LeidenLevel base, double penalty, double totalVolume, LeidenOrder.Source orders, Job job) {
    this.base = base;
    this.penalty = penalty;
    this.totalVolume = totalVolume;
    this.orders = orders;
    this.job = job;
    tallies = new NeighborWeightsPool(base, job);
    aggregations = new LeidenAggregation[] {new LeidenAggregation(), new LeidenAggregation()};
  }

  /** The communities of the simple undirected graph, at resolution 1. */
  public static Partition of(Graph graph, long seed, Job job) {
    return of(graph, 1, seed, job);
  }

  /** The communities of the simple undirected graph. A higher resolution gives smaller ones. */
  public static Partition of(Graph graph, double resolution, long seed, Job job) {
    return new Settings(resolution, Optional.empty(), seed, true).detect(graph, job);
  }

  /**
   * The communities of edges that stand in both their rows, after so many iterations in a wholly
   * random order. An order by size would lean all the runs of a consensus the same way.
   */
  static Partition of(Adjacency edges, int iterations, long seed, Job job) {
    Settings settings = new Settings(1, Optional.of(iterations), seed, false);
    return job.scopedToFit(scope -> settings.detect(edges, scope));
  }

  static CommunityMethod from(Config config) {
    return new Settings(
        config.get(Modularity.RESOLUTION), config.find(ITERATIONS), config.get(Config.SEED), true);
  }

  private record Settings(
      double resolution, Optional<Integer> iterations, long seed, boolean bySize)
      implements CommunityMethod {

    @Override
    public Partition detect(Graph graph, Job job) {
      Adjacency edges = graph.undirected(job);
      return job.scopedToFit(scope -> detect(edges, scope));
    }

    @Override
    public boolean usesWeights() {
      return true;
    }

    private Partition detect(Adjacency edges, Job job) {
      int nodes = edges.nodeCount();
      job.reserve(112L * nodes + 22L * edges.size(), PURPOSE);
      LeidenLevel base = LeidenLevel.of(edges, job);
      long forLongs = base.volumes().wide() ? 40L * nodes + 11L * base.size() : 0;
      job.reserve(forLongs + job.concurrency() * NeighborWeights.bytes(base), PURPOSE);
      double total = Math.max(1, base.totalVolume());
      Leiden leiden =
          new Leiden(
              base,
              resolution / total,
              total,
              new LeidenOrder.Source(Seeds.random(seed), bySize),
              job);
      return Partition.of(leiden.iterate(iterations));
    }
  }

  private int[] iterate(Optional<Integer> asked) {
    int[] communities = NodeLabels.singletons(base.nodeCount());
    int count = asked.orElseGet(this::defaultIterations);
    LeidenOrder order;
    int done = 0;
    do {
      job.progress("Leiden", done, count);
      order = orders.of(base);
      communities = improve(base, communities, order, 0, false);
      addGain(moving(base, communities, order).polish(faint(base) ? 1 : Integer.MAX_VALUE));
      count = asked.orElseGet(this::defaultIterations);
    } while (++done < count);
    job.progress("Leiden", done, count);
    // Moves may have cut a community in two, or made two worth merging.
    LeidenParts pieces = LeidenParts.connected(base, communities, job);
    LeidenLevel top = aggregations[0].of(base, pieces, order.nodes(), tallies);
    return pieces.project(improve(top, pieces.communities(), orders.of(top), 1, true));
  }

  private int defaultIterations() {
    int least = base.size() >= LARGE && !faint(base) ? 2 : 1;
    return Math.max(least, Math.min(10, EDGE_BUDGET / (1 + base.size() / 2)));
  }

  /**
   * Moves, refines and aggregates until no parts merge.
   *
   * @param thorough whether to take no short cut. The communities returned are then connected, and
   *     no two gain by merging
   */
  private int[] improve(
      LeidenLevel level, int[] communities, LeidenOrder order, int height, boolean thorough) {
    int linked = order.nodes().length;
    int found = move(level, communities, order, thorough);
    LeidenParts parts =
        !thorough && faint(level) && found > linked / SMALL
            ? LeidenParts.undivided(level, communities)
            : LeidenRefinement.of(level, communities, order.nodes(), penalty, tallies, job);
    if (parts.count() == linked) {
      return NodeLabels.singletons(level.nodeCount());
    }
    LeidenLevel next = aggregations[height % 2].of(level, parts, order.nodes(), tallies);
    return parts.project(
        thorough || faint(next) || next.size() > base.size() / 3
            ? improve(next, parts.communities(), orders.of(next), height + 1, thorough)
            : iterateCoarse(next, parts.communities()));
  }

  /** Moves nodes, and returns how many communities with edges there are then. */
  private int move(LeidenLevel level, int[] communities, LeidenOrder order, boolean thorough) {
    LeidenLocalMoving moving = moving(level, communities, order);
    // Whether the base level is faint shows only after its own sweeps.
    int sweeps = level.nodeCount() < base.nodeCount() && faint(level) ? 1 : SWEEPS;
    addGain(moving.run(thorough ? Integer.MAX_VALUE : sweeps));
    if (!thorough && level.size() >= LARGE && !faint(level)) {
      addGain(moving.run(SWEEPS));
    }
    return moving.communityCount();
  }

  private int[] iterateCoarse(LeidenLevel level, int[] start) {
    Leiden coarse = new Leiden(level, penalty, totalVolume, orders, job);
    int[] communities = start;
    for (int iteration = 0; iteration < COARSE_ITERATIONS; iteration++) {
      coarse.gained = 0;
      communities = coarse.improve(level, communities, orders.of(level), 0, true);
      gained += coarse.gained;
      if (coarse.gained < LEAST_GAIN) {
        break;
      }
    }
    return communities;
  }

  private boolean faint(LeidenLevel level) {
    return level.size() >= LARGE && gained < FAINT;
  }

  private LeidenLocalMoving moving(LeidenLevel level, int[] communities, LeidenOrder order) {
    return new LeidenLocalMoving(level, communities, order, penalty, tallies, job);
  }

  private void addGain(double weight) {
    gained += 2 * weight / totalVolume;
  }
}
