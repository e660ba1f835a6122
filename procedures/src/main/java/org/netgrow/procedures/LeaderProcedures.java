package org.netgrow.procedures;

import static org.neo4j.procedure.Mode.READ;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;
import org.netgrow.analysis.citation.DirectionGuard;
import org.netgrow.analysis.impact.CitationTrends;
import org.netgrow.analysis.impact.ImpactMeasure;
import org.netgrow.analysis.impact.ImpactScores;
import org.netgrow.analysis.impact.ImpactSettings;
import org.netgrow.analysis.impact.SleepingBeauty;
import org.netgrow.config.InputException;
import org.netgrow.config.Key;
import org.netgrow.procedures.call.Call;
import org.netgrow.procedures.call.NetgrowProcedures;
import org.netgrow.procedures.explore.ClusterScope;
import org.netgrow.procedures.explore.NodeResolver;
import org.netgrow.procedures.impact.CitationNotes;
import org.netgrow.procedures.impact.RankedNodes;
import org.netgrow.procedures.network.LoadedNetwork;

/** Short lists by impact: the leaders, the rising and fading, and the sleeping beauties. */
public class LeaderProcedures extends NetgrowProcedures {
  private static final Key<ImpactMeasure> MEASURE =
      ImpactMeasure.key("measure")
          .orElse(ImpactMeasure.CITE_RANK)
          .describedAs("A measure of netgrow.impact.stream; by default 'citeRank'.");
  private static final Key<Integer> LEADERS = NodeResolver.LIMIT.orElse(20);
  private static final Key<Integer> LIMIT = NodeResolver.LIMIT.orElse(10);
  private static final Key<Integer> MIN_CITATIONS =
      Key.integer("minCitations", 0, Integer.MAX_VALUE)
          .orElse(1)
          .describedAs(
              "Leaves out nodes with fewer citations; for disruption, fewer in its window.");
  private static final Key<Integer> CLUSTERS =
      Key.integer("clusters", 1, Integer.MAX_VALUE)
          .describedAs("Gives a list for each of so many of the largest clusters.");
  private static final Key<Integer> WINDOW =
      ImpactSettings.WINDOW.describedAs(
          "The years in each window: by default 10, or a third of the years in which works cite.");

  private static final String RANK = "Its place in the list, from 1.";
  private static final String YEAR = "Its year.";
  private static final String CITATIONS = "Works that cite it.";

  /** A leading node. */
  public record LeaderRow(
      @Description("With clusters, the number of the list's cluster.") @Nullable Long cluster,
      @Description(RANK) long rank,
      @Description(NODE) @Nullable Node node,
      @Description(ID) Object id,
      @Description(NodeResolver.CAPTION) String caption,
      @Description(YEAR) @Nullable Long year,
      @Description("Its value by the measure, in the whole network.") double value,
      @Description(CITATIONS) long citations,
      @Description("Whether the value's window runs past the last year.") boolean incomplete,
      @Description(CitationNotes.NOTE) @Nullable String note) {
    static LeaderRow of(
        @Nullable Long cluster, int rank, int node, ImpactMeasure measure, RankedNodes ranked) {
      ImpactScores scores = ranked.scores();
      return new LeaderRow(
          cluster,
          rank,
          ranked.node(node),
          ranked.id(node),
          ranked.resolver().caption(node),
          ranked.resolver().year(node),
          scores.value(measure, node),
          scores.citationsOf(node),
          scores.isIncomplete(measure, node),
          ranked.note(node));
    }
  }

  /** A node whose citations rise or fall. */
  public record TrendRow(
      @Description("'rising' or 'fading'.") String trend,
      @Description(RANK) long rank,
      @Description(NODE) @Nullable Node node,
      @Description(ID) Object id,
      @Description(NodeResolver.CAPTION) String caption,
      @Description(YEAR) @Nullable Long year,
      @Description("Its citations in the earlier window.") long earlier,
      @Description("Its citations in the recent window.") long recent,
      @Description("The recent ones, had it fared like all nodes that are older than both windows.")
          double expected,
      @Description("How far recent is from expected, in standard deviations.") double score,
      @Description("The first year of the earlier window.") long earlierFrom,
      @Description("The first year of the recent window.") long recentFrom,
      @Description("The last year of the recent window, and of the network.") long lastYear,
      @Description(CitationNotes.NOTE) @Nullable String note) {
    static Stream<TrendRow> of(
        String name, List<CitationTrends.Trend> list, CitationTrends trends, RankedNodes ranked) {
      return IntStream.rangeClosed(1, list.size())
          .mapToObj(
              rank -> {
                CitationTrends.Trend trend = list.get(rank - 1);
                int node = trend.node();
                return new TrendRow(
                    name,
                    rank,
                    ranked.node(node),
                    ranked.id(node),
                    ranked.resolver().caption(node),
                    ranked.resolver().year(node),
                    trend.earlier(),
                    trend.recent(),
                    trend.expected(),
                    trend.score(),
                    trends.earlierFrom(),
                    trends.recentFrom(),
                    trends.lastYear(),
                    ranked.note(node));
              });
    }
  }

