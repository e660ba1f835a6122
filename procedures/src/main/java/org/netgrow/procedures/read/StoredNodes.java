package org.netgrow.procedures.read;

import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Transaction;
import org.netgrow.graph.Graph;
import org.netgrow.graph.Timeline;
import org.netgrow.job.Job;
import org.netgrow.procedures.catalog.NetworkRecord;
import org.netgrow.procedures.catalog.PropertyValues;
import org.netgrow.procedures.catalog.StoredFormat;

/** The nodes of a selection. Their properties are read on first use. */
public final class StoredNodes implements NodeTable {
  private final Transaction tx;
  private final Selection selection;
  private final Job job;
  private final LoadClock clock;
  private final ReadGuard guard;
  private final Map<String, List<@Nullable Object>> values = new HashMap<>();
  private final long undatedLeftOut;
  private long[] ids;
  private @Nullable LinkWatcher watcher;

  /** Finds the nodes, and numbers them in the order of the store. */
  public StoredNodes(Transaction tx, Selection selection, Job job, LoadClock clock) {
    this.tx = tx;
    this.selection = selection;
    this.job = job;
    this.clock = clock;
    this.guard = new ReadGuard(tx, selection.labels());
    SelectionScan scan = new SelectionScan(tx, selection, job);
    this.ids = guard.read(selection.decidingKeys(), scan::run);
    this.undatedLeftOut = scan.undated();
  }

  /**
   * Numbers the nodes by their ids, so that seeded results do not depend on where Neo4j happened to
   * put them. Comes before any other use.
   */
  public StoredNodes numberById() {
    List<@Nullable Object> keys = values(roles().id());
    if (IntStream.range(1, ids.length).anyMatch(i -> compare(keys.get(i - 1), keys.get(i)) > 0)) {
      job.reserve(20L * ids.length, "ordering the nodes");
      int[] order =
          IndirectSort.mergesort(0, ids.length, (a, b) -> compare(keys.get(a), keys.get(b)));
      long[] stored = ids;
      ids = Arrays.stream(order).mapToLong(i -> stored[i]).toArray();
      values.put(roles().id(), Arrays.stream(order).mapToObj(keys::get).toList());
    }
    return this;
  }

  /** Comes before the graph is read. */
  public void watchLinks(LinkWatcher watcher) {
    this.watcher = watcher;
  }

  /** Reads the relationships among the nodes. */
  public Graph readGraph() {
    boolean directed = NetworkRecord.areDirected(guard.networks());
    return guard.read(
        List.of(),
        () ->
            job.scoped(
                scope ->
                    new GraphReader(tx, ids, relationshipFilter(), roles().weight(), watcher, scope)
                        .read(directed, job)));
  }

  /** Tells which of the relationships among the nodes are the network's. */
  public RelationshipFilter relationshipFilter() {
    return RelationshipFilter.of(tx, selection, guard.networks());
  }

  public Selection selection() {
    return selection;
  }

  /** Neo4j's ids of the nodes, by their number. */
  public long[] storeIds() {
    return ids;
  }

  /** The records of the networks of netgrow's that the selection draws on. */
  public List<NetworkRecord> networks() {
    return guard.networks();
  }

  /**
   * Whether all the nodes are of one network, which records that its ids are in order of arrival.
   */
  public boolean idIsArrivalOrder() {
    List<NetworkRecord> records = guard.networks();
    return records.size() == 1
        && records.get(0).flag(NetworkRecord.ID_IS_ARRIVAL_ORDER)
        && roles().id().equals(StoredFormat.ID)
        && isWithin(records.get(0));
  }

  /** The selection's labels, and the networks whose nodes carry them. */
  public Set<String> names() {
    Set<String> names = new TreeSet<>(selection.labels());
    guard.networks().forEach(network -> names.add(network.name()));
    return names;
  }

  /** The nodes that {@code from} or {@code until} left out for having no year. */
  public long undatedLeftOut() {
    return undatedLeftOut;
  }

  /** Fails if the network has been replaced, appended to or dropped since it was selected. */
  public void checkUnchanged() {
    guard.read(List.of(), () -> true);
  }

  /** Fails if an unfinished {@code .write} has left any property of these nodes half-written. */
  public void checkPropertiesWhole() {
    guard.checkPropertiesWhole();
  }

  @Override
  public int count() {
    return ids.length;
  }

  @Override
  public PropertyRoles roles() {
    return selection.roles();
  }

  @Override
  public Optional<StoredNodes> stored() {
    return Optional.of(this);
  }

  @Override
  public Optional<Timeline> timeline() {
    boolean numbered =
        idIsArrivalOrder() && values(StoredFormat.ID).stream().allMatch(Objects::nonNull);
    job.reserve(32L * ids.length, "the order of arrival");
    return NodeTimes.timeline(this, numbered);
  }

  @Override
  public List<@Nullable Object> values(String key) {
    return values.computeIfAbsent(
        key, unread -> clock.time(() -> guard.read(List.of(key), () -> readValues(key))));
  }

  @Override
  public Set<String> keys() {
    return SelectionScan.sampleKeys(tx, ids);
  }

  @Override
  public Node node(int node) {
    return guard.node(ids[node]);
  }

  @Override
  public @Nullable Object value(int node, String key) {
    guard.checkWhole(key);
    List<@Nullable Object> known = values.get(key);
    return known == null ? readValue(node, key) : known.get(node);
  }

  /** An extra label, or a second label, may also select nodes whose ids are the user's own. */
  private boolean isWithin(NetworkRecord network) {
    Label label = Label.label(network.name());
    return selection.labels().equals(List.of(network.name()))
        || IntStream.range(0, ids.length).allMatch(node -> node(node).hasLabel(label));
  }

  private List<@Nullable Object> readValues(String key) {
    String purpose = "the values of '" + key + "'";
    job.reserve((long) Long.BYTES * ids.length, purpose);
    List<@Nullable Object> read = new ArrayList<>(ids.length);
    for (int from = 0; from < ids.length; from += Job.CHUNK) {
      job.progress("Reading " + key, from, ids.length);
      long bytes = 0;
      for (int node = from; node < Math.min(ids.length, from + Job.CHUNK); node++) {
        Object value = readValue(node, key);
        bytes += value == null ? 0 : bytes(value);
        read.add(value);
      }
      job.reserve(bytes, purpose);
    }
    return Collections.unmodifiableList(read);
  }

  private @Nullable Object readValue(int node, String key) {
    try {
      Object stored = NodeIds.node(tx, ids[node]).getProperty(key, null);
      return stored == null ? null : PropertyValues.read(stored);
    } catch (NotFoundException deleted) {
      return null;
    }
  }

  private static long bytes(Object value) {
    if (value instanceof List<?> list) {
      return 32 + list.stream().mapToLong(item -> 8 + bytes(item)).sum();
    }
    return value instanceof String text ? 48 + 2L * text.length() : 24;
  }

  /** Whole numbers by value, then other ids as text, then nodes without an id. */
  static int compare(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Long first && b instanceof Long second) {
      return Long.compare(first, second);
    }
    int kinds = Integer.compare(kind(a), kind(b));
    return kinds != 0 ? kinds : String.valueOf(a).compareTo(String.valueOf(b));
  }

  private static int kind(@Nullable Object id) {
    return id instanceof Long ? 0 : id == null ? 2 : 1;
  }
}
