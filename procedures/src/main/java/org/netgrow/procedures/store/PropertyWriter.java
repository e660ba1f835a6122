package org.netgrow.procedures.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.LongToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;
import org.netgrow.config.Config;
import org.netgrow.config.InputException;
import org.netgrow.config.Key;
import org.netgrow.config.Plurals;
import org.netgrow.graph.Graph;
import org.netgrow.graph.stored.ValueHashes;
import org.netgrow.job.Job;
import org.netgrow.procedures.catalog.NetworkRecord;
import org.netgrow.procedures.catalog.PropertyRecord;
import org.netgrow.procedures.catalog.StoredFormat;
import org.netgrow.procedures.read.NodeIds;
import org.netgrow.procedures.read.StoredNodes;

/**
 * Stores a value on each node of a network. Making one checks that it may, so make it before the
 * work whose result it stores.
 */
public final class PropertyWriter {
  public static final Key<String> WRITE_PROPERTY =
      Key.text("writeProperty").describedAs("Required: the property to store the result in.");
  public static final Key<Boolean> OVERWRITE =
      Key.flag("overwrite").describedAs("Replaces values that you set, corrected or removed.");

  /** Up to here a write is part of the caller's transaction, and so all or nothing. */
  private static final int MOST_IN_ONE_TRANSACTION = 100_000;

  private static final String CURE = "Choose another writeProperty, or pass overwrite: true.";

  private final NetworkStore store;
  private final StoredNodes network;
  private final String key;
  private final Job job;

  /** The nodes beyond the selection that hold an earlier result under the key. */
  private final long[] outside;

  private final boolean overwrite;
  private final EarlierValues earlier;
  private long nanos;

  public PropertyWriter(NetworkStore store, StoredNodes stored, String key, Config config) {
    if (key.equals(StoredFormat.ID) && !stored.networks().isEmpty()) {
      throw new InputException("'id' identifies the network's nodes. Choose another property.");
    }
    this.store = store;
    this.network = stored;
    this.key = StoredFormat.checkName("property name", key);
    this.job = store.batches().job();
    this.overwrite = config.get(OVERWRITE);
    this.earlier = new EarlierValues(store.caller(), stored, key, job);
    stored.checkUnchanged();
    this.outside = checkEarlierValues(earlier.holders());
  }

  /**
   * Writes values, such as scores, that cannot be set beside those of another selection. Any thread
   * may ask for one.
   */
  public void write(IntFunction<@Nullable Object> values) {
    checkUnmixed();
    store(values, null);
  }

  /** Fails if {@link #write} would stand beside an earlier result outside the selection. */
  public void checkUnmixed() {
    if (outside.length > 0) {
      throw new InputException(
          ("An earlier result under '%s' is on %s outside this selection, and this one would mix with"
                  + " it. Choose another writeProperty.")
              .formatted(key, Plurals.count(outside.length, "node")));
    }
  }

  /** Writes a graph's communities, numbered above any that nodes outside the selection have. */
  public void writeCommunities(int[] communities, Graph graph) {
    long first = Arrays.stream(outside).map(this::numberAfter).max().orElse(0);
    IntFunction<@Nullable Object> values = node -> first + communities[node];
    store(values, PropertyRecord.digest(graph, values, job));
  }

  /** The time that writing took. */
  public double millis() {
    return nanos / 1e6;
  }

  private long numberAfter(long id) {
    Node node = NodeIds.find(store.caller(), id);
    return node != null && node.getProperty(key, null) instanceof Number number
        ? number.longValue() + 1
        : 0;
  }

  /** Refuses values that netgrow did not write, and finds those of its own beyond the selection. */
  private long[] checkEarlierValues(long[] holders) {
    Transaction tx = store.caller();
    List<Label> labels = network.selection().nodeLabels();
    List<Label> written =
        PropertyRecord.of(tx, key).stream().map(record -> Label.label(record.label())).toList();
    LongToIntFunction selected = NodeIds.positions(network.storeIds(), job);
    long[] beside = Arrays.stream(holders).filter(id -> selected.applyAsInt(id) < 0).toArray();
    if (!overwrite) {
      long column =
          nodes(beside).filter(node -> written.stream().noneMatch(node::hasLabel)).count();
      ChangeTally changes = new ChangeTally();
      changes.add("set or corrected on %s", "node", earlier.setByHand() + column);
      changes.add("removed from %s", "node", earlier.removedByHand());
      if (!changes.isEmpty()) {
        // Half of another write's commit, seen while it was applied, looks like an edit by hand.
        for (int number = 0; number < network.count(); number++) {
          job.checkCancelled();
          checkStillHeld(number, network.node(number).getProperty(key, null));
        }
        throw new InputException(
            "Property '%s' holds your own work, which netgrow did not write: %s. %s"
                .formatted(key, changes, CURE));
      }
    }
    // The earlier result may have been written through another label that these nodes have.
    List<Label> wider =
        written.stream()
            .filter(label -> holders.length > 0 && !labels.contains(label))
            .filter(label -> earlier.anyNodeHas(label.name()))
            .toList();
    return Stream.of(beside, NodeIds.scan(tx, wider, node -> node.hasProperty(key), job))
        .flatMapToLong(Arrays::stream)
        .filter(id -> selected.applyAsInt(id) < 0)
        .distinct()
        .toArray();
  }

