package org.netgrow.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.netgrow.graph.TestGraphs.JOB;

import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.netgrow.job.Job;
import org.netgrow.job.Seeds;

class RegroupingTest {
  /** Two in three rows are empty, so that slices begin and end among empty rows. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void transposingInSlicesEqualsAddingEachLinkReversed(int threads) {
    UniformRandomProvider random = Seeds.random(1);
    GraphBuilder forwards = new GraphBuilder(JOB);
    GraphBuilder backwards = new GraphBuilder(JOB);
    for (int source = 1; source < 9000; source += 3) {
      for (int link = random.nextInt(140); link > 0; link--) {
        int target = random.nextInt(9000);
        forwards.add(source, target, source + target);
        backwards.add(target, source, source + target);
      }
    }
    Adjacency found = Adjacencies.transpose(forwards.build(9000, true).links(), Job.of(threads));
    Adjacency expected = backwards.build(9000, true).links();
    assertThat(found.offsets()).isEqualTo(expected.offsets());
    assertThat(found.targets()).isEqualTo(expected.targets());
    assertThat(found.weights()).isEqualTo(expected.weights());
  }
}
