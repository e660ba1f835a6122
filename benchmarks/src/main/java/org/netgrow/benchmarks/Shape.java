package org.netgrow.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.netgrow.job.Seeds;

/** Extreme networks, on which a call that grows faster than its job shows it. */
enum Shape {
  /** All cite the first. */
  STAR(25_000, 200_000),
  /** Each cites one earlier node, drawn at random. */
  TREE(25_000, 200_000),
  /** Each cites the one before. */
  CHAIN(25_000, 200_000),
  /** Each cites half of the earlier nodes. */
  DENSE(316, 894);

  private static final int YEARS = 50;

  /** Two numbers of nodes, which make about 25,000 and 200,000 citations. */
  final int small;

  final int large;

  Shape(int small, int large) {
    this.small = small;
    this.large = large;
  }

  /** Writes the citations as pairs of ids, and the nodes as a table with names and years. */
  void write(int nodes, Path citations, Path table) throws IOException {
    UniformRandomProvider random = Seeds.random(nodes);
    MadeUpCaseLaw names = new MadeUpCaseLaw();
    try (BufferedWriter pairs = Files.newBufferedWriter(citations);
        BufferedWriter rows = Files.newBufferedWriter(table)) {
      pairs.write("citing,cited\n");
      rows.write("id,name,year\n");
      for (int id = 0; id < nodes; id++) {
        rows.write(id + ",\"" + names.name() + "\"," + (1970 + id * YEARS / nodes) + "\n");
        for (int cited : id == 0 ? new int[0] : references(id, random)) {
          pairs.write(id + "," + cited + "\n");
        }
      }
    }
  }

  private int[] references(int id, UniformRandomProvider random) {
    return switch (this) {
      case STAR -> new int[] {0};
      case TREE -> new int[] {random.nextInt(id)};
      case CHAIN -> new int[] {id - 1};
      case DENSE -> IntStream.range(0, id).filter(cited -> random.nextBoolean()).toArray();
    };
  }
}
