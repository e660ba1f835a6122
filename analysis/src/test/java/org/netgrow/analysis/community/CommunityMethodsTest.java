package org.netgrow.analysis.community;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.netgrow.graph.TestGraphs.JOB;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.netgrow.config.InputException;
import org.netgrow.generator.Models;
import org.netgrow.graph.Adjacencies;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.ConnectedComponents;
import org.netgrow.graph.Graph;
import org.netgrow.graph.GraphBuilder;
import org.netgrow.graph.Partition;
import org.netgrow.graph.TestGraphs;
import org.netgrow.job.Job;
import org.netgrow.job.Supervisor;

/** What holds for every method, on awkward and random graphs. */
class CommunityMethodsTest {
  static List<String> methods() {
    return Detect.METHODS;
  }

  @Provide
  Arbitrary<Graph> sparseGraphs() {
    return TestGraphs.multigraphs(40, 60);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void awkwardGraphs(String method) {
    Graph triangle = TestGraphs.of(3, 0, 1, 0, 1, 1, 0, 1, 2, 2, 0, 2, 2);
    assertThat(Detect.by(method, triangle).sizes()).containsExactly(3);
    Graph two = TestGraphs.of(7, 0, 1, 1, 2, 2, 3, 3, 0, 4, 5, 5, 6, 6, 4);
    assertThat(Detect.modularity(two, Detect.by(method, two))).isCloseTo(24 / 49.0, within(1e-12));
    assertThat(Detect.by(method, TestGraphs.of(3, 1, 1)).communities()).containsExactly(0, 1, 2);
    assertThat(Detect.by(method, TestGraphs.of(0)).count()).isZero();
  }

  @ParameterizedTest
  @MethodSource("methods")
  void resolutionRangesFromComponentsToSingleNodes(String method) {
    Graph graph = Detect.triad(40, 2);
    assertThat(Detect.by(method, graph, Map.of("resolution", 0), JOB).count()).isEqualTo(1);
    assertThat(Detect.by(method, graph, Map.of("resolution", 1000), JOB).count()).isEqualTo(40);
  }

  /** Each graph is large enough for the method to use several threads. */
  @ParameterizedTest
  @CsvSource({
    "leiden, 70000",
    "leadingEigenvector, 5000",
    "walktrap, 1100",
    "edgeBetweenness, 140"
  })
  void concurrencyChangesNothing(String method, int nodes) {
    Graph graph = Detect.triad(nodes, 6);
    int[] alone = Detect.by(method, graph, Map.of(), Job.of(1)).communities();
    assertThat(Detect.by(method, graph, Map.of(), Job.of(2)).communities()).isEqualTo(alone);
    assertThat(Detect.by(method, graph, Map.of(), Job.of(8)).communities()).isEqualTo(alone);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void aCancelledMethodStopsAndGivesItsMemoryBack(String method) {
    Graph graph = Detect.triad(300, 3);
    graph.undirected(JOB);
    AtomicInteger reports = new AtomicInteger();
    AtomicLong held = new AtomicLong();
    Supervisor supervisor =
        new Supervisor() {
          @Override
          public void checkCancelled() {
            if (reports.get() > 1) {
              assertThat(held).hasPositiveValue();
              throw new CancellationException();
            }
          }

          @Override
          public void progress(String stage, long done, long total) {
            reports.incrementAndGet();
          }

          @Override
          public void reserve(long bytes, String purpose) {
            held.addAndGet(bytes);
          }

          @Override
          public void release(long bytes) {
            held.addAndGet(-bytes);
          }
        };
    assertThatThrownBy(() -> Detect.by(method, graph, Map.of(), new Job(2, supervisor)))
        .isInstanceOf(CancellationException.class);
    assertThat(held).hasValue(0);
  }

  @Property(seed = "1", tries = 3000)
  void leadingEigenvectorNeverGivesUp(@ForAll("sparseGraphs") Graph graph) {
    Textbook book = Textbook.of(graph);
    int[] labels = Detect.by("leadingEigenvector", graph).communities();
    int[] components = book.components();
    for (int[] group : Textbook.groups(labels)) {
      assertThat(IntStream.of(group).map(node -> components[node]).distinct().count()).isOne();
    }
    assertThat(book.quality(labels, 1)).isGreaterThan(book.quality(components, 1) - 1e-9);
  }

  @Test
  void leadingEigenvectorDividesAChainTooLongForItsSolver() {
    GraphBuilder chain = new GraphBuilder(JOB);
    IntStream.range(1, 3000).forEach(node -> chain.add(node, node - 1));
    Graph graph = chain.build(3000, true);
    assertThat(Detect.modularity(graph, Detect.by("leadingEigenvector", graph)))
        .isGreaterThan(0.95);
  }

  @Property(seed = "1", tries = 300)
  void leidenGivesConnectedCommunitiesOfWhichNoTwoShouldMerge(
      @ForAll("sparseGraphs") Graph graph, @ForAll long seed) {
    Textbook book = Textbook.of(graph);
    int[] labels = Leiden.of(graph, seed, JOB).communities();
    assertThat(Partition.of(book.pieces(labels)).communities()).isEqualTo(labels);
    double[][] gains = book.modularityMatrix(1);
    assertThat(book.adjacentPairs(labels))
        .allMatch(pair -> Textbook.sum(gains, pair[0], pair[1]) < 1e-9);
  }

  /** With m = 6 the communities are faint, and Leiden skips their refinement. */
  @ParameterizedTest
  @CsvSource({"70000, 6", "20000, 2"})
  void leidensCommunitiesAreConnectedAlsoAfterMovesInBatches(int nodes, int m) {
    Graph graph = Detect.triad(nodes, m);
    int[] labels = Leiden.of(graph, 1, JOB).communities();
    Adjacency inside =
        Adjacencies.filter(graph.links(), (one, other) -> labels[one] == labels[other], JOB);
    assertThat(ConnectedComponents.of(new Graph(inside, true), JOB).communities())
        .isEqualTo(labels);
  }

  @Property(seed = "1", tries = 100)
  void anyCountFromComponentsToNodesIsMet(
      @ForAll("sparseGraphs") Graph graph, @ForAll @IntRange(min = 0, max = 40) int extra) {
    int count = Math.min(graph.nodeCount(), ConnectedComponents.of(graph, JOB).count() + extra);
    for (String method : Detect.METHODS.subList(1, 5)) {
      assertThat(Detect.by(method, graph, Map.of("communityCount", count), JOB).count())
          .isEqualTo(count);
    }
  }

  @ParameterizedTest
  @CsvSource({"edgeBetweenness, 5000", "walktrap, 200000"})
  void aHopelessGraphIsRefused(String method, int nodes) {
    assertThatThrownBy(() -> Detect.by(method, Detect.triad(nodes, 6)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("select a part");
  }

  @Test
  void leadingEigenvectorRefusesToPeelAHugeTreeUnlessItMayStopEarly() {
    Graph tree =
        Models.of(Map.of("model", "barabasiAlbert", "nodes", 260_000, "m", 1), JOB)
            .grow(1, JOB)
            .graph();
    assertThatThrownBy(() -> Detect.by("leadingEigenvector", tree))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Use method 'leiden'");
    assertThat(Detect.by("leadingEigenvector", tree, Map.of("communityCount", 2), JOB).count())
        .isEqualTo(2);
  }

  @Test
  void walktrapRefusesAHubThatWouldTakeTooLong() {
    GraphBuilder star = new GraphBuilder(JOB);
    IntStream.range(1, 150_000).forEach(leaf -> star.add(leaf, 0));
    assertThatThrownBy(() -> Detect.by("walktrap", star.build(150_000, true)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("greatest degree");
  }

  @Test
  void walktrapMatchesIgraphOnATreeOfHubsAndLeaves() {
    GraphBuilder builder = new GraphBuilder(JOB);
    IntStream.range(1, 1200).forEach(node -> builder.add(node, (int) Math.sqrt(node - 1)));
    Graph tree = builder.build(1200, true);
    Partition found = Detect.by("walktrap", tree);
    assertThat(Detect.modularity(tree, found)).isCloseTo(0.937145, within(1e-6));
    assertThat(found.count()).isEqualTo(30);
  }

  @Test
  void pathsBeyondCountingAreRefused() {
    GraphBuilder diamonds = new GraphBuilder(JOB);
    for (int top = 0; top < 3000; top += 3) {
      diamonds.add(top, top + 1).add(top, top + 2).add(top + 1, top + 3).add(top + 2, top + 3);
    }
    assertThatThrownBy(
            () -> Detect.by("edgeBetweenness", diamonds.build(3001, true), Map.of(), Job.of(1)))
        .hasMessageContaining("shortest paths");
  }
}
