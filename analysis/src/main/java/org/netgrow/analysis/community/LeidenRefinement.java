package org.netgrow.analysis.community;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.LabelGroups;
import org.netgrow.job.Job;

/**
 * Leiden's second phase: grows connected parts inside each community. A node that is still alone
 * joins the neighbouring part where modularity gains most. Communities are independent, so they are
 * refined side by side.
 */
final class LeidenRefinement {
  private final LeidenLevel level;
  private final double penalty;

  /** The nodes by community. A part is named after its founder's place in this list. */
  private final Adjacency members;

  private final int[] parts;

  /** Each part's volume, which is 0 once its founder has left. */
  private final WholeNumbers volumes;

  private LeidenRefinement(LeidenLevel level, Adjacency members, double penalty) {
    this.penalty = penalty;
    this.level = level;
    this.members = members;
    parts = new int[level.nodeCount()];
    Arrays.fill(parts, LeidenParts.FINISHED);
    volumes = level.volumes().blank(members.size());
    for (int place = 0; place < members.size(); place++) {
      parts[members.targets()[place]] = place;
      volumes.set(place, level.volumes().get(members.targets()[place]));
    }
  }

  /** Refines the communities, taking the nodes that have edges in the given order. */
  static LeidenParts of(
      LeidenLevel level,
      int[] communities,
      int[] order,
      double penalty,
      NeighborWeightsPool tallies,
      Job job) {
    Adjacency members = LabelGroups.members(communities, level.nodeCount(), order);
    LeidenRefinement refinement = new LeidenRefinement(level, members, penalty);
    int[] divisible =
        IntStream.range(0, level.nodeCount())
            .filter(community -> members.degree(community) > 1)
            .toArray();
    tallies.forEach(
        divisible.length,
        level.chunkSize(divisible.length),
        (tally, from, to) -> {
          for (int i = from; i < to; i++) {
            refinement.refine(members.start(divisible[i]), members.end(divisible[i]), tally, job);
          }
        });
    return refinement.number(communities);
  }

  private void refine(int first, int end, NeighborWeights tally, Job job) {
    for (int place = first, fetched = first; place < end; place++) {
      if (place == fetched) {
        fetched = tally.prefetch(level, members.targets(), place, end);
        job.checkCancelled();
      }
      int node = members.targets()[place];
      if (volumes.get(place) == level.volumes().get(node)) {
        // A node of another community may be changing parts, but never to one of these.
        tally.addEdgesWithin(level, node, parts, first, end);
        joinBest(node, place, tally);
      }
    }
  }

  private void joinBest(int node, int own, NeighborWeights tally) {
    long volume = volumes.get(own);
    int best = tally.takeBest(penalty * volume, volumes);
    if (best != NeighborWeights.NONE) {
      parts[node] = best;
      volumes.set(own, 0);
      volumes.add(best, volume);
    }
  }

  private LeidenParts number(int[] communities) {
    int[] numbers = new int[members.size()];
    int[] inherited = new int[members.size()];
    int count = 0;
    for (int place = 0; place < members.size(); place++) {
      numbers[place] = count;
      inherited[count] = communities[members.targets()[place]];
      count += (int) (-volumes.get(place) >>> 63);
    }
    for (int node : members.targets()) {
      parts[node] = numbers[parts[node]];
    }
    inherited = Arrays.copyOf(inherited, count);
    NodeLabels.compact(inherited, communities.length);
    return new LeidenParts(parts, inherited);
  }
}
