package org.netgrow.analysis.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.util.MathArrays;
import org.netgrow.analysis.compare.ObservedNetwork;
import org.netgrow.analysis.compare.Statistic;
import org.netgrow.generator.model.Model;
import org.netgrow.job.Job;
import org.netgrow.job.Seeds;

/**
 * Finds the parameters of one model by the method of simulated moments.
 *
 * <p>Every run is noisy, so slopes come from response surfaces (Box and Wilson, 1951) and not from
 * single differences. A round grows a network at each point of a {@link SearchDesign}, regresses
 * the errors of all runs so far, and steps toward their least squares. The runs of a round are
 * independent, and each has a seed of its own.
 */
final class ParameterSearch {
  /** How far a round turns each dial either way to measure the slopes. */
  private static final Taper TURN = new Taper(0.4, 0.22);

  /** The farthest that a round's step turns a dial. */
  private static final Taper REACH = new Taper(1.6, 0.4);

  /** How many values of a whole-number parameter are tried before the range narrows. */
  private static final int GRID = 7;

  /** A model should have the network's number of links, whatever else that costs. */
  private static final double SIZE_WEIGHT = 10;

  /**
   * A search on miniatures is repeated from its result if it ended farther than this from its gap.
   */
  private static final double GAP_HOLDS_WITHIN = 0.5;

  private static final int MOST_REPEATS = 2;

  private final FitPlan family;
  private final UniformRandomProvider random;
  private final TrialRuns trials;

  /** A setting that moves evenly from the first round to the last. */
  private record Taper(double first, double last) {
    double at(double progress) {
      return first + (last - first) * progress;
    }
  }

  ParameterSearch(
      String name,
      FitPlan family,
      ObservedNetwork observed,
      List<Statistic> targets,
      long seed,
      Job job) {
    if (targets.stream().anyMatch(Statistic::isNeverFitted)) {
      throw new IllegalArgumentException("No fit may aim at " + Statistic.NEVER_FITTED);
    }
    this.family = family;
    this.random = Seeds.random(seed);
    this.trials = new TrialRuns(name, family.scales(), observed, targets, random, job);
  }

  /** The spec that fits best. */
  Map<String, Object> run() {
    StartingPoint guess = bestGuess(family.first(), family.last());
    if (guess.dials().isEmpty()) {
      return trials.spec(guess.fixed());
    }
    return trials.spec(
        trials.areMiniatures() ? byMiniatures(guess) : guess.at(refine(guess, guess.start())));
  }

  /** The model of a spec, in which {@code like} is the observed network. */
  Model model(Map<String, Object> spec, Job job) {
    return trials.model(spec, job);
  }

  /** The first guess knew nothing of the gap to full size, so it only says where to measure it. */
  private Map<String, Object> byMiniatures(StartingPoint first) {
    trials.measureGap(first.at(first.start()));
    StartingPoint guess = bestGuess(family.first(), family.last());
    double[] positions = refine(guess, guess.start());
    boolean holds = guess.fixed().equals(first.fixed()) && areNear(first.start(), positions);
    for (int repeat = 0; !holds && repeat < MOST_REPEATS; repeat++) {
      double[] measuredAt = positions;
      trials.measureGap(guess.at(measuredAt));
      positions = refine(guess, measuredAt);
      holds = areNear(measuredAt, positions);
    }
    return guess.at(positions);
  }

  private static boolean areNear(double[] positions, double[] others) {
    return MathArrays.distanceInf(positions, others) <= GAP_HOLDS_WITHIN;
  }

  private double[] refine(StartingPoint guess, double[] start) {
    double[] positions = start;
    int rounds = family.rounds() + trials.effort() - 1;
    List<ResponseSurface.Run> runs = new ArrayList<>();
    SearchDesign design = new SearchDesign(guess.dials(), random);
    for (int round = 0; round < rounds; round++) {
      double progress = (double) round / (rounds - 1);
      List<double[]> points = design.next(positions, TURN.at(progress));
      String stage = "round %s of %s".formatted(round + 1, rounds);
      List<double[]> errors =
          trials.errors(stage, points.stream().map(guess::at).toList(), SIZE_WEIGHT);
      for (int i = 0; i < points.size(); i++) {
        runs.add(new ResponseSurface.Run(points.get(i), errors.get(i)));
      }
      positions = ResponseSurface.regress(positions, runs).step(guess.dials(), REACH.at(progress));
    }
    return positions;
  }

  /** Tries a grid over the range, and then the range between the neighbours of the best. */
  private StartingPoint bestGuess(int first, int last) {
    int stride = Math.max(1, (last - first + GRID - 2) / (GRID - 1));
    List<Integer> wholes = new ArrayList<>();
    List<StartingPoint> guesses = new ArrayList<>();
    for (int whole = first; whole < last + stride; whole += stride) {
      List<StartingPoint> more = family.guesses().apply(Math.min(whole, last));
      wholes.addAll(Collections.nCopies(more.size(), Math.min(whole, last)));
      guesses.addAll(more);
    }
    if (guesses.size() == 1) {
      return guesses.get(0);
    }
    List<double[]> errors =
        trials.errors(
            "guesses", guesses.stream().map(guess -> guess.at(guess.start())).toList(), 1);
    int best =
        Collections.min(
            IntStream.range(0, guesses.size()).boxed().toList(),
            Comparator.comparing(index -> new ArrayRealVector(errors.get(index)).getNorm()));
    int whole = wholes.get(best);
    return stride == 1
        ? guesses.get(best)
        : bestGuess(Math.max(first, whole - stride + 1), Math.min(last, whole + stride - 1));
  }
}