  /** A node that was long overlooked. */
  public record BeautyRow(
      @Description(RANK) long rank,
      @Description(NODE) @Nullable Node node,
      @Description(ID) Object id,
      @Description(NodeResolver.CAPTION) String caption,
      @Description(YEAR) @Nullable Long year,
      @Description("How long and deeply it slept before its best year.") double beauty,
      @Description(CITATIONS) long citations,
      @Description("The year in which its citations lay furthest below the line to their peak.")
          long awakeningYear,
      @Description("The first year in which it was cited most.") long peakYear,
      @Description("Its citations in that year.") long peakCitations,
      @Description(CitationNotes.NOTE) @Nullable String note) {
    static BeautyRow of(int rank, int node, RankedNodes ranked) {
      SleepingBeauty sleep = ranked.scores().sleepOf(node);
      return new BeautyRow(
          rank,
          ranked.node(node),
          ranked.id(node),
          ranked.resolver().caption(node),
          ranked.resolver().year(node),
          sleep.beauty(),
          ranked.scores().citationsOf(node),
          sleep.awakeningYear(),
          sleep.peakYear(),
          sleep.peakCitations(),
          ranked.note(node));
    }
  }

  @Procedure(name = "netgrow.impact.top", mode = READ)
  @Description("Returns the leading nodes by one measure of impact, overall or in clusters.")
  public Stream<LeaderRow> top(
      @Name("network") Object network,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    List<Key<?>> keys = keys(List.of(MEASURE, LEADERS, MIN_CITATIONS, CLUSTERS));
    keys.addAll(ClusterScope.KEYS);
    keys.addAll(ImpactSettings.KEYS);
    return call(
        config,
        keys,
        call -> {
          LoadedNetwork loaded = call.network(network);
          List<int[]> lists = lists(loaded, call);
          RankedNodes ranked = RankedNodes.by(call.config().get(MEASURE), loaded, call);
          return IntStream.range(0, lists.size())
              .boxed()
              .flatMap(list -> leaders(list, lists.get(list), ranked, call));
        });
  }

  @Procedure(name = "netgrow.impact.trends", mode = READ)
  @Description("Returns the older nodes whose citations have lately risen most, and fallen most.")
  public Stream<TrendRow> trends(
      @Name("network") Object network,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        keys(ClusterScope.KEYS, LIMIT, WINDOW),
        call -> {
          LoadedNetwork loaded = citing(network, "netgrow.impact.trends", call);
          RankedNodes ranked = RankedNodes.by(ImpactMeasure.CITATIONS, loaded, call);
          CitationTrends trends =
              new CitationTrends(
                  ranked.scores(), call.config().find(WINDOW).orElse(null), call.job());
          int[] nodes = ClusterScope.of(loaded, call).nodes();
          int limit = call.config().get(LIMIT);
          return Stream.concat(
              TrendRow.of("rising", trends.rising(nodes, limit), trends, ranked),
              TrendRow.of("fading", trends.fading(nodes, limit), trends, ranked));
        });
  }

  @Procedure(name = "netgrow.impact.beauties", mode = READ)
  @Description(
      "Returns the sleeping beauties: nodes that were overlooked for long, then much cited.")
  public Stream<BeautyRow> beauties(
      @Name("network") Object network,
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        keys(ClusterScope.KEYS, LIMIT),
        call -> {
          LoadedNetwork loaded = citing(network, "netgrow.impact.beauties", call);
          RankedNodes ranked = RankedNodes.by(ImpactMeasure.BEAUTY, loaded, call);
          int[] slept =
              Arrays.stream(ClusterScope.of(loaded, call).nodes())
                  .filter(node -> ranked.scores().value(ImpactMeasure.BEAUTY, node) > 0)
                  .toArray();
          int[] best = ranked.ranking().top(ImpactMeasure.BEAUTY, slept, call.config().get(LIMIT));
          return IntStream.range(0, best.length)
              .mapToObj(place -> BeautyRow.of(place + 1, best[place], ranked));
        });
  }

  /** The network with any weights that a derived one has, since its clusters go by them. */
  private static LoadedNetwork citing(Object network, String procedure, Call call) {
    DirectionGuard.require(call.network(network).withoutWeights(procedure).graph(), procedure);
    return call.network(network);
  }

  private static List<int[]> lists(LoadedNetwork network, Call call) {
    if (!call.config().has(CLUSTERS)) {
      return List.of(ClusterScope.of(network, call).nodes());
    }
    if (ClusterScope.isChosen(call.config())) {
      throw new InputException(
          "'clusters' lists the largest clusters of the whole network. Leave out 'within' and 'containing'.");
    }
    return ClusterScope.largest(call.config().get(CLUSTERS), network, call);
  }

  private static Stream<LeaderRow> leaders(long list, int[] nodes, RankedNodes ranked, Call call) {
    ImpactMeasure measure = call.config().get(MEASURE);
    int fewest = call.config().get(MIN_CITATIONS);
    int[] cited =
        Arrays.stream(nodes)
            .filter(node -> ranked.scores().citationsBehind(measure, node) >= fewest)
            .toArray();
    int[] best = ranked.ranking().top(measure, cited, call.config().get(LEADERS));
    Long cluster = call.config().has(CLUSTERS) ? list : null;
    return IntStream.range(0, best.length)
        .mapToObj(place -> LeaderRow.of(cluster, place + 1, best[place], measure, ranked));
  }
}
