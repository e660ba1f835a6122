package org.netgrow.analysis.community;

import java.util.stream.IntStream;
import org.netgrow.graph.Adjacencies;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.LabelGroups;

/** Leiden's third phase: makes each part one node of the next level. */
final class LeidenAggregation {
  /** Room for one level at a time, which saves clearing as much memory for each. */
  private int[] targets = {};

  private WholeNumbers weights = new WholeNumbers(0, false);

  /** The level above. It overwrites the last one made here. */
  LeidenLevel of(LeidenLevel level, LeidenParts refined, int[] order, NeighborWeightsPool tallies) {
    int[] parts = refined.ofNodes();
    int partCount = refined.count();
    if (targets.length < level.size()) {
      targets = new int[level.size()];
      weights = level.volumes().blank(level.size());
    }
    Adjacency members = LabelGroups.members(parts, partCount, order);
    // Each row has room for all its members' entries, so that rows can be written side by side.
    int[] starts = new int[partCount + 1];
    WholeNumbers volumes = level.volumes().blank(partCount);
    for (int node : order) {
      starts[parts[node] + 1] += level.degree(node);
      volumes.add(parts[node], level.volumes().get(node));
    }
    Adjacencies.accumulate(starts);
    int[] ends = new int[partCount];
    tallies.forEach(
        partCount,
        level.chunkSize(partCount),
        (tally, from, to) -> {
          int fetched = members.start(from);
          for (int part = from; part < to; part++) {
            int end = starts[part];
            for (int i = members.start(part); i < members.end(part); i++) {
              if (i == fetched) {
                fetched = tally.prefetch(level, members.targets(), i, members.start(to));
              }
              end = tally.addEdges(level, members.targets()[i], parts, targets, end);
            }
            tally.take(part);
            ends[part] = mergeRepeats(tally, starts[part], end);
          }
        });
    int size = IntStream.range(0, partCount).map(part -> ends[part] - starts[part]).sum();
    return new LeidenLevel(starts, ends, targets, weights, volumes, size);
  }

  /** Keeps the first entry for each part that the tally has a weight for, and empties the tally. */
  private int mergeRepeats(NeighborWeights tally, int start, int end) {
    int kept = start;
    for (int i = start; i < end; i++) {
      long weight = tally.take(targets[i]);
      targets[kept] = targets[i];
      weights.set(kept, weight);
      kept += (int) (-weight >>> 63);
    }
    return kept;
  }
}
