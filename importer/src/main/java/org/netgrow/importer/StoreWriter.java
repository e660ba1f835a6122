package org.netgrow.importer;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.RetryableException;
import org.netgrow.graph.LinkBatches;
import org.netgrow.graph.stored.StoredNames;
import org.netgrow.importer.assemble.CitationValues;
import org.netgrow.importer.assemble.KeptNodes;
import org.netgrow.importer.pairs.PairFile;
import org.netgrow.job.Job;

/**
 * Writes a dataset through the plugin's staging procedures, so that it appears whole or not at all.
 * Each batch has a number, which lets the driver retry it without writing anything twice.
 */
public final class StoreWriter {
  /** The stage in which the staged network takes the place of an earlier one. */
  public static final String COMMITTING = "Completing the network";

  private static final String CALL = "CALL netgrow.store.";
  private static final int NODE_BATCH = 1_000;
  private static final int NODE_WRITERS = 2;

  /** Smaller batches spend more on their calls, and larger ones outgrow the processor's cache. */
  private static final int LINK_BATCH = 5_000;

  private final Driver driver;
  private final SessionConfig sessionConfig;
  private final ProgressListener progress;
  private final AtomicLong batches = new AtomicLong();

  public StoreWriter(Driver driver, SessionConfig sessionConfig, ProgressListener progress) {
    this.driver = driver;
    this.progress = progress;
    // On a cluster, shared bookmarks make each session see what the ones before it have written.
    SessionConfig.Builder shared =
        SessionConfig.builder()
            .withBookmarkManager(
                sessionConfig.bookmarkManager().orElseGet(driver::executableQueryBookmarkManager));
    this.sessionConfig = sessionConfig.database().map(shared::withDatabase).orElse(shared).build();
  }

  public StoredCounts write(String name, Dataset dataset, WriteMode mode) {
    if (mode.appends() && dataset.directionCheck().isNeeded()) {
      dataset
          .directionCheck()
          .apply(dataset.nodes(), dataset.citations(), storedYears(name, dataset.nodes()));
    }
    IntFunction<Object> ids = mode.appends() ? storedIds(name, dataset) : dataset.nodes()::id;
    Map<String, Object> config =
        Map.of(
            "replace",
            mode.replaces(),
            "force",
            mode.forces(),
            "append",
            mode.appends(),
            "relationshipType",
            Dataset.RELATIONSHIP_TYPE);
    String token =
        call("begin($name, $config)", Map.of("name", name, "config", config))
            .get("token")
            .asString();
    ScheduledExecutorService heartbeat = Executors.newSingleThreadScheduledExecutor();
    Future<?> beating =
        heartbeat.scheduleWithFixedDelay(() -> tell("keepAlive", token), 1, 1, TimeUnit.SECONDS);
    try {
      long[] handles = writeNodes(token, dataset.nodes(), ids);
      writeCitations(token, handles, dataset.citations(), dataset.citationValues());
      return commit(token, dataset);
    } catch (RuntimeException e) {
      tell("abort", token);
      throw e;
    } finally {
      beating.cancel(false);
      heartbeat.shutdown();
    }
  }

  /** The year that the stored network has for each of a batch's undated nodes, or 0. */
  private int[] storedYears(String name, KeptNodes nodes) {
    Map<String, Integer> undated = new HashMap<>();
    IntStream.range(0, nodes.count())
        .filter(node -> !nodes.isDated(node))
        .forEach(node -> undated.put(nodes.id(node).toString(), node));
    String statement =
        """
        CALL netgrow.list() YIELD name, state WHERE name = $name AND state = 'complete'
        CALL netgrow.nodes(name) YIELD node, id WHERE 0 < node.year <= 9999
        RETURN toString(id), toInteger(node.year)
        """;
    try (Session session = driver.session(sessionConfig)) {
      return session.executeRead(
          tx -> {
            int[] years = new int[nodes.count()];
            for (Result rows = tx.run(statement, Map.of("name", name)); rows.hasNext(); ) {
              Record row = rows.next();
              Integer node = undated.get(row.get(0).asString());
              if (node != null) {
                years[node] = row.get(1).asInt();
              }
            }
            return years;
          });
    }
  }

