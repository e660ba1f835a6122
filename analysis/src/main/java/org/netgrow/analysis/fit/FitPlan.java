package org.netgrow.analysis.fit;

import java.util.List;
import java.util.function.IntFunction;
import org.netgrow.analysis.compare.Statistic;

/**
 * How one model is fitted to one network: a whole-number parameter is tried from {@code first} to
 * {@code last}, and the best of its guesses is then refined.
 *
 * @param parameters how many the fit chooses, which the score charges for
 * @param aim which statistics the search aims at
 * @param rounds how often the search measures the slopes and steps
 */
record FitPlan(
    int parameters,
    Aim aim,
    int rounds,
    int first,
    int last,
    IntFunction<List<StartingPoint>> guesses) {

  /** A model is not aimed at statistics for which it has no parameter. */
  enum Aim {
    SIZE,
    ALL_BUT_MODULARITY,
    ALL;

    boolean includes(Statistic statistic) {
      return switch (this) {
        case SIZE -> FittedModel.SIZES.contains(statistic);
        case ALL_BUT_MODULARITY ->
            statistic != Statistic.MODULARITY && !Statistic.OF_HISTORY.contains(statistic);
        case ALL -> true;
      };
    }
  }

  /** Whether the parameters mean the same at any size. Those of the fields of a history do not. */
  boolean scales() {
    return aim != Aim.ALL;
  }

  FitPlan(int parameters, Aim aim, int rounds, List<StartingPoint> guesses) {
    this(parameters, aim, rounds, 0, 0, none -> guesses);
  }
}
