package org.netgrow.analysis.community;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.netgrow.config.Config;
import org.netgrow.config.Key;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Subgraph;
import org.netgrow.job.Job;

/**
 * Walktrap (Pons and Latapy, Journal of Graph Algorithms and Applications 10(2), 191, 2006): merges
 * the adjacent communities from which short random walks end most alike. A component takes time in
 * n m and, beyond a bounded store of walks, memory in m.
 */
record Walktrap(DendrogramCut cut, int steps) implements Dendrogram.Method {
  static final Key<Integer> STEPS =
      Key.integer("steps", 1, 20).orElse(4).describedAs("For walktrap, the length of a walk.");

  private static final double MOST_STEPS = 1e12;

  /** Each merge into a hub's community revisits all its pairs, which costs far more than a step. */
  private static final double MOST_AROUND_HUBS = 2e10;

  static Walktrap from(Config config) {
    return new Walktrap(DendrogramCut.from(config), config.get(STEPS));
  }

  @Override
  public void checkCost(List<Subgraph> components) {
    LinkedComponents.requireAffordable(
        components,
        "walktrap",
        "nodes x relationships x steps",
        part -> (double) part.nodes().length * LinkedComponents.edgeCount(part) * steps,
        MOST_STEPS);
    LinkedComponents.requireAffordable(
        components,
        "walktrap",
        "the square of the greatest degree",
        part -> Math.pow(part.graph().links().longestRow(), 2),
        MOST_AROUND_HUBS);
  }

  @Override
  public List<DendrogramMerge> merges(Adjacency component, double totalVolume, Job job) {
    // Walks are much faster where the nodes that they reach most lie side by side in memory.
    int[] byDegree =
        IntStream.range(0, component.nodeCount())
            .boxed()
            .sorted(Comparator.comparingInt(node -> -component.degree(node)))
            .mapToInt(Integer::intValue)
            .toArray();
    return new WardMerging(NodeLabels.renumber(component, byDegree, job), steps, job)
        .run(job).stream().map(merge -> merge.among(byDegree)).toList();
  }
}