  private IntFunction<Object> storedIds(String name, Dataset dataset) {
    try (Session session = driver.session(sessionConfig)) {
      if (AppendedWorks.areIn(dataset)) {
        progress.report("Matching with the stored works", 0, 0);
        return session.executeRead(tx -> AppendedWorks.ids(dataset, name, tx));
      }
      Map<String, String> byDoi = AppendedWorks.idsByDoi(dataset.nodes());
      if (!byDoi.isEmpty()) {
        session.executeRead(
            tx -> {
              AppendedWorks.refuseTwins(byDoi, name, tx);
              return true;
            });
      }
      return dataset.nodes()::id;
    }
  }

  private long[] writeNodes(String token, KeptNodes nodes, IntFunction<Object> ids) {
    long[] handles = new long[nodes.count()];
    AtomicLong sent = new AtomicLong();
    Job.of(NODE_WRITERS)
        .forEach(
            nodes.count(),
            NODE_BATCH,
            (from, to) -> {
              List<Map<String, Object>> rows =
                  IntStream.range(from, to).mapToObj(nodes::properties).toList();
              for (int node = from; node < to; node++) {
                rows.get(node - from).put(StoredNames.ID, ids.apply(node));
              }
              Value written =
                  sendBatch(
                          "nodes($token, $batch, $rows)",
                          Map.of("token", token, "batch", batches.getAndIncrement(), "rows", rows))
                      .get("handles");
              for (int i = 0; i < rows.size(); i++) {
                handles[from + i] = written.get(i).asLong();
              }
              progress.report("Writing nodes", sent.addAndGet(rows.size()), nodes.count());
            });
    return handles;
  }

  private void writeCitations(
      String token, long[] handles, PairFile citations, CitationValues values) {
    PairFile.Cursor cursor = citations.cursor();
    new LinkBatches(
            LINK_BATCH,
            (sources, targets, tags) ->
                writeLinks(
                    token, at(sources, handles), at(targets, handles), values.properties(tags)),
            done -> progress.report("Writing citations", done, citations.size()))
        .write(
            (pairs, at) -> {
              long pair = cursor.next();
              pairs[at] = PairFile.source(pair);
              pairs[at + 1] = PairFile.target(pair);
              return cursor.tag();
            },
            citations.size(),
            Job.of(Runtime.getRuntime().availableProcessors()));
  }

  private static long[] at(int[] nodes, long[] handles) {
    return Arrays.stream(nodes).mapToLong(node -> handles[node]).toArray();
  }

  private void writeLinks(
      String token, long[] sources, long[] targets, List<Map<String, Object>> properties) {
    sendBatch(
        "links($token, $batch, $sources, $targets, $properties)",
        Map.of(
            "token",
            token,
            "batch",
            batches.getAndIncrement(),
            "sources",
            sources,
            "targets",
            targets,
            "properties",
            properties));
  }

  private StoredCounts commit(String token, Dataset dataset) {
    progress.report(COMMITTING, 0, 0);
    Map<String, Object> config = new HashMap<>(dataset.shape());
    config.put("origin", dataset.origin());
    Record row = call("commit($token, $config)", Map.of("token", token, "config", config));
    return new StoredCounts(
        row.get("network").asString(),
        row.get("nodes").asLong(),
        row.get("relationships").asLong(),
        row.get("editedValues").asLong(),
        row.get("deletedNodes").asLong(),
        row.get("deletedRelationships").asLong());
  }

  /**
   * Tries a batch by itself first, which takes one round trip for three. Writers of different nodes
   * can still deadlock on a relationship, and the driver would wait a second before its next try.
   */
  private Record sendBatch(String call, Map<String, Object> parameters) {
    try (Session session = driver.session(sessionConfig)) {
      return session.run(CALL + call, parameters).list().get(0);
    } catch (Neo4jException failure) {
      if (failure instanceof RetryableException) {
        return call(call, parameters);
      }
      throw failure;
    }
  }

  private Record call(String call, Map<String, Object> parameters) {
    try (Session session = driver.session(sessionConfig)) {
      return session.executeWrite(tx -> tx.run(CALL + call, parameters).single());
    }
  }

  /** Sends a word that may get lost: the server gives up on a silent writer by itself. */
  private void tell(String procedure, String token) {
    try (Session session = driver.session(sessionConfig)) {
      session.run(CALL + procedure + "($token)", Map.of("token", token)).consume();
    } catch (Neo4jException | IllegalStateException e) {
      // If the connection is gone for good, the writer's own next call reports it.
    }
  }
}
