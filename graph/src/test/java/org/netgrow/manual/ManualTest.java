package org.netgrow.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.netgrow.manual.ManualPage.ROOT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The manual's form. ScriptsIT runs its Cypher, and DemoIT checks the outputs that it shows. */
class ManualTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");

  /** Times differ from run to run, so no test could check an output on this page. */
  private static final String TIMINGS = "benchmarks.md";

  @Test
  void everyPageOpensWithATaskAnExampleAndItsOutput() throws IOException {
    assertThat(ManualPage.all())
        .filteredOn(page -> !page.opensWithAnExample())
        .map(ManualPage::toString)
        .isSubsetOf(TIMINGS);
  }

  @Test
  void everyOutputFollowsAnExampleThatCanBeRun() throws IOException {
    for (ManualPage page : ManualPage.all()) {
      for (ManualExample block : page.examples()) {
        var language = assertThat(block.language()).as(page + ", line " + block.line());
        language.isNotIn("", "text");
        block.output().ifPresent(shown -> language.isIn("cypher", "sh", "python"));
      }
    }
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    List<ManualPage> pages = ManualPage.all();
    assertThat(links(pages.get(0)))
        .containsAll(pages.stream().skip(1).map(page -> "docs/" + page).toList());
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    List<ManualPage> pages = new ArrayList<>(ManualPage.all());
    pages.add(new ManualPage(ROOT.resolve("CHANGELOG.md")));
    pages.add(new ManualPage(ROOT.resolve("CONTRIBUTING.md")));
    assertThat(pages.stream().flatMap(page -> brokenLinks(page).stream())).isEmpty();
  }

  private static List<String> brokenLinks(ManualPage page) {
    return links(page).stream()
        .filter(link -> !leadsSomewhere(page, link))
        .map(link -> page + ": " + link)
        .toList();
  }

  private static boolean leadsSomewhere(ManualPage page, String link) {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
    return Files.exists(target)
        && (parts.length == 1 || anchors(new ManualPage(target)).contains(parts[1]));
  }

  private static List<String> links(ManualPage page) {
    return LINK.matcher(page.prose()).results().map(link -> link.group(1)).toList();
  }

  /** The names that GitHub gives to the page's headings. */
  private static List<String> anchors(ManualPage page) {
    return page.prose()
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .map(anchor -> anchor.toLowerCase(Locale.ROOT))
        .toList();
  }
}
