package org.netgrow.importer.export;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.jspecify.annotations.Nullable;
import org.netgrow.importer.export.ExportSource.EntryVisitor;
import org.netgrow.importer.export.ExportSource.LinkEntry;
import org.netgrow.importer.export.ExportSource.NodeEntry;
import org.netgrow.importer.export.ExportSource.TypedText;

/**
 * Nodes or relationships that wait in a temporary file, because a header can only be written once
 * all of them have been seen. Java's own serialization would take longer than the whole export.
 */
final class EntrySpool implements Closeable {
  private static final int BUFFER = 1 << 16;
  private static final List<Tag> TAGS = List.of(Tag.values());

  private enum Tag {
    NONE,
    LONG,
    DOUBLE,
    FLAG,
    DATE,
    TEXT,
    TYPED_TEXT,
    LIST
  }

  private final Path file;
  private final DataOutputStream out;

  /** Labels, types and keys, which the file holds by number. */
  private final List<String> words = new ArrayList<>();

  private final Map<String, Integer> wordNumbers = new HashMap<>();
  private long count;

  EntrySpool(Path file) throws IOException {
    this.file = file;
    out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), BUFFER));
  }

  long count() {
    return count;
  }

  void add(NodeEntry node) throws IOException {
    out.writeInt(node.labels().size());
    for (String label : node.labels()) {
      writeWord(label);
    }
    writeProperties(node.properties());
    write(node.elementId());
    write(node.year());
    out.writeInt(node.cluster());
    write(node.sizes());
    count++;
  }

  /** Adds all of a relationship but its ends. */
  void addDetails(LinkEntry link) throws IOException {
    writeWord(link.type());
    out.writeDouble(link.weight());
    writeProperties(link.properties());
    count++;
  }

  /** Starts to read what has been added. The caller closes the stream. */
  DataInputStream open() throws IOException {
    out.flush();
    // Java's own buffer takes a lock for each byte of a number.
    return new DataInputStream(
        new UnsynchronizedBufferedInputStream.Builder().setPath(file).setBufferSize(BUFFER).get());
  }

  void forEachNode(EntryVisitor<NodeEntry> visitor) throws IOException {
    try (DataInputStream in = open()) {
      for (long node = 0; node < count; node++) {
        visitor.visit(readNode(in));
      }
    }
  }

  /** The relationship that has these ends and the next details. */
  LinkEntry readLink(int source, int target, DataInputStream in) throws IOException {
    return new LinkEntry(source, target, readWord(in), in.readDouble(), readProperties(in));
  }

  @Override
  public void close() throws IOException {
    out.close();
  }

  private NodeEntry readNode(DataInputStream in) throws IOException {
    List<String> labels = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      labels.add(readWord(in));
    }
    return new NodeEntry(
        labels,
        readProperties(in),
        (String) read(in),
        (Long) read(in),
        in.readInt(),
        readSizes(in));
  }

  private static List<Number> readSizes(DataInputStream in) throws IOException {
    List<?> sizes = (List<?>) readPresent(in);
    return sizes.isEmpty() ? List.of() : sizes.stream().map(Number.class::cast).toList();
  }

  private void writeWord(String word) throws IOException {
    Integer number = wordNumbers.get(word);
    if (number == null) {
      number = words.size();
      wordNumbers.put(word, number);
      words.add(word);
    }
    out.writeInt(number);
  }

  private String readWord(DataInputStream in) throws IOException {
    return words.get(in.readInt());
  }

  private void writeProperties(Map<String, Object> properties) throws IOException {
    out.writeInt(properties.size());
    for (Map.Entry<String, Object> property : properties.entrySet()) {
      writeWord(property.getKey());
      write(property.getValue());
    }
  }

  private Map<String, Object> readProperties(DataInputStream in) throws IOException {
    int size = in.readInt();
    if (size == 0) {
      return Map.of();
    }
    Map<String, Object> properties = new HashMap<>();
    for (int left = size; left > 0; left--) {
      properties.put(readWord(in), readPresent(in));
    }
    return properties;
  }

  private void write(@Nullable Object value) throws IOException {
    if (value == null) {
      start(Tag.NONE);
    } else if (value instanceof Long number) {
      start(Tag.LONG).writeLong(number);
    } else if (value instanceof Double number) {
      start(Tag.DOUBLE).writeDouble(number);
    } else if (value instanceof Boolean flag) {
      start(Tag.FLAG).writeBoolean(flag);
    } else if (value instanceof LocalDate date) {
      start(Tag.DATE).writeLong(date.toEpochDay());
    } else if (value instanceof TypedText typed) {
      start(Tag.TYPED_TEXT).writeUTF(typed.type());
      out.writeUTF(typed.text());
    } else if (value instanceof List<?> items) {
      start(Tag.LIST).writeInt(items.size());
      for (Object item : items) {
        write(item);
      }
    } else {
      byte[] text = value.toString().getBytes(StandardCharsets.UTF_8);
      start(Tag.TEXT).writeInt(text.length);
      out.write(text);
    }
  }

  @SuppressWarnings("EnumOrdinal") // The file does not outlive this program.
  private DataOutputStream start(Tag tag) throws IOException {
    out.writeByte(tag.ordinal());
    return out;
  }

  private static @Nullable Object read(DataInputStream in) throws IOException {
    return switch (TAGS.get(in.readByte())) {
      case NONE -> null;
      case LONG -> in.readLong();
      case DOUBLE -> in.readDouble();
      case FLAG -> in.readBoolean();
      case DATE -> LocalDate.ofEpochDay(in.readLong());
      case TEXT -> new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
      case TYPED_TEXT -> new TypedText(in.readUTF(), in.readUTF());
      case LIST -> {
        List<Object> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
          items.add(readPresent(in));
        }
        yield items;
      }
    };
  }

  private static Object readPresent(DataInputStream in) throws IOException {
    return Objects.requireNonNull(read(in));
  }
}
