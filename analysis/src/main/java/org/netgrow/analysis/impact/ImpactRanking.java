package org.netgrow.analysis.impact;

import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.TopSelection;
import org.netgrow.graph.YearTable;
import org.netgrow.job.Job;

/**
 * Lists the leading works, and says where a high place is to be doubted.
 *
 * @param scores of all works
 */
public record ImpactRanking(ImpactScores scores, Job job) {
  private static final int FEWEST_FOR_BOILERPLATE = 20;

  /** The best of these nodes, of those that have a value. Of equal ones the more cited is first. */
  public int[] top(ImpactMeasure measure, int[] nodes, int limit) {
    IntToDoubleFunction value = at -> scores.value(measure, nodes[at]);
    int[] best =
        TopSelection.top(nodes.length, at -> !Double.isNaN(value.applyAsDouble(at)), value, limit);
    if (best.length == 0) {
      return best;
    }
    double bar = value.applyAsDouble(best[best.length - 1]);
    int[] contenders =
        Arrays.stream(nodes).filter(node -> scores.value(measure, node) >= bar).toArray();
    int[] order =
        IndirectSort.mergesort(
            0, contenders.length, (a, b) -> compare(measure, contenders[a], contenders[b]));
    return Arrays.stream(order).limit(limit).map(at -> contenders[at]).toArray();
  }

  private int compare(ImpactMeasure measure, int one, int other) {
    int byValue = Double.compare(scores.value(measure, other), scores.value(measure, one));
    return byValue != 0
        ? byValue
        : scores.citationsBehind(measure, other) - scores.citationsBehind(measure, one);
  }

  /** A warning if, in the work's best year, most works that cited anything cited it. */
  public @Nullable String boilerplateWarning(int node) {
    YearTable years = scores.works().years();
    if (years == null || !years.isDated(node) || !scores.works().graph().directed()) {
      return null;
    }
    SleepingBeauty story = scores.sleepOf(node);
    if (story.peakCitations() < FEWEST_FOR_BOILERPLATE) {
      return null;
    }
    Adjacency references = scores.works().graph().out(job);
    long citing = years.cohort(story.peakYear()).filter(at -> references.degree(at) > 0).count();
    return 2L * story.peakCitations() <= citing
        ? null
        : String.format(
            Locale.ROOT,
            "It may be cited as boilerplate: %,d of the %,d citing works of %d cite it.",
            story.peakCitations(),
            citing,
            story.peakYear());
  }
}
