package org.netgrow.analysis.structure;

import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Graph;
import org.netgrow.graph.Regrouping;
import org.netgrow.job.Job;

/**
 * The simple undirected graph with each edge once, in the row of its end of lower degree. Rows are
 * then O(sqrt(m)) long, whatever the hubs (Chiba and Nishizeki, 1985).
 *
 * <p>An entry is {@code neighbour << 2 | directions}. One that stood for a loop or a repeat has no
 * directions and names the extra, empty row {@code nodeCount}.
 */
final class OrientedEdges {
  /** The row's node cites the neighbour. */
  static final int CITES = 1;

  /** The neighbour cites the row's node. */
  static final int CITED = 2;

  static final int DIRECTIONS = CITES | CITED;

  private OrientedEdges() {}

  static Adjacency of(Graph graph, Job job) {
    Adjacency links = graph.links();
    int nodes = links.nodeCount();
    job.reserve(
        Adjacency.bytes(nodes, links.size()) + (5L + job.concurrency()) * nodes,
        "counting triangles");
    Adjacency rows =
        Regrouping.of(links.unweighted(), nodes + 1, new ToLowerEnd(links, levels(links)), job);
    job.forEach(
        nodes,
        Job.CHUNK,
        () -> new byte[nodes],
        (seen, from, to) -> {
          for (int node = from; node < to; node++) {
            mergeRepeats(rows, node, seen);
          }
        });
    return rows;
  }

  /**
   * Each node's degree on a scale of powers of four. That is fine enough for the bound, fits the
   * cache, and leaves most citations in the row that they are already in.
   */
  private static byte[] levels(Adjacency links) {
    int[] inDegrees = new int[links.nodeCount()];
    int[] targets = links.targets();
    for (int i = 0, size = links.size(); i < size; i++) {
      inDegrees[targets[i]]++;
    }
    byte[] levels = new byte[inDegrees.length];
    for (int node = 0; node < levels.length; node++) {
      int sixteens = (inDegrees[node] + links.degree(node)) >> 4;
      levels[node] = (byte) ((Integer.SIZE - Integer.numberOfLeadingZeros(sixteens)) / 2);
    }
    return levels;
  }

  /** Which end gets an edge cannot be predicted, so it is chosen without a branch. */
  private record ToLowerEnd(Adjacency links, byte[] levels) implements Regrouping.Rule {

    /**
     * All ones if the cited node's row has the edge, else 0. On one level, the later node has it.
     */
    private int turns(int citing, int cited) {
      return (levels[cited] - levels[citing] + ((citing - cited) >> 31)) >> 31;
    }

    @Override
    public void count(int from, int to, int[] counts) {
      int[] targets = links.targets();
      for (int citing = from; citing < to; citing++) {
        for (int i = links.start(citing), end = links.end(citing); i < end; i++) {
          counts[citing ^ ((citing ^ targets[i]) & turns(citing, targets[i]))]++;
        }
      }
    }

    @Override
    public void place(int from, int to, int[] places, Adjacency into) {
      int[] targets = links.targets();
      int[] entries = into.targets();
      for (int citing = to - 1; citing >= from; citing--) {
        for (int i = links.start(citing), end = links.end(citing); i < end; i++) {
          int turned = turns(citing, targets[i]);
          int swap = (citing ^ targets[i]) & turned;
          entries[--places[citing ^ swap]] =
              (targets[i] ^ swap) << 2 | (CITES ^ (DIRECTIONS & turned));
        }
      }
    }
  }

  /** Gives a neighbour's first entry the directions of all its entries. Leaves seen all zero. */
  private static void mergeRepeats(Adjacency rows, int node, byte[] seen) {
    int[] entries = rows.targets();
    int start = rows.start(node);
    int end = rows.end(node);
    for (int i = start; i < end; i++) {
      seen[entries[i] >> 2] |= (byte) (entries[i] & DIRECTIONS);
    }
    seen[node] = 0;
    for (int i = start; i < end; i++) {
      int neighbour = entries[i] >> 2;
      entries[i] = seen[neighbour] == 0 ? seen.length << 2 : neighbour << 2 | seen[neighbour];
      seen[neighbour] = 0;
    }
  }
}
