package org.netgrow.importer.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.netgrow.importer.export.ExportSource.EntryVisitor;
import org.netgrow.importer.export.ExportSource.LinkEntry;
import org.netgrow.importer.export.ExportSource.NodeEntry;
import org.netgrow.importer.export.ExportSource.Shape;
import org.netgrow.importer.file.ScratchFiles;

/** A network that has been read once and set aside, with what its files' headers must know. */
final class SpooledNetwork {
  /** A node, and its place from 0. */
  record PlacedNode(int place, NodeEntry entry) {}

  private final EntrySpool nodes;
  private final LinkSpool links;
  private final Map<String, PropertyProfile> nodeProperties = new HashMap<>();
  private final Map<String, PropertyProfile> linkProperties = new HashMap<>();
  private final Set<List<String>> labelSets = new HashSet<>();
  private final Shape shape;
  private boolean isDated;

  SpooledNetwork(ExportSource source, ScratchFiles scratch) throws IOException {
    nodes = scratch.hold(new EntrySpool(scratch.file()));
    links = new LinkSpool(scratch);
    shape =
        source.read(
            node -> {
              labelSets.add(node.labels());
              isDated |= node.year() != null;
              profile(node.properties(), nodeProperties);
              nodes.add(node);
            },
            link -> {
              profile(link.properties(), linkProperties);
              links.add(link);
            });
  }

  private static void profile(Map<String, Object> values, Map<String, PropertyProfile> profiles) {
    if (!values.isEmpty()) {
      values.forEach(
          (key, value) ->
              profiles.computeIfAbsent(key, unseen -> new PropertyProfile()).add(value));
    }
  }

  Shape shape() {
    return shape;
  }

  /** Whether any node has a year. */
  boolean isDated() {
    return isDated;
  }

  int nodeCount() {
    return Math.toIntExact(nodes.count());
  }

  long linkCount() {
    return links.count();
  }

  Map<String, PropertyProfile> nodeProperties() {
    return nodeProperties;
  }

  Map<String, PropertyProfile> linkProperties() {
    return linkProperties;
  }

  /** Each set of labels that a node has. */
  Set<List<String>> labelSets() {
    return labelSets;
  }

  /** The relationships of each type. */
  SortedMap<String, Long> types() {
    return links.types();
  }

  /** Whether a reader that is told no type takes the relationships for what they are. */
  boolean typeGoesWithoutSaying() {
    Set<String> types = types().keySet();
    return Set.of(shape.ownType()).containsAll(types) || types.equals(Set.of("CITES"));
  }

  /** The property that names the nodes, if any does. */
  String nameKey() {
    String usual = nodeProperties.containsKey("name") ? "name" : "title";
    return Objects.requireNonNullElse(shape.roles().name(), usual);
  }

  /** The node's name, else its id, as a picture shows it. */
  String caption(NodeEntry node) {
    Object name = node.properties().get(nameKey());
    return name == null || name.toString().isBlank() ? idText(node) : name.toString();
  }

  /** The node's id, else its element id. */
  String idText(NodeEntry node) {
    Object id = id(node);
    return String.valueOf(id == null ? node.elementId() : id);
  }

  @Nullable Object id(NodeEntry node) {
    return node.properties().get(shape.roles().id());
  }

  /** One text for each node. */
  List<String> texts(Function<NodeEntry, String> text) throws IOException {
    List<String> texts = new ArrayList<>(nodeCount());
    nodes.forEachNode(node -> texts.add(text.apply(node)));
    return texts;
  }

  void forEachNode(EntryVisitor<PlacedNode> visitor) throws IOException {
    int[] place = {0};
    nodes.forEachNode(node -> visitor.visit(new PlacedNode(place[0]++, node)));
  }

  void forEachLink(EntryVisitor<LinkEntry> visitor) throws IOException {
    links.forEach(visitor);
  }
}
