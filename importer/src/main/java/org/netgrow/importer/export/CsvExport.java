package org.netgrow.importer.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.netgrow.importer.export.ExportSource.EntryVisitor;
import org.netgrow.importer.export.ExportSource.LinkEntry;
import org.netgrow.importer.export.SpooledNetwork.PlacedNode;
import org.netgrow.importer.value.FormulaGuard;
import org.netgrow.importer.value.ValueType;
import org.netgrow.job.Job;

/** Two tables for spreadsheets, R, pandas and Gephi: the relationships and the nodes. */
final class CsvExport implements FormatWriter {
  @Override
  public List<Path> files(Path out) {
    return List.of(out, FormatWriter.beside(out, "csv", ".nodes.csv"));
  }

  @Override
  public void write(SpooledNetwork network, DraftFiles files, ExportNotes notes)
      throws IOException {
    FileIds ids = FileIds.of(network, notes);
    ExportTables tables = new ExportTables(network, notes);
    List<ExportColumn<PlacedNode>> nodes = tables.nodes(ids);
    List<ExportColumn<LinkEntry>> links = tables.linksWithEnds(ids);
    Path nodesFile = files.draft(1);
    Path linksFile = files.draft(0);
    List<IORunnable> sheets =
        List.of(
            () -> writeLinks(network, links, linksFile),
            () -> writeNodes(network, nodes, nodesFile));
    try {
      Job.of(sheets.size())
          .forEach(sheets.size(), 1, (sheet, next) -> Uncheck.run(sheets.get(sheet)));
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }

  private static void writeLinks(
      SpooledNetwork network, List<ExportColumn<LinkEntry>> columns, Path file) throws IOException {
    try (CsvSheet sheet =
        sheet(file, columns, column -> !column.name().equals(ExportTables.DIRECTION))) {
      network.forEachLink(rowWriter(sheet, columns));
    }
  }

  static void writeNodes(SpooledNetwork network, List<ExportColumn<PlacedNode>> columns, Path file)
      throws IOException {
    try (CsvSheet sheet = sheet(file, columns, column -> true)) {
      network.forEachNode(rowWriter(sheet, columns));
    }
  }

  private static <T> CsvSheet sheet(
      Path file, List<ExportColumn<T>> columns, Predicate<ExportColumn<T>> isUsers)
      throws IOException {
    return new CsvSheet(
        file,
        columns.stream().map(CsvExport::header).toList(),
        column -> columns.get(column).isText() && isUsers.test(columns.get(column)),
        CsvSheet.needsMark(columns));
  }

  /** Readers know a name and a weight by these very headers. */
  private static String header(ExportColumn<?> column) {
    ValueType type = column.type();
    boolean isKnown =
        !type.isList() && column.name().equals(column.isText() ? "name" : ExportTables.WEIGHT);
    boolean declares = (column.needsType() && !isKnown) || column.name().contains(":");
    return FormulaGuard.guard(declares ? column.name() + ":" + type : column.name());
  }

  private static <T> EntryVisitor<T> rowWriter(CsvSheet sheet, List<ExportColumn<T>> columns) {
    List<@Nullable String> cells = new ArrayList<>();
    return row -> {
      cells.clear();
      for (ExportColumn<T> column : columns) {
        String text = column.text(row);
        cells.add(text != null && column.isText() ? FormulaGuard.guard(text) : text);
      }
      sheet.add(cells);
    };
  }
}
