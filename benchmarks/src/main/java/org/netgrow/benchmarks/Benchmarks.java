package org.netgrow.benchmarks;

import com.sun.tools.attach.AttachNotSupportedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the jobs one after another, and prints their tables in Markdown. */
@Command(
    name = "benchmarks/run",
    mixinStandardHelpOptions = true,
    description =
        "Times netgrow beside Neo4j GDS, igraph, NetworKit and SciPy. Fails if their answers differ. A run of all jobs and graphs also writes its tables into the manual.")
public final class Benchmarks implements Callable<Integer> {
  enum Job {
    CLUSTERING,
    LEIDEN,
    GDS,
    CLASSIC,
    HITS,
    IMPACT,
    COCITATION,
    WEIGHTED,
    EXPORT,
    PROCEDURES,
    SHAPES,
    COMMANDS,
    GROW,
    STORE,
    IMPORT,
    BULK,
    REFERENCES,
    REFERENCES10M,
    ATLAS,
    QUESTIONS
  }

  /** These have a server of their own. */
  private static final Set<Job> ON_CASE_LAW = Set.of(Job.ATLAS, Job.QUESTIONS);

  @Option(names = "--jobs", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
  List<Job> jobs = List.of(Job.values());

  @Option(names = "--graphs", split = ",", description = "Some of: ${COMPLETION-CANDIDATES}.")
  List<Workload> graphs = List.of(Workload.values());

  @Option(
      names = "--threads",
      description = "For netgrow and each peer that can use them. Default: 2.")
  int threads = 2;

  @Option(
      names = "--case-law",
      paramLabel = "DIR",
      description = "Keeps the database of the jobs ATLAS and QUESTIONS there, for the next run.")
  @Nullable Path caseLaw;

  @Option(
      names = "--against",
      paramLabel = "DIR",
      description =
          "Times the jobs COMMANDS and PROCEDURES by turns with an earlier build, in place of all else. DIR is its cli/target/netgrow.")
  @Nullable Path against;

  private final Tables tables = new Tables();
  private final Scoreboard board = new Scoreboard(tables);
  private final Path scratch = Programs.ROOT.resolve("benchmarks/target/scratch");

  private boolean failed;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmarks())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, AttachNotSupportedException {
    FileUtils.deleteDirectory(scratch.toFile());
    try {
      if (against != null) {
        besideEarlierBuild(against);
      } else {
        besidePeers();
        onCaseLaw();
      }
    } finally {
      tables.print();
    }
    FileUtils.deleteDirectory(scratch.toFile());
    if (failed || !board.allAgreed()) {
      return 1;
    }
    if (against == null
        && threads == 2
        && jobs.containsAll(List.of(Job.values()))
        && graphs.containsAll(List.of(Workload.values()))) {
      tables.writeInto(Programs.ROOT.resolve("docs/benchmarks.md"));
      tables.writeInto(Programs.ROOT.resolve("docs/limits.md"));
    }
    return 0;
  }

  private void besideEarlierBuild(Path installation)
      throws IOException, AttachNotSupportedException {
    try (BuildComparison builds =
        new BuildComparison(installation.toAbsolutePath(), tables, scratch)) {
      when(Job.COMMANDS, builds::commands);
      for (Workload graph : graphs.stream().filter(Workload::isStored).toList()) {
        when(Job.PROCEDURES, () -> builds.procedures(graph));
      }
    }
  }

  private void besidePeers() throws IOException, AttachNotSupportedException {
    if (ON_CASE_LAW.containsAll(jobs)) {
      return;
    }
    try (Server server = new Server(Programs.INSTALLATION, scratch)) {
      CallJobs calls = new CallJobs(server, tables, scratch);
      when(Job.COMMANDS, () -> new CommandJobs(server, scratch).tabulate(tables));
      if (jobs.stream().anyMatch(job -> job.compareTo(Job.PROCEDURES) <= 0)) {
        analyseAll(server, calls);
      }
      when(Job.SHAPES, calls::shapes);
      write(new WriteJobs(server, board, threads, scratch));
    }
    when(Job.REFERENCES, new ReferenceJobs(tables, scratch)::million);
    when(Job.REFERENCES10M, new ReferenceJobs(tables, scratch)::tenMillion);
  }

