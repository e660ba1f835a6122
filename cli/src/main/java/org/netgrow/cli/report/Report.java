package org.netgrow.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.console.Console;
import org.netgrow.cli.page.Page;
import org.netgrow.cli.page.PageBlock;
import org.netgrow.cli.server.Installation;
import org.netgrow.job.Job;

/** Writes each part of a network's report, and opens the page with what the parts found. */
final class Report {
  private static final int PARTS = 7;
  private static final int PARTS_WITH_BANDS = 3;

  private final Database database;
  private final ReportedNetwork subject;
  private final SectionBuilder opening;
  private final List<SectionBuilder> parts = new ArrayList<>();
  private int begun;

  private record Part(String title, Consumer<SectionBuilder> writer) {}

  private Report(Database database, Object network) {
    this.database = database;
    opening = new SectionBuilder(database, network, "Findings");
    subject = new ReportedNetwork(network, opening.query("summary").get(0));
  }

  /** Measures the network. With no model named, all are fitted. */
  static Report of(
      Database database, Object network, List<String> models, int runs, List<String> measures) {
    ImpactPart.checkMeasures(database, measures);
    Report report = new Report(database, network);
    if (report.subject.hasLinks()) {
      report.writeParts(models, runs, measures);
    }
    report.writeOpening();
    return report;
  }

  List<String> findings() {
    List<String> findings = new ArrayList<>(List.of(subject.description()));
    parts.forEach(part -> findings.addAll(part.findings()));
    return findings;
  }

  Page page() {
    List<Page.Section> sections = new ArrayList<>(List.of(opening.section()));
    parts.forEach(part -> sections.add(part.section()));
    return new Page(
        subject.title(),
        "What this network looks like, and what grew it. Measured by netgrow %s."
            .formatted(Installation.version()),
        sections);
  }

  /** The models are fitted first, since every plot shows them, but stand after the plots. */
  private void writeParts(List<String> models, int runs, List<String> measures) {
    SectionBuilder fitting = draft("Growth models");
    announce(fitting);
    ModelBands bands = new ModelBands(subject, ModelPart.write(fitting, subject, models), runs);
    fitting.omissions().forEach(Report::noteOmission);
    List<Part> others =
        List.of(
            new Part("Degrees", draft -> DegreePart.write(draft, subject, bands)),
            new Part("Clustering", draft -> ClusteringPart.write(draft, subject, bands)),
            ifDirected("Citation age and growth", draft -> TimePart.write(draft, subject, bands)),
            ifDirected("Mechanisms", draft -> MechanismPart.write(draft, subject)),
            new Part("Clusters", draft -> ClusterPart.write(draft, subject)),
            ifDirected("Impact", draft -> ImpactPart.write(draft, subject, measures)));
    writeSideBySide(others);
    parts.add(PARTS_WITH_BANDS, fitting);
  }

  /** Growing a network takes one thread, so a part by itself would leave most cores idle. */
  private void writeSideBySide(List<Part> all) {
    ExecutorService threads =
        Executors.newFixedThreadPool(
            subject.isSmall() ? PARTS_WITH_BANDS : 1, work -> Job.daemon(work, "netgrow-report"));
    try {
      List<Future<?>> writing = new ArrayList<>();
      for (Part part : all) {
        SectionBuilder draft = draft(part.title());
        parts.add(draft);
        writing.add(threads.submit(() -> draft.attempt(() -> part.writer().accept(draft))));
      }
      for (int i = 0; i < all.size(); i++) {
        announce(parts.get(i));
        await(writing.get(i));
        parts.get(i).omissions().forEach(Report::noteOmission);
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static void await(Future<?> part) {
    try {
      part.get();
    } catch (ExecutionException failed) {
      ExceptionUtils.rethrow(failed.getCause());
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(stopped);
    }
  }

  private Part ifDirected(String title, Consumer<SectionBuilder> writer) {
    String reason = "The network is undirected, so it does not say who cited whom.";
    return new Part(title, subject.directed() ? writer : draft -> draft.leaveOut(reason));
  }

  private SectionBuilder draft(String title) {
    return new SectionBuilder(
        database, ReportedNetwork.withoutWeightProperty(subject.argument()), title);
  }

  private void announce(SectionBuilder part) {
    Console.note("[%s/%s] %s".formatted(++begun, PARTS, part.title()));
  }

  private static void noteOmission(String reason) {
    Console.note("  Left out: " + reason);
  }

  private void writeOpening() {
    opening.add(PageBlock.findings(findings()));
    opening.add(
        PageBlock.tiles(
            List.of(
                tile("Nodes", "nodes"),
                tile(subject.cites() ? "Citations" : "Links", "relationships"),
                tile("Triangles", "triangles"),
                tile("Components", "components"))));
    if (!subject.hasLinks()) {
      opening.leaveOut("No relationship joins two of its nodes, so there is no more to measure.");
      opening.omissions().forEach(Report::noteOmission);
    }
  }

  private Map.Entry<String, String> tile(String label, String column) {
    return Map.entry(label, ReportPhrases.number(subject.summary().get(column)));
  }
}
