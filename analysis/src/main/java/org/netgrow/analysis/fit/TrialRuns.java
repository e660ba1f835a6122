package org.netgrow.analysis.fit;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;
import org.jspecify.annotations.Nullable;
import org.netgrow.analysis.compare.ObservedNetwork;
import org.netgrow.analysis.compare.Statistic;
import org.netgrow.config.Config;
import org.netgrow.generator.Models;
import org.netgrow.generator.model.Model;
import org.netgrow.generator.model.ModelType;
import org.netgrow.generator.model.UndirectedModel;
import org.netgrow.job.Job;
import org.netgrow.job.Seeds;

/**
 * Grows the networks that a search tries, and measures their errors.
 *
 * <p>For a large network the trials are miniatures. Some statistics drift with a network's size, so
 * their errors are shifted by the gap between a miniature and a run at full size. This is output
 * space mapping: the miniatures give the slopes, and the full size gives the level.
 */
final class TrialRuns {
  /** Small networks are noisier and cheaper, so they get up to this many times the runs. */
  private static final int MOST_EFFORT = 4;

  private static final int LINKS_AT_LEAST_EFFORT = 100_000;

  private static final int MINIATURE_NODES = 25_000;

  /** Below this, the runs at full size would cost more than the miniatures save. */
  private static final int FEWEST_NODES_FOR_MINIATURES = 6 * MINIATURE_NODES;

  private static final int MINIATURES_FOR_A_GAP = 4;

  private final String name;
  private final ObservedNetwork observed;
  private final List<Statistic> targets;
  private final UniformRandomProvider random;
  private final Job job;
  private final int effort;
  private final boolean miniatures;

  /** What a run at full size adds to a miniature's errors, by target. */
  private @Nullable List<RealVector> gap;

  TrialRuns(
      String name,
      boolean scales,
      ObservedNetwork observed,
      List<Statistic> targets,
      UniformRandomProvider random,
      Job job) {
    this.name = name;
    this.observed = observed;
    this.targets = targets;
    this.random = random;
    this.job = job;
    int links = observed.network().graph().simple(job).size();
    effort = Math.min(MOST_EFFORT, 1 + LINKS_AT_LEAST_EFFORT / links);
    miniatures = scales && observed.network().graph().nodeCount() >= FEWEST_NODES_FOR_MINIATURES;
  }

  /** How many runs each trial is the mean of. */
  int effort() {
    return effort;
  }

  boolean areMiniatures() {
    return miniatures;
  }

  /**
   * The errors of each set of keys. Those in the number of links count {@code sizeWeight} times.
   */
  List<double[]> errors(String stage, List<Map<String, Object>> keys, double sizeWeight) {
    return trials(stage, keys).stream()
        .map(errors -> gap == null ? errors : sum(errors, gap))
        .map(errors -> weighted(errors, sizeWeight))
        .toList();
  }

  /** Makes the miniatures' errors right at these keys, by one run at full size. */
  void measureGap(Map<String, Object> keys) {
    List<RealVector> small =
        trials("miniatures", Collections.nCopies(MINIATURES_FOR_A_GAP, keys)).stream()
            .reduce(TrialRuns::sum)
            .orElseThrow();
    long seed = random.nextLong();
    List<RealVector> full = job.scoped(scope -> run(model(spec(keys), scope), seed, scope));
    gap = sum(full, divided(small, -MINIATURES_FOR_A_GAP));
  }

  Map<String, Object> spec(Map<String, Object> keys) {
    Map<String, Object> spec = new LinkedHashMap<>();
    spec.put(ModelType.MODEL.name(), name);
    spec.putAll(keys);
    if (!observed.network().graph().directed()) {
      spec.put(UndirectedModel.DIRECTED.name(), false);
    }
    return spec;
  }

  /** The model of a spec, in which {@code like} is the observed network. */
  Model model(Map<String, Object> spec, Job job) {
    ModelType type = Models.typeOf(spec);
    return type.reader()
        .read(Config.of(spec, type.keys(), ModelType.MODEL), like -> observed.network(), job);
  }

  private List<List<RealVector>> trials(String stage, List<Map<String, Object>> keys) {
    long seed = random.nextLong();
    return job.runs(
        "fitting %s, %s".formatted(name, stage),
        keys.size(),
        (index, scope) -> {
          Map<String, Object> spec = spec(keys.get(index));
          if (miniatures) {
            spec.put("nodes", MINIATURE_NODES);
          }
          Model model = model(spec, scope);
          return divided(
              IntStream.range(0, effort)
                  .mapToObj(run -> Seeds.derive(seed, (long) index * effort + run))
                  .map(runSeed -> scope.scoped(one -> run(model, runSeed, one)))
                  .reduce(TrialRuns::sum)
                  .orElseThrow(),
              effort);
        });
  }

  private List<RealVector> run(Model model, long seed, Job scope) {
    ObservedNetwork.Reading reading = observed.read(model.grow(seed, scope), targets, scope);
    return targets.stream()
        .<RealVector>map(
            target -> new ArrayRealVector(FitError.errors(target, observed, reading).toArray()))
        .toList();
  }

  private double[] weighted(List<RealVector> errors, double sizeWeight) {
    return IntStream.range(0, targets.size())
        .mapToObj(
            i ->
                errors
                    .get(i)
                    .mapMultiply(FittedModel.SIZES.contains(targets.get(i)) ? sizeWeight : 1))
        .reduce(new ArrayRealVector(), RealVector::append)
        .toArray();
  }

  private static List<RealVector> sum(List<RealVector> first, List<RealVector> second) {
    return IntStream.range(0, first.size()).mapToObj(i -> first.get(i).add(second.get(i))).toList();
  }

  private static List<RealVector> divided(List<RealVector> errors, double divisor) {
    return errors.stream().map(error -> error.mapDivide(divisor)).toList();
  }
}
