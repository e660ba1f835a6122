package org.netgrow.procedures.export;

import java.util.Map;
import java.util.TreeMap;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.netgrow.procedures.read.LinkWatcher;

/**
 * Finds out whether a network's graph says all there is to say about its relationships, as it does
 * for most networks. They then need not be read a second time.
 */
final class BareLinkCheck implements LinkWatcher {
  private final String type;
  private final Map<String, Long> leftOut = new TreeMap<>();
  private boolean allBare;

  BareLinkCheck(String type) {
    this.type = type;
  }

  @Override
  public void start() {
    leftOut.clear();
    allBare = true;
  }

  @Override
  public void see(Relationship relationship, boolean counts) {
    if (!counts) {
      leftOut.merge(relationship.getType().name(), 1L, Long::sum);
    } else if (allBare) {
      allBare = isBare(relationship);
    }
  }

  /** Whether all relationships that count have the type, and no properties. */
  boolean allBare() {
    return allBare;
  }

  /** The relationships that do not count, by type. */
  Map<String, Long> leftOut() {
    return leftOut;
  }

  private boolean isBare(Relationship relationship) {
    try {
      return relationship.getType().name().equals(type)
          && !relationship.getPropertyKeys().iterator().hasNext();
    } catch (NotFoundException deleted) {
      throw ExportGuard.changed();
    }
  }
}
