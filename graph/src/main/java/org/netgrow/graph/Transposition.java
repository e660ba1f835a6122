package org.netgrow.graph;

/** Puts each entry into the row of its target, where it names its source. */
record Transposition(Adjacency rows) implements Regrouping.Rule {

  @Override
  public void count(int from, int to, int[] counts) {
    int[] targets = rows.targets();
    for (int i = rows.start(from), end = rows.start(to); i < end; i++) {
      counts[targets[i]]++;
    }
  }

  @Override
  public void place(int from, int to, int[] places, Adjacency into) {
    int[] targets = rows.targets();
    int[] sources = into.targets();
    double[] weights = into.weights();
    for (int node = to - 1; node >= from; node--) {
      for (int i = rows.start(node), end = rows.end(node); i < end; i++) {
        int entry = --places[targets[i]];
        sources[entry] = node;
        if (weights != null) {
          weights[entry] = rows.weight(i);
        }
      }
    }
  }
}
