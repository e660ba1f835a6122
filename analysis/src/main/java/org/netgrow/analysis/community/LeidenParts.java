package org.netgrow.analysis.community;

import org.netgrow.job.Job;

/**
 * The sets of a level's nodes that become the nodes of the next. Each lies within one community.
 *
 * @param ofNodes each node's part, numbered without gaps
 * @param communities each part's community, numbered without gaps
 */
record LeidenParts(int[] ofNodes, int[] communities) {
  /** The part of a node without edges, which has no place on the next level. */
  static final int FINISHED = -1;

  /** Each community as one part, whether or not it is connected. */
  static LeidenParts undivided(LeidenLevel level, int[] communities) {
    int[] numbers = new int[communities.length];
    int[] parts = new int[communities.length];
    int count = 0;
    for (int node = 0; node < parts.length; node++) {
      if (level.degree(node) > 0 && numbers[communities[node]] == 0) {
        numbers[communities[node]] = ++count;
      }
      parts[node] = level.degree(node) > 0 ? numbers[communities[node]] - 1 : FINISHED;
    }
    return new LeidenParts(parts, NodeLabels.singletons(count));
  }

  /** Each connected piece of a community as a part and a community. The rows must be sorted. */
  static LeidenParts connected(LeidenLevel level, int[] communities, Job job) {
    DisjointSets pieces = new DisjointSets(communities.length);
    for (int node = 0; node < communities.length; node++) {
      if (node % Job.CHUNK == 0) {
        job.checkCancelled();
      }
      joinEarlierNeighbours(level, node, communities, pieces);
    }
    return undivided(level, pieces.labels());
  }

  private static void joinEarlierNeighbours(
      LeidenLevel level, int node, int[] communities, DisjointSets pieces) {
    int[] targets = level.targets();
    int[] labels = pieces.labels();
    for (int i = level.starts()[node], end = level.ends()[node];
        i < end && targets[i] < node;
        i++) {
      // One test for both, since only together are they rare enough to be predicted.
      int together = (communities[targets[i]] ^ communities[node]) - 1;
      int apart = -(labels[targets[i]] ^ labels[node]);
      if ((together & apart) < 0) {
        pieces.join(targets[i], node);
      }
    }
  }

  int count() {
    return communities.length;
  }

  /** Gives each node its part's label. A node without a part gets one of its own. */
  int[] project(int[] labels) {
    int[] projected = new int[ofNodes.length];
    for (int node = 0, unused = count(); node < projected.length; node++) {
      projected[node] = ofNodes[node] == FINISHED ? unused++ : labels[ofNodes[node]];
    }
    return projected;
  }
}
