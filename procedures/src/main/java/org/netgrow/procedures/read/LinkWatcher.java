package org.netgrow.procedures.read;

import org.neo4j.graphdb.Relationship;

/** Learns more about the relationships among a selection's nodes while its graph is read. */
public interface LinkWatcher {
  /** The reading begins, perhaps anew, and what was seen so far no longer holds. */
  void start();

  /** Sees a relationship, which is part of the graph if it {@code counts}. */
  void see(Relationship relationship, boolean counts);
}
