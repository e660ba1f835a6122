package org.netgrow.analysis.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.netgrow.graph.TestGraphs.JOB;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.netgrow.analysis.compare.ObservedNetwork;
import org.netgrow.analysis.compare.Statistic;
import org.netgrow.analysis.compare.StatisticComparison;
import org.netgrow.generator.Models;
import org.netgrow.generator.model.GrownNetwork;
import org.netgrow.generator.model.Model;
import org.netgrow.graph.Graph;
import org.netgrow.graph.Network;
import org.netgrow.graph.TestData;
import org.netgrow.graph.TestGraphs;
import org.netgrow.graph.Timeline;
import org.netgrow.job.Job;

class FitTest {
  private static final List<String> ALL = List.copyOf(FitPlans.ALL.keySet());

  @Test
  void recoversTheTriadModel() {
    FittedModel fit =
        fit(grow(Map.of("model", "triad", "nodes", 30_000, "m", 4, "p", 0.62)), "triad").get(0);
    assertThat(fit.spec()).containsEntry("m", 4);
    assertThat((Double) fit.spec().get("p")).isCloseTo(0.62, within(0.02));
  }

  /**
   * In this model the transitivity falls with the size, so uncorrected miniatures would mislead.
   */
  @Test
  void recoversTheModelOfALargeNetworkFromMiniatures() {
    int nodes = 300_000;
    Network network = grow(Map.of("model", "holmeKim", "nodes", nodes, "m", 2, "p", 0.2));
    List<Statistic> targets = List.of(Statistic.TRANSITIVE_RATIO, Statistic.TRANSITIVITY);
    ObservedNetwork observed = new ObservedNetwork(network, targets, JOB);
    FitPlan plan = FitPlans.ALL.get("holmeKim").apply(new FitPlans(nodes, 2, Optional.empty()));

    Map<String, Object> spec =
        new ParameterSearch("holmeKim", plan, observed, targets, 1, JOB).run();

    assertThat(spec).containsEntry("nodes", nodes).containsEntry("m", 2);
    assertThat((Double) spec.get("p")).isCloseTo(0.2, within(0.03));
  }

  @Test
  void ranksTheSimplerOfTwoModelsThatFitFirst() {
    Network network = grow(Map.of("model", "barabasiAlbert", "nodes", 3000, "m", 3));
    assertThat(fit(network, "triad", "holmeKim", "barabasiAlbert"))
        .extracting(FittedModel::model)
        .containsExactly("barabasiAlbert", "holmeKim", "triad");
  }

  @Test
  void givesOneResultAtAnyConcurrency() {
    Network network = grow(Map.of("model", "citation", "nodes", 200));
    assertThat(FittedModel.of(network, "Real", List.of("citation"), 2, 1, Job.of(1)))
        .isEqualTo(FittedModel.of(network, "Real", List.of("citation"), 2, 1, Job.of(4)));
  }

  @Provide
  Arbitrary<Graph> graphs() {
    return TestGraphs.multigraphs(8, 40).filter(graph -> graph.out(JOB).size() > 0);
  }

  @Property(seed = "1", tries = 12)
  void fitsEveryModelToTinyGraphs(@ForAll("graphs") Graph graph, @ForAll boolean directed) {
    Network network = new GrownNetwork(new Graph(graph.links(), directed), Map.of(), false);
    assertThat(FittedModel.of(network, "Real", ALL, 2, 1, Job.of(1)))
        .hasSameSizeAs(ALL)
        .allMatch(fit -> Double.isFinite(fit.score()));
  }

  @Test
  void namesAWinnerOnlyWhereTheDataShowOne() {
    Network network = grow(Map.of("model", "barabasiAlbert", "nodes", 1000, "m", 3));

    assertThat(standings(network, "triad", "barabasiAlbert")).containsExactly("1 best", "2 worse");
    // Without triads, Holme and Kim's model is Barabasi and Albert's.
    assertThat(standings(network, "holmeKim", "barabasiAlbert", "triad"))
        .containsExactly("1 cannot tell", "1 cannot tell", "3 worse");
  }

  @Test
  void aTinyOrNearlyEmptyNetworkHasNoBestModel() {
    for (int nodes : new int[] {2, 500}) {
      assertThat(standings(new GrownNetwork(TestGraphs.of(nodes, 1, 0)), "citation", "triad"))
          .containsExactly("1 too little data", "1 too little data");
    }
  }

  @Test
  void anErraticModelIsNotForgivenItsErrors() {
    StatisticComparison twiceTooHigh =
        new StatisticComparison(
            Statistic.IN_DEGREE_SD, 100.0, List.of(50.0, 350.0), 0, false, 0, 0);

    assertThat(FitError.score(List.of(twiceTooHigh), 0)).isCloseTo(Math.log(1.85), within(1e-4));
  }

  /** Like a league's schedule: each of 120 nodes on a ring is linked to the next five. */
  @Test
  void anUndirectedNetworkGetsUndirectedTwinsAndItsEvenDegreesCount() {
    int[] pairs =
        IntStream.range(0, 600)
            .flatMap(i -> IntStream.of(i / 5, (i / 5 + 1 + i % 5) % 120))
            .toArray();
    Graph league = new Graph(TestGraphs.of(120, pairs).links(), false);

    for (FittedModel fit : fit(new GrownNetwork(league), "commonNeighbors", "citation", "triad")) {
      Model twin = Models.of(fit.spec(), JOB);
      assertThat(twin.grow(1, JOB).graph().directed()).isFalse();
      assertThat(
              LongStream.range(0, 20)
                  .map(seed -> twin.grow(seed, JOB).graph().links().size())
                  .average()
                  .orElseThrow())
          .as(fit.model())
          .isCloseTo(600, withinPercentage(15));
      assertThat(fit.targets()).contains(Statistic.DEGREE_SD, Statistic.DEGREE_KS);
      assertThat(fit.comparisons())
          .filteredOn(row -> row.statistic() == Statistic.DEGREE_SD)
          .extracting(StatisticComparison::verdict)
          .containsExactly("too high");
    }
  }

