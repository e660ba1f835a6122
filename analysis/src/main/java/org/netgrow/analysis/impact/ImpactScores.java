package org.netgrow.analysis.impact;

import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.netgrow.analysis.structure.DegreeDirection;
import org.netgrow.analysis.time.AgeCounts;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.Timeline;
import org.netgrow.graph.YearTable;
import org.netgrow.job.Job;

/**
 * Some measures of some works, with what they share computed once. Values are asked for by a work's
 * position among the chosen ones, which is its number where all were chosen.
 */
public final class ImpactScores {
  private static final int RESCALING_PEERS = 1_000;

  private final MeasuredWorks works;
  private final ImpactSettings settings;
  private final int[] chosen;
  private final Job job;
  private final Map<ImpactMeasure, double[]> columns = new EnumMap<>(ImpactMeasure.class);
  private int @Nullable [] citationCounts;
  private double @Nullable [] pageRanks;
  private @Nullable DatedCiters citers;
  private @Nullable Disruption disruption;
  private @Nullable Double tau;

  private ImpactScores(MeasuredWorks works, ImpactSettings settings, int[] chosen, Job job) {
    this.works = works;
    this.settings = settings;
    this.chosen = chosen;
    this.job = job;
  }

  /** Measures all works. */
  public static ImpactScores of(
      MeasuredWorks works, Collection<ImpactMeasure> measures, ImpactSettings settings, Job job) {
    int nodes = works.graph().nodeCount();
    job.reserve((long) Integer.BYTES * nodes, "impact scores");
    return of(works, measures, settings, IntStream.range(0, nodes).toArray(), job);
  }

  static ImpactScores of(
      MeasuredWorks works,
      Collection<ImpactMeasure> measures,
      ImpactSettings settings,
      int[] chosen,
      Job job) {
    ImpactScores scores = new ImpactScores(works, settings, chosen, job);
    for (ImpactMeasure measure : measures) {
      job.progress("Measuring impact", scores.columns.size(), measures.size());
      scores.columns.computeIfAbsent(measure, missing -> missing.compute(scores));
    }
    return scores;
  }

  public MeasuredWorks works() {
    return works;
  }

  public Set<ImpactMeasure> measures() {
    return columns.keySet();
  }

  /** NaN where the measure is not defined for the work, or was not asked for. */
  public double value(ImpactMeasure measure, int at) {
    double[] column = columns.get(measure);
    return column == null ? Double.NaN : column[at];
  }

  /** Whether a work has a value whose window runs past the last year of the data. */
  public boolean isIncomplete(ImpactMeasure measure, int at) {
    return measure == ImpactMeasure.DISRUPTION
        && !Double.isNaN(value(measure, at))
        && years().year(chosen[at]) + settings.disruptionWindow() > years().last();
  }

  /** The counts behind the disruption index, if that was asked for. */
  public @Nullable Disruption disruption() {
    return disruption;
  }

  /** What CiteRank used, if it was computed. */
  public @Nullable Double tau() {
    return tau;
  }

  /** The citations of any node of the network. */
  public int citationsOf(int node) {
    return citationCounts()[node];
  }

  /** The citations that a work's value rests on: for disruption those in its window, else all. */
  public int citationsBehind(ImpactMeasure measure, int at) {
    return measure == ImpactMeasure.DISRUPTION && disruption != null
        ? disruption.alone()[at] + disruption.both()[at]
        : citationsOf(chosen[at]);
  }

  /** The story behind the beauty of any dated node of the network. */
  public SleepingBeauty sleepOf(int node) {
    return SleepingBeauty.of(node, citers());
  }

  double[] citations() {
    int[] counts = citationCounts();
    return column(node -> counts[node]);
  }

  double[] recentCitations() {
    DatedCiters dated = citers();
    int last = years().last();
    return datedColumn(node -> dated.count(node, last - settings.recentWindow() + 1, last));
  }

  double[] percentile() {
    double[] all = CohortPercentiles.of(citationCounts(), years(), works.fields(), job);
    return column(node -> all[node]);
  }

  double[] pageRank() {
    double[] all = pageRanks();
    return column(node -> all[node]);
  }

  /** Walker, Xie, Yan and Maslov, Journal of Statistical Mechanics, P06010, 2007. */
  double[] citeRank() {
    YearTable years = years();
    if (years.datedCount() == 0) {
      return column(node -> Double.NaN);
    }
    double scale = Objects.requireNonNullElseGet(settings.tau(), this::medianAgeOrOne);
    tau = scale;
    double[] byAge =
        IntStream.rangeClosed(0, years.last() - years.first())
            .mapToDouble(age -> StrictMath.exp(-age / scale))
            .toArray();
    IntToDoubleFunction restart =
        node -> years.isDated(node) ? byAge[years.last() - years.year(node)] : 0;
    double[] all = PageRank.of(references(), settings.citeRankDamping(), restart, job);
    return datedColumn(node -> all[node]);
  }

  double[] rescaledPageRank() {
    Timeline timeline = works.timeline();
    if (timeline == null) {
      return column(node -> Double.NaN);
    }
    double[] all = RescaledScores.of(pageRanks(), timeline, RESCALING_PEERS, job);
    return column(node -> all[node]);
  }

  double[] disruptionIndex() {
    Disruption counts =
        Disruption.of(references(), citers(), settings.disruptionWindow(), chosen, job);
    disruption = counts;
    job.reserve((long) Double.BYTES * chosen.length, "impact scores");
    return IntStream.range(0, chosen.length).mapToDouble(counts::index).toArray();
  }

  double[] beauty() {
    DatedCiters dated = citers();
    return datedColumn(node -> SleepingBeauty.of(node, dated).beauty());
  }

  DatedCiters citers() {
    if (citers == null) {
      citers = DatedCiters.of(references(), years(), job);
    }
    return citers;
  }

  private double medianAgeOrOne() {
    return Math.max(1, AgeCounts.byYear(works.graph(), years(), job).median());
  }

  private int[] citationCounts() {
    if (citationCounts == null) {
      citationCounts = DegreeDirection.IN.degrees(works.graph(), job);
    }
    return citationCounts;
  }

  private double[] pageRanks() {
    if (pageRanks == null) {
      pageRanks = PageRank.of(references(), settings.pageRankDamping(), node -> 1, job);
    }
    return pageRanks;
  }

  private Adjacency references() {
    return works.graph().out(job);
  }

  private YearTable years() {
    return Objects.requireNonNull(works.years());
  }

  private double[] datedColumn(IntToDoubleFunction ofNode) {
    YearTable years = years();
    return column(node -> years.isDated(node) ? ofNode.applyAsDouble(node) : Double.NaN);
  }

  private double[] column(IntToDoubleFunction ofNode) {
    job.reserve((long) Double.BYTES * chosen.length, "impact scores");
    double[] column = new double[chosen.length];
    job.forEach(
        chosen.length,
        (from, to) -> {
          for (int at = from; at < to; at++) {
            column[at] = ofNode.applyAsDouble(chosen[at]);
          }
        });
    return column;
  }
}
