package org.netgrow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;

class ArchiveIT {
  @Test
  void thePluginsNoticeCreditsNetgrowsAuthorsAndThenItsLibraries() throws IOException {
    try (ZipFile jar =
        ZipFile.builder().setPath(Cli.INSTALLATION.resolve("plugins/netgrow-plugin.jar")).get()) {
      assertThat(jar.getInputStream(jar.getEntry("META-INF/NOTICE")))
          .asString(UTF_8)
          .containsSubsequence("the netgrow authors", "Hipparchus")
          .contains("Apache Commons RNG", "Apache Commons Text")
          .doesNotContainPattern("netgrow\\s+Copyright.*Apache Software Foundation");
    }
  }

  @Test
  void runsThroughALinkFromAPathWithSpaces() throws IOException {
    assumeTrue(System.getProperty("quick") == null, "A quick build makes no archive");
    String name = Cli.run("--version").succeeded().strip().replace(' ', '-');
    Path place = Files.createDirectory(Cli.scratch().resolve("my programs"));
    try (ZipFile zip =
        ZipFile.builder().setPath(Cli.ROOT.resolve("cli/target/" + name + ".zip")).get()) {
      assertThat(zip.getEntry(name + "/bin/netgrow").getUnixMode() & 0777).isEqualTo(0755);
      new Expander().expand(zip, place);
    }
    Path home = place.resolve(name);
    assertThat(home.resolve("bin/netgrow.bat")).content().contains("\r\n");
    assertThat(home.resolve("completion/netgrow.bash")).content().contains("--bolt-port");
    assertThat(home.resolve("licenses/THIRD-PARTY.txt")).content().contains("neo4j-browser");
    assertThat(home.resolve("cypher/compare.cypher")).exists();

    assertThat(home.resolve("classes/start.list")).content().contains("org/neo4j/");
    // The real script would keep a core busy for most of a minute.
    Files.writeString(home.resolve("bin/share-classes"), "touch \"$1/asked\"");

    Path link = Files.createSymbolicLink(place.resolve("link"), home.resolve("bin/netgrow"));
    String query = "CALL netgrow.triad('T', {nodes: 77, m: 2, p: 0.5}) YIELD nodes RETURN nodes";
    List<String> command = List.of("sh", link.toString(), "cypher", query, "--format=csv");
    assertThat(new Cli(Map.of(), command).finish().succeeded().lines())
        .containsExactly("nodes", "77");
    Cli.await("classes to be shared", () -> Files.exists(home.resolve("classes/asked")));
  }

  @Test
  void theBuildSharesBothTheLibrariesClassesAndNetgrows() {
    Map<String, String> logging = Map.of("JAVA_OPTS", Cli.JAVA_OPTS + " -Xlog:class+load");
    assertThat(Cli.start(logging, "--version").finish().succeeded())
        .contains("picocli.CommandLine source: shared objects file")
        .contains("org.netgrow.cli.Netgrow source: shared objects file (top)");
  }
}
