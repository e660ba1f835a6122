package org.netgrow.procedures.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;
import org.netgrow.config.Config;
import org.netgrow.generator.model.GrownNetwork;
import org.netgrow.generator.model.Model;
import org.netgrow.generator.model.ModelType;
import org.netgrow.graph.Adjacency;
import org.netgrow.graph.LinkBatches;
import org.netgrow.graph.stored.LedgerPage;
import org.netgrow.job.Job;
import org.netgrow.procedures.catalog.NetworkRecord;
import org.netgrow.procedures.read.NodeIds;

/** Stores a grown network. */
public final class GrownWriter {
  /** In the origin: the model's parameters. */
  static final String PARAMETERS = "parameters";

  /** In the origin: the seed. */
  static final String SEED = Config.SEED.name();

  private final StagedWrite staging;
  private final InnerTransactions batches;
  private final GrownNetwork grown;
  private final GrownPages pages;
  private final Label[] labels;
  private final RelationshipType type;
  private final long[] ids;
  private int source;
  private int entry;

  public GrownWriter(StagedWrite staging, GrownNetwork grown) {
    Destination destination = staging.destination();
    this.staging = staging;
    this.batches = staging.batches();
    this.grown = grown;
    this.pages = new GrownPages(grown, destination.extraLabels());
    this.labels = StagedWrite.labels(destination);
    this.type = RelationshipType.withName(destination.relationshipType());
    int nodes = grown.graph().nodeCount();
    batches
        .job()
        .reserve(
            (long) Long.BYTES * nodes + LinkBatches.bytes(nodes, grown.graph().links().size()),
            "storing the network");
    this.ids = new long[nodes];
  }

  /** Stores the network, with the model and seed that it came from. */
  public NetworkRecord write(Model model, long seed) {
    Map<String, Object> parameters = new HashMap<>(model.spec());
    String name = String.valueOf(parameters.remove(ModelType.MODEL.name()));
    Job job = batches.job();
    int relationships = grown.graph().links().size();
    staging.open();
    return staging.commit(
        () -> {
          batches.loop("Writing nodes", ids.length, this::writeNodes);
          // Pages of their own come after the nodes, which are read fastest if they lie in one run.
          batches.inParallel(
              "Writing the ledger",
              ids.length,
              LedgerPage.SIZE,
              (tx, from, to) -> staging.addPage(tx, pages.nodes(from, to)));
          new LinkBatches(
                  InnerTransactions.SIZE,
                  (sources, targets, tags) -> writeLinks(sources, targets),
                  done -> job.progress("Writing relationships", done, relationships))
              .write(this::nextLink, relationships, job);
          return new StagedDescription(
              ids.length,
              relationships,
              grown.graph().directed(),
              NetworkRecord.INTEGER_IDS,
              grown.inArrivalOrder(),
              Map.of(ModelType.MODEL.name(), name, PARAMETERS, parameters, SEED, seed));
        });
  }

  private int writeNodes(Transaction tx, int from) {
    int to = Math.min(ids.length, from + InnerTransactions.SIZE);
    for (int number = from; number < to; number++) {
      Node node = tx.createNode(labels);
      pages.properties(number).forEach(node::setProperty);
      ids[number] = NodeIds.of(node);
    }
    return to;
  }

  private int nextLink(int[] pairs, int at) {
    Adjacency links = grown.graph().links();
    while (links.end(source) <= entry) {
      source++;
    }
    pairs[at] = source;
    pairs[at + 1] = links.targets()[entry++];
    return 0;
  }

  private void writeLinks(int[] sources, int[] targets) {
    batches.run(
        tx -> {
          long[] hashes = new long[sources.length];
          for (int i = 0; i < sources.length; i++) {
            NodeIds.node(tx, ids[sources[i]])
                .createRelationshipTo(NodeIds.node(tx, ids[targets[i]]), type);
            hashes[i] = GrownPages.link(sources[i], targets[i]);
          }
          staging.addPage(tx, LedgerPage.ofLinks(hashes, List.of()));
        });
  }
}
