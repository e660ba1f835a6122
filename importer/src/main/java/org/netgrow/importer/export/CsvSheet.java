package org.netgrow.importer.export;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A table in UTF-8 with quotes around its text. Empty text has them, and a missing value not. */
final class CsvSheet implements Closeable {
  /** The byte order mark, without which Excel and Pajek garble accents. */
  static final String MARK = "\uFEFF";

  private final CsvWriter csv;

  /** Starts a file with commas. */
  CsvSheet(Path file, List<String> header, IntPredicate isText, boolean withMark)
      throws IOException {
    this(file, ',', header, isText, withMark);
  }

  CsvSheet(Path file, char separator, List<String> header, IntPredicate isText, boolean withMark)
      throws IOException {
    Writer out = Files.newBufferedWriter(file);
    out.write(withMark ? MARK : "");
    QuoteStrategy quoteText =
        new QuoteStrategy() {
          @Override
          public boolean quoteValue(int line, int column, String value) {
            return line > 1 && isText.test(column);
          }

          @Override
          public boolean quoteEmpty(int line, int column) {
            return true;
          }
        };
    csv =
        CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(quoteText)
            .build(out);
    csv.writeRecord(header);
  }

  /** Whether the columns' names or values go beyond ASCII. */
  static boolean needsMark(List<? extends ExportColumn<?>> columns) {
    return columns.stream()
        .anyMatch(
            column -> !column.profile().isAscii() || !StringUtils.isAsciiPrintable(column.name()));
  }

  void add(List<? extends @Nullable String> cells) {
    CsvWriter.CsvWriterRecord row = csv.writeRecord();
    for (int cell = 0; cell < cells.size(); cell++) {
      row.writeField(cells.get(cell));
    }
    row.endRecord();
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }
}
