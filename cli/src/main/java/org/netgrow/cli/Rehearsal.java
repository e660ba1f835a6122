package org.netgrow.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.netgrow.cli.server.DatabaseHome;
import org.netgrow.cli.server.DatabaseLease;
import org.netgrow.cli.server.Ports;
import org.netgrow.cli.server.StoreSeeder;

/**
 * Runs each kind of command on a tiny network in the current folder. {@code bin/share-classes} has
 * Java list the classes that this loads.
 */
public final class Rehearsal {
  private static final String DB = "--db=db";

  private static final String STATEMENTS =
      """
      CALL netgrow.grow('Grown', {model: 'triad', nodes: 60, m: $m, p: 0.5}) YIELD nodes RETURN nodes;
      MATCH (a:Grown)-->(b) WHERE a.id > 1 WITH b, count(*) AS cited SET b.cited = cited
      RETURN b, cited ORDER BY cited DESC LIMIT 3""";

  private static final List<List<String>> COMMANDS =
      List.of(
          List.of("import", "links.csv", "--nodes=nodes.csv", "--name=Bulk", DB),
          List.of("import", "links.csv", "--nodes=nodes.csv", "--name=Sent", DB),
          List.of("cypher", STATEMENTS, "--param=m=2", DB),
          List.of("export", "Sent", "--out=sent.csv", DB),
          List.of("report", "Grown", "--model=barabasiAlbert", "--runs=1", "--out=page.html", DB));

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of("links.csv"), "citing,cited\n2,1\n3,1\n3,2\n");
    Files.writeString(Path.of("nodes.csv"), "id,name,year\n1,A,1990\n2,B,1991\n3,C,1992\n");
    for (List<String> command : COMMANDS) {
      int exitCode = Netgrow.commandLine().execute(command.toArray(String[]::new));
      if (exitCode != 0) {
        System.exit(exitCode);
      }
    }
    DatabaseHome home = new DatabaseHome(Path.of("db").toAbsolutePath());
    DatabaseLease.toServe(home, new Ports(0, 0), StoreSeeder.NONE).close();
    System.exit(0);
  }
}
