package org.netgrow.cli.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Record;
import org.neo4j.driver.exceptions.ClientException;
import org.netgrow.cli.connection.Database;
import org.netgrow.cli.page.Page.Section;
import org.netgrow.cli.page.PageBlock;
import org.netgrow.cli.script.PasteableStatements;
import org.netgrow.cli.script.Script;

/** One section as it is written: its blocks, its findings, and the Cypher that it ran. */
final class SectionBuilder {
  private final Database database;
  private final Object network;
  private final String title;
  private final List<PageBlock> blocks = new ArrayList<>();
  private final List<String> findings = new ArrayList<>();
  private final List<String> omissions = new ArrayList<>();
  private final List<String> statements = new ArrayList<>();

  SectionBuilder(Database database, Object network, String title) {
    this.database = database;
    this.network = network;
    this.title = title;
  }

  List<Record> query(String script) {
    return query(script, Map.of());
  }

  /** Runs a script of cypher/report on the network, unless {@code more} names another. */
  List<Record> query(String script, Map<String, ?> more) {
    Map<String, Object> parameters = new HashMap<>(more);
    parameters.putIfAbsent("network", network);
    Script bundled = Script.bundled("report/" + script + ".cypher");
    List<Record> rows = database.query(bundled, parameters);
    statements.add(PasteableStatements.filledIn(bundled, parameters));
    return rows;
  }

  /** Does work that a procedure may decline for this network. If one does, its reason is shown. */
  void attempt(Runnable work) {
    try {
      work.run();
    } catch (ClientException failure) {
      if (!isRefusal(failure)) {
        throw failure;
      }
      leaveOut(String.valueOf(failure.getMessage()));
    }
  }

  void leaveOut(String reason) {
    omissions.add(reason);
    add(PageBlock.note("Left out: " + reason));
  }

  void add(PageBlock block) {
    blocks.add(block);
  }

  /** Says something here, and also among the findings that open the page. */
  void find(String sentences) {
    findings.add(sentences);
    add(PageBlock.text(sentences));
  }

  String title() {
    return title;
  }

  /** The reasons for what was left out. */
  List<String> omissions() {
    return omissions;
  }

  List<String> findings() {
    return findings;
  }

  Section section() {
    List<PageBlock> all = new ArrayList<>(blocks);
    if (!statements.isEmpty()) {
      all.add(PageBlock.cypher("The Cypher behind this part", statements));
    }
    return new Section(title, all);
  }

  /** Neo4j gives a procedure's crash the same code as its refusal, but wraps the message. */
  private static boolean isRefusal(ClientException failure) {
    return failure.code().equals("Neo.ClientError.Procedure.ProcedureCallFailed")
        && !String.valueOf(failure.getMessage()).startsWith("Failed to invoke");
  }
}