  /** The size of the college football network. From a ring of 12, m = 5 gives only 527 links. */
  @Test
  void aFixedNumberOfLinksAllowsForTheSparseStart() {
    FitPlan plan =
        FitPlans.ALL.get("holmeKim").apply(new FitPlans(115, 613.0 / 115, Optional.empty()));

    assertThat(plan.guesses().apply(0))
        .isNotEmpty()
        .allMatch(guess -> guess.fixed().get("m").equals(6));
  }

  @Test
  void doesNotAimAtTheAgesOfAFewCitations() {
    Graph graph = grow(Map.of("model", "triad", "nodes", 300)).graph();
    Timeline few =
        Timeline.of(LongStream.range(0, 300).map(n -> n < 15 ? n : Timeline.UNDATED).toArray());

    assertThat(fit(new GrownNetwork(graph, Map.of(), false, few), "triad").get(0).targets())
        .doesNotContain(Statistic.CITATION_AGE_KS);
    assertThat(fit(new GrownNetwork(graph), "triad").get(0).targets())
        .contains(Statistic.CITATION_AGE_KS);
  }

  /** A search that is never told their values finds the same spec, and the score is the same. */
  @Test
  void noFitUsesTheNeverFittedStatistics() {
    Network network = grow(Map.of("model", "citation", "nodes", 150));
    List<Statistic> others =
        Stream.of(Statistic.values()).filter(each -> !each.isNeverFitted()).toList();
    ObservedNetwork blind = new ObservedNetwork(network, others, JOB);
    FitPlans plans = new FitPlans(150, blind.value(Statistic.MEAN_IN_DEGREE), Optional.of("Real"));

    for (FittedModel fit : FittedModel.of(network, "Real", ALL, 2, 1, JOB)) {
      FitPlan plan = FitPlans.ALL.get(fit.model()).apply(plans);
      assertThat(fit.targets()).doesNotContainAnyElementsOf(Statistic.NEVER_FITTED);
      assertThat(new ParameterSearch(fit.model(), plan, blind, fit.targets(), 1, JOB).run())
          .isEqualTo(fit.spec());
      assertThat(FitError.score(fit.comparisons().subList(7, 16), fit.parameters()))
          .isEqualTo(fit.score());
      assertThat(fit.comparisons().subList(0, 7))
          .allMatch(row -> row.statistic().isNeverFitted() && fit.role(row).equals("predicted"));
      assertThatThrownBy(
              () -> new ParameterSearch(fit.model(), plan, blind, Statistic.NEVER_FITTED, 1, JOB))
          .hasMessageContaining("No fit may aim at");
    }
  }

  @Test
  void refusesANetworkWithoutLinks() {
    assertThatThrownBy(() -> fit(new GrownNetwork(TestGraphs.of(3, 1, 1)), "triad"))
        .hasMessageContaining("nothing to fit");
  }

  @Test
  @Tag("data")
  void theCourtsTwinHasItsHistory() {
    FittedModel twin = fit(new GrownNetwork(TestData.court()), "citation").get(0);

    assertThat(twin.parameters()).isEqualTo(14);
    assertThat(twin.neverFittedError()).isLessThan(0.1);
    assertThat(twin.targets()).containsAll(Statistic.OF_HISTORY);
    for (StatisticComparison row : twin.comparisons()) {
      double allowed =
          switch (row.statistic()) {
            case ASSORTATIVITY -> 0.04 / row.observed();
            case DEEPEST_CORE -> 0.15;
            case STRONGEST_CO_CITATION, LARGEST_COMMUNITY, COMMUNITY_YEAR_SD -> 0.25;
            default -> row.statistic().isDistance() ? 0.03 : 0.05;
          };
      if (twin.targets().contains(row.statistic())) {
        assertThat(row.statistic().isDistance() ? row.mean() : row.relativeError())
            .as(row.statistic().label())
            .isCloseTo(0, within(allowed));
      }
    }
  }

  /** The search starts at a fieldSpan of 0.25 and a mixing of 0.15. */
  @Test
  void movesTheCitationModelTowardTheParametersThatGrewANetwork() {
    Map<String, Object> spec =
        new HashMap<>(Map.of("model", "citation", "nodes", 1500, "references", 5, "mixing", 0.03));
    spec.putAll(Map.of("areaSize", 200, "topicSize", 40, "fieldSpan", 0.08, "fitnessSpread", 0.2));
    Map<String, Object> found = fit(grow(spec), "citation").get(0).spec();

    assertThat((Double) found.get("fieldSpan")).isBetween(0.04, 0.16);
    assertThat((Double) found.get("mixing")).isLessThan(0.09);
  }

  private static List<FittedModel> fit(Network network, String... models) {
    return FittedModel.of(network, "Real", List.of(models), 5, 1, JOB);
  }

  private static List<String> standings(Network network, String... models) {
    return RankedModel.of(fit(network, models), network.graph(), JOB).stream()
        .map(model -> model.rank() + " " + model.standing().label())
        .toList();
  }

  private static Network grow(Map<String, ?> spec) {
    return Models.of(spec, JOB).grow(1234, JOB);
  }
}
