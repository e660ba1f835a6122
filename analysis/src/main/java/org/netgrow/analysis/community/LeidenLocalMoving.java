package org.netgrow.analysis.community;

import java.util.Arrays;
import org.netgrow.job.Job;

/**
 * Leiden's first phase: moves single nodes to the community where modularity gains most.
 *
 * <p>On a large level the nodes of a batch choose side by side, from the state before the batch,
 * and then move in order if that still pays. Batches depend on the level alone, not on threads.
 */
final class LeidenLocalMoving {
  /** A level with fewer entries moves each node before the next one chooses. */
  private static final int LEAST_FOR_BATCHES = 1 << 16;

  private static final int CHUNKS_PER_BATCH = 8;

  /** Moving ends with a sweep that adds less than this share to the gain so far. */
  private static final double LEAST_SHARE = 0.02;

  /** Where the nodes that moved have more than one in so many entries, all nodes are revisited. */
  private static final int MANY_MOVERS = 5;

  private static final int LENIENT_SWEEPS = 3;

  /** The loss that a lenient move may make, as a share of the mean weight of the node's edges. */
  private static final double LENIENCE = 0.5;

  /** A node that gains by joining no community may still gain by leaving its own. */
  private static final int NEW_COMMUNITY = NeighborWeights.NONE;

  private final LeidenLevel level;
  private final int[] communities;
  private final LeidenOrder order;
  private final double penalty;
  private final NeighborWeightsPool tallies;
  private final Job job;
  private final WholeNumbers volumes;
  private final int[] vacant;
  private int vacantCount;

  /** The moves that each chunk proposes, from its first place in the order on. */
  private final int[] proposers;

  private final int[] choices;

  /** How much more weight a proposer has in its choice than in its own community. */
  private final WholeNumbers extraWeights;

  private final int[] proposalEnds;

  /**
   * The weight by which each node's community leads the next best. If negative, it is revisited.
   */
  private final float[] leads;

  private final int[] movers;
  private int moverCount;

  private boolean lenient;

  /**
   * Works on {@code communities} in place.
   *
   * @param penalty resolution / 2m, the weight expected between two units of volume
   */
  LeidenLocalMoving(
      LeidenLevel level,
      int[] communities,
      LeidenOrder order,
      double penalty,
      NeighborWeightsPool tallies,
      Job job) {
    this.level = level;
    this.communities = communities;
    this.order = order;
    this.penalty = penalty;
    this.tallies = tallies;
    this.job = job;
    int nodes = level.nodeCount();
    volumes = level.volumes().blank(nodes);
    vacant = new int[nodes];
    proposers = new int[nodes];
    choices = new int[nodes];
    extraWeights = volumes.blank(nodes);
    proposalEnds = new int[order.chunkCount()];
    leads = new float[nodes];
    Arrays.fill(leads, -1);
    movers = new int[nodes];
    for (int node = 0; node < nodes; node++) {
      volumes.add(communities[node], level.volumes().get(node));
    }
    for (int community = 0; community < nodes; community++) {
      if (volumes.get(community) == 0) {
        vacant[vacantCount++] = community;
      }
    }
  }

  /**
   * Sweeps over the nodes until a sweep gains little, but at most so often. Returns the gain in
   * weight.
   */
  double run(int mostSweeps) {
    double total = 0;
    for (int sweep = 0; sweep < mostSweeps; sweep++) {
      double gain = sweep();
      total += gain;
      if (gain <= total * LEAST_SHARE) {
        break;
      }
    }
    return total;
  }

  /**
   * Like {@link #run} on the base level, after some sweeps in which nodes also change sides where
   * that is about even. Such a move often lets a neighbour gain. If all that loses, it is undone.
   */
  double polish(int mostSweeps) {
    int[] before = communities.clone();
    double gain = 0;
    lenient = true;
    for (int sweep = 0; sweep < LENIENT_SWEEPS; sweep++) {
      gain += sweep();
    }
    lenient = false;
    gain += run(mostSweeps);
    if (gain < 0) {
      System.arraycopy(before, 0, communities, 0, before.length);
    }
    return Math.max(0, gain);
  }

  /** The communities that have edges. */
  int communityCount() {
    return level.nodeCount() - vacantCount;
  }

  private double sweep() {
    lowerLeadsAroundMovers();
    return level.size() >= LEAST_FOR_BATCHES ? sweepInBatches() : sweepInTurn();
  }

