package org.netgrow.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's checks see what is wrong with a page. */
class ManualPageTest {
  private static final String EXAMPLE = "```cypher\nRETURN 1\n```\n";
  private static final String OUTPUT = "\n```text\n1\n```\n";

  @TempDir private Path folder;

  @Test
  void anOpeningNeedsATaskAnExampleAndAnOutputBeforeTheFirstSection() throws IOException {
    assertThat(page("Count.\n\n" + EXAMPLE + OUTPUT).opensWithAnExample()).isTrue();
    assertThat(page(EXAMPLE + OUTPUT).opensWithAnExample()).isFalse();
    assertThat(page("Count.\n\n" + EXAMPLE).opensWithAnExample()).isFalse();
    assertThat(page("Count.\n\n" + EXAMPLE + "\n```text\n```\n").opensWithAnExample()).isFalse();
    assertThat(page("Count.\n\n## More\n\n" + EXAMPLE + OUTPUT).opensWithAnExample()).isFalse();
  }

  @Test
  void rewritingAnOutputLeavesTheRestOfThePage() throws IOException {
    ManualPage page = page(EXAMPLE + OUTPUT + "\nAgain.\n\n" + EXAMPLE + OUTPUT + "\nDone.\n");
    page.replaceOutput(1, "$2\n");
    assertThat(page.examples())
        .containsExactly(
            new ManualExample(3, "cypher", "RETURN 1\n", Optional.of("1\n")),
            new ManualExample(13, "cypher", "RETURN 1\n", Optional.of("$2\n")));
    assertThat(page.prose()).containsSubsequence("# Title", "Again.", "Done.");
  }

  @Test
  void onlyAnOutputThatEndsInDotsMayLeaveLinesOut() {
    ManualExample whole = new ManualExample(1, "sh", "ls", Optional.of("a\n"));
    ManualExample cut = new ManualExample(1, "sh", "ls", Optional.of("a\n...\n"));
    assertThat(whole.excerptOf("a\nb\n")).isEqualTo("a\nb\n");
    assertThat(cut.excerptOf("x\nb\n")).isEqualTo("x\n...\n");
    assertThat(cut.excerptOf("a\n")).isEqualTo("a\n");
  }

  private ManualPage page(String body) throws IOException {
    return new ManualPage(Files.writeString(folder.resolve("page.md"), "# Title\n\n" + body));
  }
}
