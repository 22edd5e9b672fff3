package matcha.real;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import matcha.corpus.Corpus;
import matcha.demo.Demo;
import matcha.demo.Playground;
import matcha.parse.ParseOptions;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.testing.Command;
import matcha.testing.HandMadeModel;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The playground in Chromium. */
class PlaygroundIT {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @Test
  void showsArcsSubstitutesAndResultsAndKeepsTextAsText(@TempDir Path folder) throws Exception {
    Corpus corpus =
        Corpus.of("shop", List.of("the river shore " + MARKUP, "the river bank", "a river lender"));
    try (Demo demo =
            new Demo(
                corpus,
                HandMadeModel.shop().write(folder.resolve("m")),
                ParseOptions.DEFAULT,
                new Workers(1),
                Progress.silent());
        Playground playground = new Playground(demo, 0)) {
      Document page = open(playground, "river bank", folder);
      assertThat(page.select("#arcs path")).hasSize(1);
      assertThat(page.select("#terms").text()).contains("bank beside river", "shore", "synonym");
      assertThat(page.select("#plain li").eachText()).containsExactly("the river bank");
      assertThat(page.select("#expanded li").eachText())
          .containsExactly("the river bank", "the river shore " + MARKUP);
      assertThat(page.select("#expanded mark").eachText()).contains("shore");
      assertThat(page.select("img")).isEmpty();
      Document hostile = open(playground, MARKUP, folder);
      assertThat(hostile.select("#arcs").text()).contains("onerror");
      assertThat(hostile.select("img")).isEmpty();
      try (Socket socket =
          new Socket(InetAddress.getLoopbackAddress(), playground.address().getPort())) {
        socket
            .getOutputStream()
            .write("GET /search?q=river HTTP/1.0\r\nHost: other.example\r\n\r\n".getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
            .startsWith("HTTP/1.1 403");
      }
    }
  }

  private static Document open(Playground playground, String query, Path folder) throws Exception {
    Stream<String> sandbox =
        System.getProperty("user.name").equals("root") ? Stream.of("--no-sandbox") : Stream.empty();
    return Jsoup.parse(
        Command.spawn(
                Map.of(),
                Stream.concat(
                        Stream.of(
                            "chromium",
                            "--headless",
                            "--disable-gpu",
                            "--disable-quic",
                            "--no-first-run",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync",
                            "--user-data-dir=" + folder.resolve("browser"),
                            "--virtual-time-budget=10000",
                            "--dump-dom",
                            playground.address() + "?q=" + URLEncoder.encode(query, UTF_8)),
                        sandbox)
                    .toArray())
            .succeeded());
  }
}
