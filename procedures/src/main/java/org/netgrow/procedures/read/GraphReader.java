package org.netgrow.procedures.read;

import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;
import org.neo4j.graphdb.Transaction;
import org.netgrow.graph.Graph;
import org.netgrow.graph.GraphBuilder;
import org.netgrow.job.Job;

/**
 * Reads the relationships among some nodes. It uses the caller's transaction alone, so it sees that
 * transaction's own writes and nothing that the user may not read. It runs no Cypher, which the
 * parallel runtime forbids.
 */
final class GraphReader {
  private static final String STAGE = "Reading relationships";

  /** A scan of the whole store reads a relationship about this much faster than a traversal. */
  private static final int SCAN_ADVANTAGE = 6;

  private static final int SAMPLE = 256;
  private static final int PROGRESS_STEP = 1 << 16;

  private final Transaction tx;
  private final long[] ids;
  private final RelationshipFilter filter;
  private final @Nullable String weightKey;
  private final @Nullable LinkWatcher watcher;
  private final Job job;
  private final LongToIntFunction positions;
  private GraphBuilder builder;
  private @Nullable WeightReader weights;

  GraphReader(
      Transaction tx,
      long[] ids,
      RelationshipFilter filter,
      @Nullable String weightKey,
      @Nullable LinkWatcher watcher,
      Job job) {
    this.tx = tx;
    this.ids = ids;
    this.filter = filter;
    this.weightKey = weightKey;
    this.watcher = watcher;
    this.job = job;
    this.positions = NodeIds.positions(ids, job);
    start();
  }

  /** Scans the store if the nodes have much of it, and else goes from node to node. */
  Graph read(boolean directed, Job owner) {
    long expected = estimateRelationships();
    long worthScanning = SCAN_ADVANTAGE * expected;
    if (NodeIds.hasRelationshipsBeyond(tx, worthScanning) || !scan(expected, 2 * worthScanning)) {
      start();
      traverse();
    }
    if (weights != null) {
      weights.check();
    }
    Graph graph = builder.build(ids.length, directed, owner);
    return weights != null && weights.allOne() ? graph.unweighted() : graph;
  }

  private void start() {
    builder = new GraphBuilder(job);
    weights = weightKey == null ? null : new WeightReader(weightKey);
    if (watcher != null) {
      watcher.start();
    }
  }

  private long estimateRelationships() {
    int step = Math.max(1, ids.length / SAMPLE);
    long estimate = 0;
    for (int i = step / 2; i < ids.length; i += step) {
      Node node = NodeIds.find(tx, ids[i]);
      estimate += node == null ? 0 : (long) step * node.getDegree(Direction.OUTGOING);
    }
    return estimate;
  }

  /** Gives up, and returns false, if the store turns out to hold more than {@code most}. */
  private boolean scan(long expected, long most) {
    try (ResourceIterable<Relationship> all = tx.getAllRelationships()) {
      long seen = 0;
      for (Relationship relationship : all) {
        if (++seen % PROGRESS_STEP == 0) {
          if (seen > most) {
            return false;
          }
          job.progress(STAGE, builder.size(), Math.max(expected, builder.size()));
        }
        int source = positions.applyAsInt(NodeIds.source(relationship));
        if (source >= 0) {
          add(source, relationship, false);
        }
      }
    }
    return true;
  }

  private void traverse() {
    for (int source = 0; source < ids.length; source++) {
      if (source % SAMPLE == 0) {
        job.progress(STAGE, source, ids.length);
      }
      try (ResourceIterable<Relationship> outgoing = outgoing(NodeIds.node(tx, ids[source]))) {
        for (Relationship relationship : outgoing) {
          add(source, relationship, watcher == null && filter.allCandidatesCount());
        }
      } catch (NotFoundException deleted) {
        // Another transaction has just deleted the node, and so its relationships.
      }
    }
  }

  /** A watcher is to see the relationships that do not count too. */
  private ResourceIterable<Relationship> outgoing(Node node) {
    return watcher == null ? filter.candidates(node) : node.getRelationships(Direction.OUTGOING);
  }

  private void add(int source, Relationship relationship, boolean isKnownToCount) {
    int target = positions.applyAsInt(NodeIds.target(relationship));
    if (target < 0) {
      return;
    }
    boolean counts = isKnownToCount || filter.test(relationship);
    if (watcher != null) {
      watcher.see(relationship, counts);
    }
    if (!counts) {
      return;
    }
    if (weights == null) {
      builder.add(source, target);
    } else {
      builder.add(source, target, weights.read(relationship));
    }
  }
}
