package org.netgrow.importer.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.netgrow.importer.export.ExportSource.LinkEntry;
import org.netgrow.importer.file.ScratchFiles;

class LinkSpoolTest {
  @Test
  void plainAndDetailedRelationshipsComeBackInTheirOrder() throws IOException {
    List<LinkEntry> links =
        List.of(
            new LinkEntry(1, 0, "CITES", 1, Map.of()),
            new LinkEntry(2, 0, "CITES", 1, Map.of("depth", 3L)),
            new LinkEntry(2, 1, "OVERRULES", 1, Map.of()),
            new LinkEntry(3, 1, "CITES", 1, Map.of()),
            new LinkEntry(3, 2, "CITES", 0.5, Map.of()));
    try (ScratchFiles scratch = new ScratchFiles()) {
      LinkSpool spool = new LinkSpool(scratch);
      for (LinkEntry link : links) {
        spool.add(link);
      }
      List<LinkEntry> read = new ArrayList<>();
      spool.forEach(read::add);
      assertThat(read).isEqualTo(links);
      assertThat(spool.types()).isEqualTo(Map.of("CITES", 4L, "OVERRULES", 1L));
    }
  }
}
