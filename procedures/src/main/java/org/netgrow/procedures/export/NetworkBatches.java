package org.netgrow.procedures.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.netgrow.graph.Graph;
import org.netgrow.job.Job;
import org.netgrow.procedures.call.Call;
import org.netgrow.procedures.catalog.StoredFormat;
import org.netgrow.procedures.network.LoadedNetwork;
import org.netgrow.procedures.read.NodeTable;
import org.netgrow.procedures.read.NodeTimes;
import org.netgrow.procedures.read.StoredNodes;

/**
 * Resolves a network once, and then reads it a batch at a time, as the client asks. Relationships
 * name their ends by the nodes' places from 0, since ids may repeat or be missing.
 */
public final class NetworkBatches {
  /** A batch is held as columns, as Cypher's values and as bytes for Bolt. */
  private static final long BATCH_BYTES = 8 * BatchColumns.FULL_BYTES;

  private final Job job;
  private final NodeTable nodes;
  private final NetworkDescription description;
  private final LinkRows links;
  private final boolean weighted;
  private final @Nullable ExportGuard guard;
  private final @Nullable MapMeasures measures;
  private final Map<String, Long> leftOut;

  public NetworkBatches(Call call, @Nullable Object argument) {
    job = call.job();
    LoadedNetwork network = call.network(argument);
    nodes = network.nodes();
    guard =
        nodes.stored().map(stored -> new ExportGuard(call.store().caller(), stored)).orElse(null);
    description = new NetworkDescription(network);
    String type = description.ownType();
    StoredNodes linked = network.madeLinks().isEmpty() ? nodes.stored().orElseThrow() : null;
    BareLinkCheck check = new BareLinkCheck(type);
    if (linked != null) {
      linked.watchLinks(check);
    }
    // Reading the graph checks the weights, before the first row is sent.
    Graph graph = network.graph();
    weighted = description.weighted();
    leftOut = check.leftOut();
    links =
        linked == null || check.allBare()
            ? LinkRows.of(graph.links(), type)
            : new StoredLinkRows(linked, job);
    measures = call.config().get(MapMeasures.MAP) ? new MapMeasures(call, network) : null;
    job.reserve(BATCH_BYTES, "a batch of the export");
  }

  /** The batches, and last the description, which comes only if the network has stayed whole. */
  public <R> Stream<R> parts(BiFunction<String, Map<String, Object>, R> row) {
    return Stream.concat(
        Stream.concat(
            batches(this::addNode).map(data -> row.apply("nodes", data)),
            batches(this::addLinks).map(data -> row.apply("relationships", data))),
        Stream.of("network").map(part -> row.apply(part, describe())));
  }

  /** Goes through the nodes, and starts a new batch whenever one is full. */
  private Stream<Map<String, Object>> batches(ObjIntConsumer<BatchColumns> addRows) {
    int[] next = {0};
    return Stream.generate(
            () -> {
              BatchColumns batch = new BatchColumns();
              for (; next[0] < nodes.count() && !batch.isFull(); next[0]++) {
                if (next[0] % Job.CHUNK == 0) {
                  job.checkCancelled();
                }
                addRows.accept(batch, next[0]);
              }
              return batch;
            })
        .takeWhile(batch -> !batch.isEmpty())
        .map(BatchColumns::data);
  }

  private void addNode(BatchColumns batch, int number) {
    Node node = nodes.node(number);
    try {
      Map<String, Object> properties =
          node == null ? nodes.properties(number) : node.getAllProperties();
      if (node != null && !properties.containsKey(nodes.roles().id())) {
        batch.put("elementId", node.getElementId());
      }
      batch.put("year", NodeTimes.year(properties::get, nodes.roles()));
      if (measures != null) {
        measures.addTo(batch, number);
      }
      batch.endRow(node == null ? NetworkDescription.UNSTORED_LABELS : labels(node), properties);
    } catch (NotFoundException deleted) {
      throw ExportGuard.changed();
    }
  }

  private List<String> labels(Node node) {
    List<String> labels = new ArrayList<>(2);
    node.getLabels().forEach(label -> labels.add(label.name()));
    labels.removeIf(StoredFormat::isReserved);
    labels.sort(null);
    Objects.requireNonNull(guard).saw(labels);
    return labels;
  }

  private void addLinks(BatchColumns batch, int source) {
    List<LinkRows.Outgoing> row = links.from(source);
    row.sort(LinkRows.ORDER);
    for (LinkRows.Outgoing link : row) {
      batch.putEnds(source, link.target());
      if (weighted) {
        batch.put("weight", link.weight());
      }
      batch.endRow(link.type(), link.properties());
    }
  }

  private Map<String, Object> describe() {
    Map<String, Object> data = description.data();
    data.put("leftOut", leftOut);
    data.put("sizes", measures == null ? List.of() : measures.sizeNames());
    if (guard != null) {
      guard.checkUnchanged();
    }
    return data;
  }
}