  private double sweepInTurn() {
    job.checkCancelled();
    NeighborWeights tally = tallies.first();
    double gain = 0;
    for (int node : order.nodes()) {
      if (leads[node] < 0 && propose(node, 0, tally)) {
        gain += move(0);
      }
    }
    return gain;
  }

  private double sweepInBatches() {
    double gain = 0;
    for (int start = 0; start < order.chunkCount(); start += CHUNKS_PER_BATCH) {
      int first = start;
      int count = Math.min(CHUNKS_PER_BATCH, order.chunkCount() - first);
      tallies.forEach(count, 1, (tally, chunk, next) -> proposeAll(first + chunk, tally));
      for (int chunk = first; chunk < first + count; chunk++) {
        for (int place = order.chunks()[chunk]; place < proposalEnds[chunk]; place++) {
          gain += move(place);
        }
      }
    }
    return gain;
  }

  private void proposeAll(int chunk, NeighborWeights tally) {
    int first = order.chunks()[chunk];
    int end = first;
    for (int place = first; place < order.chunks()[chunk + 1]; place++) {
      int node = order.nodes()[place];
      proposers[end] = node;
      end += Float.floatToRawIntBits(leads[node]) >>> 31;
    }
    int proposed = first;
    for (int place = first, fetched = first; place < end; place++) {
      if (place == fetched) {
        fetched = tally.prefetch(level, proposers, place, end);
      }
      proposed += propose(proposers[place], proposed, tally) ? 1 : 0;
    }
    proposalEnds[chunk] = proposed;
  }

  /** Writes a node's best move at this place, and returns whether it is worth making. */
  private boolean propose(int node, int place, NeighborWeights tally) {
    int own = communities[node];
    long volume = level.volumes().get(node);
    double cost = penalty * volume;
    tally.addEdges(level, node, communities);
    long ownWeight = tally.take(own);
    double stay = ownWeight - cost * (volumes.get(own) - volume);
    int best = tally.takeBest(cost, volumes);
    double leave = best == NEW_COMMUNITY ? 0 : tally.bestWeight() - cost * volumes.get(best);
    double lead = stay - leave - allowedLoss(node, best);
    leads[node] = (float) lead;
    proposers[place] = node;
    choices[place] = best;
    extraWeights.set(place, tally.bestWeight() - ownWeight);
    return lead < 0;
  }

  private double allowedLoss(int node, int choice) {
    return lenient && choice != NEW_COMMUNITY
        ? LENIENCE * level.volumes().get(node) / level.degree(node)
        : 0;
  }

  /** Makes a proposed move if it pays at the present volumes, and returns the gain in weight. */
  private double move(int place) {
    int node = proposers[place];
    int own = communities[node];
    int choice = choices[place];
    long volume = level.volumes().get(node);
    long joined = choice == NEW_COMMUNITY ? 0 : volumes.get(choice);
    double gain =
        extraWeights.get(place) - penalty * volume * (joined - (volumes.get(own) - volume));
    double allowed = allowedLoss(node, choice);
    if (gain <= -allowed || (joined == 0 && choice != NEW_COMMUNITY)) {
      return 0;
    }
    volumes.add(own, -volume);
    if (volumes.get(own) == 0) {
      vacant[vacantCount++] = own;
    }
    communities[node] = choice == NEW_COMMUNITY ? vacant[--vacantCount] : choice;
    volumes.add(communities[node], volume);
    leads[node] = (float) Math.min(0, gain - allowed);
    movers[moverCount++] = node;
    return gain;
  }

  /** A neighbour's move takes at most their edge from one community, and gives it to another. */
  private void lowerLeadsAroundMovers() {
    long entries = 0;
    for (int place = 0; place < moverCount; place++) {
      entries += level.degree(movers[place]);
    }
    if (entries > level.size() / MANY_MOVERS) {
      Arrays.fill(leads, -1);
    } else {
      for (int place = 0, fetched = 0; place < moverCount; place++) {
        if (place == fetched) {
          fetched = tallies.first().prefetch(level, movers, place, moverCount);
        }
        lowerLeadsAround(movers[place]);
      }
    }
    moverCount = 0;
  }

  private void lowerLeadsAround(int mover) {
    int[] targets = level.targets();
    int joined = communities[mover];
    for (int i = level.starts()[mover], end = level.ends()[mover]; i < end; i++) {
      int elsewhere = -(communities[targets[i]] ^ joined) >>> 31;
      leads[targets[i]] -= 2L * elsewhere * level.weight(i);
    }
  }
}
