package org.netgrow.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.RejectionInversionZipfSampler;
import org.netgrow.config.Config;
import org.netgrow.generator.citation.CitationModel;
import org.netgrow.generator.model.Model;
import org.netgrow.graph.Adjacency;
import org.netgrow.job.Job;
import org.netgrow.job.Seeds;

/**
 * Files for a network the size of all U.S. case law. Its citations are the citation model's, and
 * its names are made up: a government is a party to two cases in five, and surnames follow Zipf's
 * law, with the commonest on about one party in a hundred.
 */
final class MadeUpCaseLaw {
  private static final int FIRST_YEAR = 1780;
  private static final int LAST_YEAR = 2020;

  /** The number of cases a year grows by this share. */
  private static final double GROWTH = 0.025;

  private static final int SURNAMES = 500_000;
  private static final int CASES_PER_VOLUME = 400;
  private static final List<String> ONSETS =
      List.of("b br c ch d f g gr h j k l m n p r s st t v w y".split(" ", -1));
  private static final List<String> RHYMES =
      List.of("a al an ar e el en er i in is o on or ow u um ur".split(" ", -1));
  private static final List<String> GOVERNMENTS =
      List.of("State", "State", "United States", "People", "Commonwealth");
  private static final List<String> BODIES =
      List.of(
          "%s Ins. Co.",
          "%s R. Co.",
          "%s Mfg. Corp.",
          "Bank of %s",
          "City of %s",
          "Estate of %s",
          "%s County Board of Education",
          "%s Oil & Gas, Inc.");

  private final UniformRandomProvider random = Seeds.random(1);
  private final DiscreteSampler ranks = RejectionInversionZipfSampler.of(random, SURNAMES, 0.8);

  /** Writes the citations as pairs of ids, and the cases as a table. */
  void write(int cases, Path citations, Path table) throws IOException {
    Job job = Job.of(1);
    Config size = Config.of(Map.of("nodes", cases), CitationModel.TYPE.keys());
    Model model =
        CitationModel.TYPE
            .reader()
            .read(
                size,
                like -> {
                  throw new IllegalArgumentException("The model borrows from no network.");
                },
                job);
    Adjacency links = model.grow(1, job).graph().links();
    try (BufferedWriter pairs = Files.newBufferedWriter(citations);
        BufferedWriter rows = Files.newBufferedWriter(table)) {
      pairs.write("citing,cited\n");
      rows.write("id,name,citation,year\n");
      for (int id = 0; id < cases; id++) {
        String citation = (1 + id / CASES_PER_VOLUME) + " Rep. " + (1 + id % CASES_PER_VOLUME * 3);
        rows.write(id + ",\"" + name() + "\"," + citation + "," + year((id + 1.0) / cases) + "\n");
        for (int i = links.start(id); i < links.end(id); i++) {
          pairs.write(id + "," + links.targets()[i] + "\n");
        }
      }
    }
  }

  private static int year(double shareSoFar) {
    return Math.max(FIRST_YEAR, LAST_YEAR + (int) (Math.log(shareSoFar) / GROWTH));
  }

  String name() {
    return switch (random.nextInt(5)) {
      case 0 -> any(GOVERNMENTS) + " v. " + party();
      case 1 -> party() + " v. " + any(GOVERNMENTS);
      default -> party() + " v. " + party();
    };
  }

  private String party() {
    String surname = surname(ranks.sample());
    return random.nextInt(4) == 0 ? any(BODIES).formatted(surname) : surname;
  }

  private static String surname(int rank) {
    UniformRandomProvider own = Seeds.random(rank);
    StringBuilder letters = new StringBuilder();
    for (int left = 2 + own.nextInt(2); left > 0; left--) {
      letters.append(ONSETS.get(own.nextInt(ONSETS.size())));
      letters.append(RHYMES.get(own.nextInt(RHYMES.size())));
    }
    return StringUtils.capitalize(letters.toString());
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
