package org.netgrow.procedures.store;

import static org.netgrow.procedures.catalog.NetworkRecord.PHASE;
import static org.netgrow.procedures.catalog.NetworkRecord.STATE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;
import org.neo4j.logging.Log;
import org.netgrow.procedures.catalog.NetworkRecord;
import org.netgrow.procedures.catalog.PropertyRecord;
import org.netgrow.procedures.catalog.PropertyValues;
import org.netgrow.procedures.catalog.StoredFormat;
import org.netgrow.procedures.read.NodeIds;

/**
 * Gives staged nodes their network's name. One transaction decides it, by putting the network's
 * record into the state 'swapping'. From there the swap only goes forward: each phase can be
 * repeated from any point, and the record says which phase is due.
 */
record NetworkSwap(InnerTransactions batches, Log log, String name) {
  /** In the origin: how many batches have been appended. */
  static final String APPENDS = "appends";

  private static final String CLEAR = "clear";
  private static final String MERGE = "merge";
  private static final String RENAME = "rename";

  /** Turns the staging record into the network's, with what the writer says of its network. */
  void decide(Map<String, Object> description) {
    batches.run(
        tx -> {
          NetworkRecord staging = NetworkRecord.find(tx, StoredFormat.STAGING, name).orElseThrow();
          Map<String, Object> properties = new HashMap<>(staging.properties());
          properties.putAll(description);
          boolean append =
              Destination.Mode.APPEND.name().equals(properties.remove(NetworkRecord.MODE));
          Optional<NetworkRecord> earlier = NetworkRecord.find(tx, name);
          properties.put(STATE, NetworkRecord.SWAPPING);
          if (append && earlier.isPresent()) {
            properties = appended(earlier.get(), new NetworkRecord(staging.node(), properties));
          } else {
            properties.put(PHASE, earlier.isPresent() ? CLEAR : RENAME);
            PropertyRecord.deleteAll(tx, name);
          }
          Node node =
              NetworkRecord.find(tx, StoredFormat.NETWORK, name)
                  .map(NetworkRecord::node)
                  .orElseGet(() -> tx.createNode(StoredFormat.NETWORK));
          node.getAllProperties().keySet().forEach(node::removeProperty);
          properties.forEach(
              (key, value) -> node.setProperty(key, PropertyValues.storable(key, value)));
          staging.node().delete();
        });
  }

  /** Does what is left of a decided swap. */
  void finish(boolean recovering) {
    UnfinishedChange.finish(
        ("Storing '%s' stopped after the point of no return: all the new data is there, and any"
                + " earlier state of the network cannot be had back.")
            .formatted(name),
        () -> {
          makeRoom(batches.read(this::record));
          rename();
          tidyUp(recovering);
        });
  }

  /** Deletes the earlier network, or merges the batch into it. */
  private void makeRoom(NetworkRecord network) {
    Map<String, Object> outcome = new HashMap<>(Map.of(PHASE, RENAME));
    if (network.text(PHASE).equals(CLEAR)) {
      new AtlasRemoval(batches, log, name).all();
      new NodeRemoval(batches).nodes("Deleting the earlier network", Label.label(name));
      new LedgerPages(name).delete(batches, WrittenValues::isToken);
    } else if (network.text(PHASE).equals(MERGE)) {
      outcome.putAll(batches.job().scoped(job -> new AppendMerge(batches, network, job).run(job)));
    }
    update(node -> outcome.forEach(node::setProperty));
  }

  private void tidyUp(boolean recovering) {
    String ledger = batches.read(this::record).text(NetworkRecord.LEDGER);
    new LedgerPages(name)
        .delete(batches, token -> !token.equals(ledger) && !WrittenValues.isToken(token));
    new NodeRemoval(batches).receipts(name);
    SchemaIndex.ofIds(batches, log, name).ensure();
    update(
        node -> {
          List.of(PHASE, NetworkRecord.FORCE, NetworkRecord.LACKS_RELATIONSHIPS)
              .forEach(node::removeProperty);
          node.setProperty(STATE, NetworkRecord.COMPLETE);
          if (recovering && node.hasProperty(NetworkRecord.TOKEN)) {
            node.setProperty(NetworkRecord.RECOVERED, true);
          }
        });
  }

  private void rename() {
    Label staged = StoredFormat.staged(name);
    Label label = Label.label(name);
    long[] ids = batches.read(tx -> OwnershipChecks.ownNodes(tx, staged, batches.job()));
    batches.inParallel(
        "Naming the network",
        ids.length,
        InnerTransactions.SIZE,
        (tx, from, to) -> {
          for (int i = from; i < to; i++) {
            Node node = NodeIds.find(tx, ids[i]);
            if (node != null) {
              node.addLabel(label);
              node.removeLabel(staged);
            }
          }
        });
  }

  private static Map<String, Object> appended(NetworkRecord earlier, NetworkRecord batch) {
    Map<String, Object> merged = new HashMap<>(earlier.properties());
    merged.remove(NetworkRecord.RECOVERED);
    merged.put(PHASE, MERGE);
    for (String key :
        List.of(
            STATE,
            NetworkRecord.TOKEN,
            NetworkRecord.FORCE,
            NetworkRecord.ID_TYPE,
            NetworkRecord.ID_IS_ARRIVAL_ORDER,
            NetworkRecord.LACKS_RELATIONSHIPS)) {
      merged.put(key, batch.properties().getOrDefault(key, false));
    }
    List.of(
            NetworkRecord.EDITED_VALUES,
            NetworkRecord.DELETED_NODES,
            NetworkRecord.DELETED_RELATIONSHIPS)
        .forEach(count -> merged.put(count, 0L));
    for (String count : new String[] {NetworkRecord.NODES, NetworkRecord.RELATIONSHIPS}) {
      merged.put(count, earlier.number(count) + batch.number(count));
    }
    long number = earlier.number(APPENDS) + 1;
    merged.put(APPENDS, number);
    batch.origin().forEach((key, value) -> merged.put("appended." + number + "." + key, value));
    return merged;
  }

  private NetworkRecord record(Transaction tx) {
    return NetworkRecord.find(tx, name).orElseThrow();
  }

  private void update(Consumer<Node> change) {
    batches.run(tx -> change.accept(record(tx).node()));
  }
}