  private Stream<Node> nodes(long[] ids) {
    return Arrays.stream(ids)
        .boxed()
        .mapMulti(
            (id, found) -> {
              job.checkCancelled();
              Node node = NodeIds.find(store.caller(), id);
              if (node != null) {
                found.accept(node);
              }
            });
  }

  private void store(IntFunction<@Nullable Object> values, @Nullable Long digest) {
    long start = System.nanoTime();
    int[] hashes = new int[network.count()];
    Arrays.setAll(hashes, node -> ValueHashes.brief(values.apply(node)));
    checkDoubtfulValues(hashes);
    Set<String> names = new TreeSet<>(network.names());
    names.addAll(earlier.labels());
    // Holding the names keeps a drop, a replace or another write from crossing this one.
    List<NameLease> leases = new ArrayList<>();
    try {
      names.forEach(name -> leases.add(NameLease.acquire(store.batches().db(), name, job)));
      network.checkUnchanged();
      checkRestIsWhole();
      InnerTransactions.Range step = (tx, from, to) -> set(tx, values, hashes, from, to);
      if (network.count() <= MOST_IN_ONE_TRANSACTION) {
        storeAtOnce(step, digest);
      } else {
        storeInBatches(step, digest);
      }
    } finally {
      leases.forEach(NameLease::close);
    }
    nanos += System.nanoTime() - start;
  }

  /** Values without hashes may give way only to the same values. */
  private void checkDoubtfulValues(int[] hashes) {
    long lost = earlier.inDoubt().filter(node -> earlier.held(node) != hashes[node]).count();
    if (lost > 0 && !overwrite) {
      throw new InputException(
          ("An earlier release wrote '%s', so netgrow cannot tell whether you have corrected it. It"
                  + " would change on %s. %s")
              .formatted(key, Plurals.count(lost, "node"), CURE));
    }
  }

  private void storeAtOnce(InnerTransactions.Range step, @Nullable Long digest) {
    Transaction tx = store.caller();
    PropertyRecord.put(tx, network.selection().labels(), key, NetworkRecord.COMPLETE, digest);
    for (int from = 0; from < network.count(); from += InnerTransactions.SIZE) {
      step.run(tx, from, Math.min(network.count(), from + InnerTransactions.SIZE));
    }
    for (WriteLedger ledger : earlier.ledgers()) {
      Arrays.stream(ledger.earlierPages()).forEach(id -> ledger.prune(tx, NodeIds.node(tx, id)));
    }
  }

  /** Each batch commits with its hashes, so what an interrupted write leaves is netgrow's too. */
  private void storeInBatches(InnerTransactions.Range step, @Nullable Long digest) {
    InnerTransactions batches = store.batches();
    List<String> labels = network.selection().labels();
    if (!batches.read(
        tx -> Arrays.stream(network.storeIds()).allMatch(id -> NodeIds.find(tx, id) != null))) {
      throw new InputException(
          "Some of the network's nodes are not committed yet, or were just deleted. Commit, then write again.");
    }
    store.ownership().checkUnlocked(network.storeIds());
    batches.impatient().run(tx -> PropertyRecord.put(tx, labels, key, NetworkRecord.WRITING, null));
    batches.inParallel("Writing " + key, network.count(), InnerTransactions.SIZE, step);
    for (WriteLedger ledger : earlier.ledgers()) {
      batches.forNodes(
          "Clearing the ledger",
          ledger.earlierPages(),
          (tx, page, budget) -> {
            ledger.prune(tx, page);
            return LedgerPages.COST;
          });
    }
    batches.run(tx -> PropertyRecord.put(tx, labels, key, NetworkRecord.COMPLETE, digest));
  }

  /** Writing a part does not mend what an interrupted write left in the rest. */
  private void checkRestIsWhole() {
    boolean broken =
        outside.length > 0
            && PropertyRecord.of(store.caller(), key).stream()
                .anyMatch(
                    record ->
                        !record.complete()
                            && network.selection().labels().contains(record.label()));
    if (broken) {
      throw new InputException(
          "Property '"
              + key
              + "' is only partly written. Write it for the whole network, or choose another.");
    }
  }

  private void checkStillHeld(int number, @Nullable Object held) {
    if (!overwrite && ValueHashes.brief(held) != earlier.held(number)) {
      throw new InputException(
          "Property '%s' was changed by another query during this one. Run it again."
              .formatted(key));
    }
  }

  private void set(
      Transaction tx, IntFunction<@Nullable Object> values, int[] hashes, int from, int to) {
    for (int number = from; number < to; number++) {
      Node node = NodeIds.node(tx, network.storeIds()[number]);
      Object held = node.getProperty(key, null);
      checkStillHeld(number, held);
      Object value = values.apply(number);
      if (value == null) {
        node.removeProperty(key);
      } else if (!value.equals(held)) {
        node.setProperty(key, value);
      }
    }
    earlier.record(tx, from, to, hashes);
  }
}
