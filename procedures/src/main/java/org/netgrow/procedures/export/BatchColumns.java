package org.netgrow.procedures.export;

import com.carrotsearch.hppc.IntArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.netgrow.procedures.catalog.PropertyValues;

/**
 * One batch of nodes or relationships, filled row by row and sent column by column. A list for each
 * column crosses Bolt several times as fast as a map for each row.
 */
final class BatchColumns {
  /** A batch ends once it holds about this much, so that long texts make short batches. */
  static final long FULL_BYTES = 1 << 20;

  private static final int CELL_BYTES = 16;

  private final Map<String, List<@Nullable Object>> columns = new HashMap<>();
  private final Map<String, List<@Nullable Object>> properties = new HashMap<>();
  private final Map<Object, Integer> kinds = new LinkedHashMap<>();
  private final IntArrayList ends = new IntArrayList();
  private int count;
  private long bytes;

  /** Sets a column of the current row. A column that no row sets is not sent. */
  void put(String column, @Nullable Object value) {
    if (value != null) {
      put(columns, column, value);
    }
  }

  /** Sets the places of the current relationship's source and target. */
  void putEnds(int source, int target) {
    ends.add(source, target);
  }

  /** Ends the row with its properties and its kind: a node's labels or a relationship's type. */
  void endRow(Object kind, Map<String, Object> values) {
    int number = kinds.computeIfAbsent(kind, unseen -> kinds.size());
    if (number > 0) {
      put("kind", number);
    }
    if (!values.isEmpty()) {
      values.forEach((key, value) -> put(properties, key, PropertyValues.read(value)));
    }
    bytes += CELL_BYTES;
    count++;
  }

  boolean isEmpty() {
    return count == 0;
  }

  boolean isFull() {
    return bytes >= FULL_BYTES;
  }

  /**
   * The batch as Cypher takes it. Each column has one value, or null, for each row. A row without a
   * kind has the first. The ends are bytes, four for each source and four for its target, which
   * neither side has to take apart to send or receive.
   */
  Map<String, Object> data() {
    columns.values().forEach(this::fillUp);
    properties.values().forEach(this::fillUp);
    Map<String, Object> data = new HashMap<>(columns);
    if (!ends.isEmpty()) {
      ByteBuffer packed = ByteBuffer.allocate(Integer.BYTES * ends.size());
      packed.asIntBuffer().put(ends.buffer, 0, ends.size());
      data.put("ends", packed.array());
    }
    data.put("count", count);
    data.put("kinds", List.copyOf(kinds.keySet()));
    data.put("properties", properties);
    return data;
  }

  private void put(Map<String, List<@Nullable Object>> into, String key, Object value) {
    List<@Nullable Object> column = into.computeIfAbsent(key, unseen -> new ArrayList<>());
    fillUp(column);
    column.add(value);
    bytes += size(value);
  }

  private void fillUp(List<@Nullable Object> column) {
    while (column.size() < count) {
      column.add(null);
      bytes += Integer.BYTES;
    }
  }

  private static long size(Object value) {
    if (value instanceof List<?> items) {
      return CELL_BYTES + items.stream().mapToLong(BatchColumns::size).sum();
    }
    return CELL_BYTES + (value instanceof String text ? text.length() : 0L);
  }
}