  private void onCaseLaw() throws IOException, AttachNotSupportedException {
    if (Collections.disjoint(ON_CASE_LAW, jobs)) {
      return;
    }
    Path folder = caseLaw == null ? scratch.resolve("law") : caseLaw.toAbsolutePath();
    try (AtlasJobs atlas = new AtlasJobs(tables, folder)) {
      when(Job.ATLAS, atlas::write);
      when(Job.QUESTIONS, atlas::questions);
    }
  }

  private void analyseAll(Server server, CallJobs calls) throws IOException {
    for (Workload graph : graphs) {
      graph.store(server);
      analyse(jobsOn(server, graph, graph.title));
      if (graph == Workload.COURT || graph == Workload.DATED1M) {
        when(Job.PROCEDURES, () -> calls.on(graph));
      }
    }
    calls.tabulateSizes();
    if (jobs.contains(Job.GDS) && graphs.containsAll(List.of(Workload.COURT, Workload.TRIAD1M))) {
      AnalysisJobs beside = jobsOn(server, Workload.COURT, "Court beside 1M");
      when(Job.GDS, beside::clusteringFromStore);
      when(Job.GDS, beside::leidenFromStore);
    }
  }

  private AnalysisJobs jobsOn(Server server, Workload graph, String title) throws IOException {
    Path edges = scratch.resolve("edges");
    return new AnalysisJobs(
        server, board, threads, graph, title, graph.export(server, edges), edges);
  }

  private void analyse(AnalysisJobs on) {
    if (on.graph() == Workload.TRIAD600) {
      when(Job.CLASSIC, () -> on.classic("Edge betweenness", "edgeBetweenness", 10));
      return;
    }

    if (on.graph() == Workload.DATED1M) {
      ImpactJobs impact = new ImpactJobs(on);
      when(Job.IMPACT, impact::pageRank);
      when(Job.IMPACT, impact::pageRankFromStore);
      when(Job.IMPACT, impact::disruption);
      return;
    }
    if (on.graph() == Workload.HEPTH) {
      when(Job.IMPACT, new ImpactJobs(on)::pageRank);
    }
    if (on.graph() == Workload.COURT || on.graph() == Workload.CITATION1M) {
      when(Job.COCITATION, on::coCitation);
      when(Job.WEIGHTED, on::weightedLeiden);
    }
    when(Job.CLUSTERING, on::clustering);
    when(Job.LEIDEN, on::leiden);
    if (!on.graph().isStored()) {
      return;
    }
    if (on.graph() == Workload.TRIAD1M) {
      when(Job.EXPORT, () -> on.export(scratch));
    }
    when(Job.GDS, on::clusteringFromStore);
    when(Job.GDS, on::leidenFromStore);
    when(Job.HITS, on::hits);
    // On the larger graphs, igraph needs hours or more memory than there is.
    if (on.graph() == Workload.COURT) {
      when(Job.CLASSIC, on::fastGreedy);
      when(Job.CLASSIC, () -> on.classic("Leading eigenvector", "leadingEigenvector", 2));
      when(Job.CLASSIC, () -> on.classic("Walktrap", "walktrap", 5));
    }
  }

  private void write(WriteJobs writes) {
    when(Job.GROW, writes::growInMemory);
    when(Job.STORE, writes::growIntoDatabase);
    when(Job.IMPORT, writes::importCourt);
    when(Job.BULK, writes::importTenMillion);
  }

  /** One job's failure does not cost the results of the others. */
  private void when(Job job, IORunnable work) {
    try {
      if (jobs.contains(job)) {
        work.run();
      }
    } catch (IOException | RuntimeException failure) {
      System.err.println(job + " failed: " + ExceptionUtils.getStackTrace(failure));
      failed = true;
    }
  }
}
