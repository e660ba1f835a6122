package org.netgrow.importer.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.IsoDuration;
import org.neo4j.driver.types.Point;
import org.netgrow.importer.ProgressListener;

/** A network as the plugin sends it: the rows of {@link #QUERY}. */
public record DatabaseSource(Result rows, ProgressListener progress) implements ExportSource {
  /** Takes any network argument, which the plugin alone interprets. */
  public static final String QUERY = "CALL netgrow.export($network, $config)";

  /** A row is a whole batch, and the driver would by default fetch a thousand ahead. */
  private static final int BATCHES_AHEAD = 8;

  /** A session on the same database that holds only a few batches at a time. */
  public static SessionConfig batchwise(SessionConfig usual) {
    SessionConfig.Builder config = SessionConfig.builder().withFetchSize(BATCHES_AHEAD);
    usual.database().ifPresent(config::withDatabase);
    usual.bookmarkManager().ifPresent(config::withBookmarkManager);
    return config.build();
  }

  @Override
  public Shape read(EntryVisitor<NodeEntry> nodes, EntryVisitor<LinkEntry> links)
      throws IOException {
    long nodesRead = 0;
    long linksRead = 0;
    while (true) {
      Record row = rows.next();
      Value data = row.get("data");
      switch (row.get("part").asString()) {
        case "nodes" -> {
          nodesRead += readNodes(data, nodes);
          progress.report("Reading nodes", nodesRead, 0);
        }
        case "relationships" -> {
          linksRead += readLinks(data, links);
          progress.report("Reading relationships", linksRead, 0);
        }
        default -> {
          rows.consume();
          return shape(data);
        }
      }
    }
  }

  private static int readNodes(Value batch, EntryVisitor<NodeEntry> visitor) throws IOException {
    List<List<String>> labels = batch.get("kinds").asList(kind -> kind.asList(Value::asString));
    Map<String, Value> properties = batch.get("properties").asMap(column -> column);
    Value kinds = batch.get("kind");
    Value elementIds = batch.get("elementId");
    Value years = batch.get("year");
    Value clusters = batch.get("cluster");
    Value sizes = batch.get("sizes");
    int count = batch.get("count").asInt();
    for (int row = 0; row < count; row++) {
      visitor.visit(
          new NodeEntry(
              labels.get(kind(kinds, row)),
              properties(properties, row),
              (String) cell(elementIds, row),
              (Long) cell(years, row),
              clusters.isNull() ? 0 : clusters.get(row).asInt(),
              sizes.isNull() ? List.of() : sizes.get(row).asList(Value::asNumber)));
    }
    return count;
  }

  private static int readLinks(Value batch, EntryVisitor<LinkEntry> visitor) throws IOException {
    List<String> types = batch.get("kinds").asList(Value::asString);
    Map<String, Value> properties = batch.get("properties").asMap(column -> column);
    Value kinds = batch.get("kind");
    ByteBuffer ends = ByteBuffer.wrap(batch.get("ends").asByteArray());
    Value weights = batch.get("weight");
    boolean weighted = !weights.isNull();
    int count = batch.get("count").asInt();
    for (int row = 0; row < count; row++) {
      visitor.visit(
          new LinkEntry(
              ends.getInt(),
              ends.getInt(),
              types.get(kind(kinds, row)),
              weighted ? weights.get(row).asDouble() : 1,
              properties(properties, row)));
    }
    return count;
  }

  private static int kind(Value kinds, int row) {
    return kinds.isNull() ? 0 : kinds.get(row).asInt(0);
  }

  private static Shape shape(Value network) {
    return new Shape(
        network.get("directed").asBoolean(),
        network.get("weighted").asBoolean(),
        network.get("idIsArrivalOrder").asBoolean(),
        network.get("selected").asList(Value::asString),
        network.get("ownLabels").asList(Value::asString),
        network.get("ownType").asString(),
        new Roles(
            network.get("idProperty").asString(),
            (String) network.get("nameProperty").asObject(),
            (String) network.get("timeProperty").asObject(),
            (String) network.get("weightProperty").asObject()),
        network.get("sizes").asList(Value::asString),
        network.get("leftOut").asMap(Value::asLong),
        network.get("undatedLeftOut").asLong());
  }

  private static Map<String, Object> properties(Map<String, Value> columns, int row) {
    if (columns.isEmpty()) {
      return Map.of();
    }
    Map<String, Object> properties = new HashMap<>();
    columns.forEach(
        (key, column) -> {
          Object value = cell(column, row);
          if (value != null) {
            properties.put(key, plain(value));
          }
        });
    return properties;
  }

  private static @Nullable Object cell(Value column, int row) {
    return column.isNull() ? null : column.get(row).asObject();
  }

  private static Object plain(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(DatabaseSource::plain).toList();
    }
    if (value instanceof Point point) {
      String z = Double.isNaN(point.z()) ? "" : ", z: " + point.z();
      return new TypedText(
          "point", "{srid: %s, x: %s, y: %s%s}".formatted(point.srid(), point.x(), point.y(), z));
    }
    String type = timeType(value);
    return type == null ? value : new TypedText(type, value.toString());
  }

  private static @Nullable String timeType(Object value) {
    if (value instanceof ZonedDateTime || value instanceof OffsetDateTime) {
      return "datetime";
    }
    if (value instanceof LocalDateTime) {
      return "localdatetime";
    }
    if (value instanceof OffsetTime) {
      return "time";
    }
    if (value instanceof LocalTime) {
      return "localtime";
    }
    return value instanceof IsoDuration ? "duration" : null;
  }
}
