package matcha.real;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import matcha.corpus.Corpus;
import matcha.demo.Demo;
import matcha.demo.DraftRules;
import matcha.demo.Playground;
import matcha.parse.ParseOptions;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The playground and the report in Chromium, on a phone's screen. */
class PlaygroundIT {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @TempDir static Path folder;
  private static Demo demo;
  private static Playground playground;
  private static Browser browser;

  @BeforeAll
  static void start() throws Exception {
    List<String> texts =
        new ArrayList<>(
            List.of(
                "Walks\nthe river shore " + MARKUP,
                "the river bank",
                "a river lender",
                "one divan"));
    IntStream.range(0, 12).forEach(i -> texts.add("leather sofa " + i));
    texts.add("leather couch");
    demo =
        new Demo(
            Corpus.of("shop", texts),
            HandMadeModel.shop().write(folder.resolve("m")),
            new DraftRules(Files.writeString(folder.resolve("rules.txt"), "# Ours")),
            ParseOptions.DEFAULT,
            new Workers(1),
            Progress.silent());
    playground = new Playground(demo, 0);
    browser = new Browser(folder.resolve("browser"), 390);
  }

  @AfterAll
  static void stop() throws IOException {
    browser.close();
    playground.close();
    demo.close();
  }

  private static void search(String query) throws Exception {
    browser.open(playground.address());
    browser.enter("[name=q]", query);
  }

  @Test
  void anAddedHitIsMarkedWithItsWordAndTextStaysText() throws Exception {
    search("river bank");
    Document page = browser.showing("2 hits, 1 of them added");
    assertThat(page.select("#arcs path")).hasSize(1);
    assertThat(page.select("#terms").text()).contains("bank beside river", "shore synonym", "arcs");
    assertThat(page.select("#plain .snippet").eachText()).containsExactly("the river bank");
    assertThat(page.select("#expanded li.added").text())
        .startsWith("added by shore Walks shop:1")
        .contains(MARKUP);
    assertThat(page.select("li.added mark.typed").text()).isEqualTo("river");
    assertThat(page.select("li.added mark.substitute").text()).isEqualTo("shore");
    assertThat(page.select("#key").text()).contains("narrower", "spelling");
    assertThat(page.select("img")).isEmpty();
    search(MARKUP);
    assertThat(browser.showing("onerror").select("img")).isEmpty();
  }

  @Test
  void pagesAndBackShowWhatTheAddressNames() throws Exception {
    search("leather sofa");
    assertThat(browser.showing("Page 1 of 2").select("li.added")).isEmpty();
    browser.click("#next");
    assertThat(browser.showing("Page 2 of 2").select("li.added")).hasSize(1);
    browser.click("#only-added");
    assertThat(browser.showing("Page 1 of 1").select("#expanded li")).hasSize(1);
    browser.enter("[name=q]", "river bank");
    browser.showing("added by shore");
    browser.back();
    browser.showing("added by couch");
    assertThat(browser.value("form.q.value").asText()).isEqualTo("leather sofa");
  }

  @Test
  void anEmptyResultSaysWhyAndMmMendsIt() throws Exception {
    search("where is the river");
    browser.showing(
        "No document has where, nor a substitute. With any word enough, there are 3 hits.");
    browser.click("option[value='1']");
    assertThat(browser.showing("matcha: 3 hits").select("#expanded li")).hasSize(3);
  }

  @Test
  void aClickMakesARuleThatWorksAtOnceAndIsSaved() throws Exception {
    search("lamp");
    browser.showing("matcha: 0 hits");
    browser.enter(".pin input[type=text]", "divan");
    browser.showing("added by divan");
    browser.click(".candidate.used button");
    browser.showing("matcha: 0 hits");
    browser.click("#rules li:last-child button");
    browser.showing("added by divan");
    browser.click("#save");
    browser.showing("Saved to");
    assertThat(folder.resolve("rules.txt")).hasContent("# Ours\n@pin lamp => divan\n");
  }

  @Test
  void aNarrowScreenKeepsTheBoxTheArcsAndTheNumbersWhole() throws Exception {
    search("leather sofa near the river bank with incomprehensibilities and internationalisation");
    browser.showing("matcha: 0 hits");
    assertThat(browser.fitsItsWidth()).isTrue();
    assertThat(browser.value("form.q.offsetWidth").asInt()).isGreaterThan(280);
    assertThat(
            browser
                .value(
                    "[...document.querySelectorAll('#arcs text:not(.pos)')].map(word => word.getBoundingClientRect()).every((box, i, all) => box.height > 15 && (i == 0 || box.left >= all[i - 1].right))")
                .asBoolean())
        .isTrue();
    assertThat(
            browser
                .value(
                    "Math.max(...[...document.querySelectorAll('.chance')].map(chance => chance.offsetHeight))")
                .asInt())
        .isBetween(10, 29);
  }

  @Test
  void examplesLeadToASearchThatSaysItIsUnderWay() throws Exception {
    browser.open(playground.address());
    browser.click("#examples a");
    browser.showing("of them added");
    assertThat(browser.value("(render(), document.querySelector('#status').textContent)").asText())
        .isEqualTo("Searching…");
  }

  @Test
  void anotherSiteCanNeitherReadNorWrite() throws Exception {
    for (String request :
        List.of(
            "GET /search?q=river HTTP/1.0\r\nHost: other.example",
            "POST /rules?action=pin&word=a&substitute=b HTTP/1.0\r\nHost: localhost\r\nOrigin: http://other.example")) {
      try (Socket socket =
          new Socket(InetAddress.getLoopbackAddress(), playground.address().getPort())) {
        socket.getOutputStream().write((request + "\r\n\r\n").getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .startsWith("HTTP/1.1 40");
      }
    }
  }

  @Test
  void theReportFitsAndItsLabelsDoNotCollide() throws Exception {
    Path report = folder.resolve("report.html");
    Command.run(
        "diagnose",
        Corpora.englishModel(),
        "-o",
        report,
        "--word",
        "soft",
        "--beside",
        "cheese,drink");
    browser.open(report.toUri());
    Document page = browser.showing("Senses");
    assertThat(browser.fitsItsWidth()).isTrue();
    assertThat(page.text()).contains("sibling", "broader").doesNotContain("hypernym", "hyponym");
    Path map =
        Files.write(
            folder.resolve("map.svg"),
            Base64.getDecoder()
                .decode(
                    StringUtils.substringAfter(
                        page.expectFirst("img[alt^=A map]").attr("src"), ",")));
    browser.open(map.toUri());
    JsonNode gaps =
        browser.value(
            "[...document.querySelectorAll('text')].filter(label => label.textContent.startsWith('\\u00A0')).map(label => label.getBoundingClientRect()).map((box, i, all) => i == 0 ? 0 : all[i - 1].top - box.bottom)");
    assertThat(gaps).hasSizeGreaterThan(3).allMatch(gap -> gap.asDouble() >= -3);
  }
}
