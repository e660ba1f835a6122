package org.netgrow.procedures.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongToIntFunction;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;
import org.netgrow.job.Job;
import org.netgrow.procedures.read.NodeIds;
import org.netgrow.procedures.read.RelationshipFilter;
import org.netgrow.procedures.read.StoredNodes;
import org.netgrow.procedures.read.WeightReader;

/** The relationships of a selection as they are stored, with their own types and properties. */
final class StoredLinkRows implements LinkRows {
  private final StoredNodes nodes;
  private final RelationshipFilter filter;
  private final LongToIntFunction positions;

  StoredLinkRows(StoredNodes nodes, Job job) {
    this.nodes = nodes;

    filter = nodes.relationshipFilter();
    positions = NodeIds.positions(nodes.storeIds(), job);
  }

  @Override
  public List<Outgoing> from(int source) {
    List<Outgoing> row = new ArrayList<>();
    try (ResourceIterable<Relationship> all = filter.candidates(nodes.node(source))) {
      for (Relationship relationship : all) {
        int target = positions.applyAsInt(NodeIds.target(relationship));
        if (target >= 0 && filter.test(relationship)) {
          String type = relationship.getType().name();
          Map<String, Object> properties = relationship.getAllProperties();
          row.add(new Outgoing(target, type, weight(relationship), properties));
        }
      }
    } catch (NotFoundException deleted) {
      throw ExportGuard.changed();
    }
    return row;
  }

  /** Reading the graph has checked the weights, so a bad one has been written since. */
  private double weight(Relationship relationship) {
    String key = nodes.roles().weight();
    if (key == null) {
      return 1;
    }
    if (WeightReader.valueOf(relationship, key) instanceof Number weight
        && weight.doubleValue() >= 0
        && Double.isFinite(weight.doubleValue())) {
      return weight.doubleValue();
    }
    throw ExportGuard.changed();
  }
}
