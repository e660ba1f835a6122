package org.netgrow.importer.export;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.netgrow.importer.export.ExportSource.EntryVisitor;
import org.netgrow.importer.export.ExportSource.LinkEntry;
import org.netgrow.importer.file.ScratchFiles;
import org.netgrow.importer.pairs.PairFile;

/**
 * Relationships that wait in temporary files. Most are plain: they have the type of the first, the
 * weight 1 and no properties. Those take only a pair of ends.
 */
final class LinkSpool {
  /** The tag of a pair that has details. */
  private static final int DETAILED = 1;

  private final PairFile ends;
  private final EntrySpool details;
  private final Map<String, Long> detailedTypes = new HashMap<>();
  private String plainType = "";

  LinkSpool(ScratchFiles scratch) throws IOException {
    ends = scratch.hold(new PairFile());
    details = scratch.hold(new EntrySpool(scratch.file()));
  }

  long count() {
    return ends.size();
  }

  void add(LinkEntry link) throws IOException {
    if (ends.size() == 0) {
      plainType = link.type();
    }
    long pair = PairFile.pair(link.source(), link.target());
    if (link.weight() == 1 && link.properties().isEmpty() && link.type().equals(plainType)) {
      ends.add(pair);
    } else {
      ends.add(pair, DETAILED);
      details.addDetails(link);
      detailedTypes.merge(link.type(), 1L, Long::sum);
    }
  }

  /** The relationships of each type. */
  SortedMap<String, Long> types() {
    SortedMap<String, Long> types = new TreeMap<>(detailedTypes);
    if (count() > details.count()) {
      types.merge(plainType, count() - details.count(), Long::sum);
    }
    return types;
  }

  void forEach(EntryVisitor<LinkEntry> visitor) throws IOException {
    try (DataInputStream in = details.open()) {
      for (PairFile.Cursor cursor = ends.cursor(); cursor.hasNext(); ) {
        long pair = cursor.next();
        int source = PairFile.source(pair);
        int target = PairFile.target(pair);
        visitor.visit(
            cursor.tag() == DETAILED
                ? details.readLink(source, target, in)
                : new LinkEntry(source, target, plainType, 1, Map.of()));
      }
    }
  }
}
