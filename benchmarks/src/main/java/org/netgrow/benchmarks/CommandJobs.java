package org.netgrow.benchmarks;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** How long a user waits for the command line of one installation. */
record CommandJobs(Server server, Path scratch) {
  private static final String HEADER = "| Command | Time |\n|---|--:|";

  void tabulate(Tables tables) {
    all().forEach((title, job) -> tables.add(HEADER, title, job.get().time()));
  }

  Map<String, Supplier<Timing>> all() {
    Path own = scratch.resolve("own");
    Path demo = scratch.resolve("demo");
    Map<String, Supplier<Timing>> jobs = new LinkedHashMap<>();
    jobs.put("`--help`", () -> Timing.median(() -> netgrow("--help")));
    jobs.put(
        "`cypher` against a running `serve`",
        () -> Timing.median(() -> server.command("cypher", "CALL netgrow.list()")));
    jobs.put(
        "`cypher` that starts the database",
        () -> {
          netgrow("cypher", "RETURN 1", "--db", own);
          return Timing.median(() -> netgrow("cypher", "CALL netgrow.list()", "--db", own));
        });
    jobs.put("the first `demo`", () -> netgrow("demo", "--db", demo));
    jobs.put(
        "`report` on the Court",
        () -> netgrow("report", "Scotus", "--out", scratch.resolve("court.html"), "--db", demo));
    jobs.put(
        "`cypher` that grows 10M nodes and clusters them, in a 4 GB heap", () -> tenMillion(own));
    jobs.put(
        "`cypher` that divides a tree of 30,000 nodes by the leading eigenvector",
        () ->
            server.command(
                "cypher",
                "CALL netgrow.communities({model: 'barabasiAlbert', nodes: 30000, m: 1}, {method: 'leadingEigenvector'})"));
    return jobs;
  }

  private Timing tenMillion(Path database) {
    ProcessBuilder command =
        Programs.netgrow(
            server.installation(),
            "cypher",
            "CALL netgrow.clustering({model: 'triad', nodes: 10000000, m: 6, p: 0.43})",
            "--db",
            database);
    command.environment().put("JAVA_OPTS", "-Xmx4g");
    return Programs.run(command).timing();
  }

  private Timing netgrow(Object... arguments) {
    return Programs.run(Programs.netgrow(server.installation(), arguments)).timing();
  }
}
