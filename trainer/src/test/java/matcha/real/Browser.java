package matcha.real;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import matcha.support.Json;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Headless Chromium, driven over WebDriver on loopback. */
final class Browser implements AutoCloseable {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String address;

  /** Starts with a screen of some width. */
  Browser(Path profile, int width) throws Exception {
    driver =
        new ProcessBuilder("chromedriver", "--port=0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String started =
        driver
            .inputReader(UTF_8)
            .lines()
            .filter(line -> line.contains("started successfully"))
            .findFirst()
            .orElseThrow();
    address = "http://127.0.0.1:" + started.replaceAll("\\D", "") + "/session";
    List<String> options =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + profile));
    if (System.getProperty("user.name").equals("root")) {
      options.add("--no-sandbox");
    }
    Map<String, Object> screen =
        Map.of(
            "deviceMetrics",
            Map.of("width", width, "height", 900, "mobile", false, "touch", false));
    address +=
        "/"
            + post(
                    "",
                    Map.of(
                        "capabilities",
                        Map.of(
                            "alwaysMatch",
                            Map.of(
                                "goog:chromeOptions",
                                Map.of("args", options, "mobileEmulation", screen)))))
                .get("sessionId")
                .asText();
  }

  private JsonNode post(String path, Map<String, Object> body) throws Exception {
    HttpResponse<String> response =
        http.send(
            HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(Json.line(body)))
                .build(),
            HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.MAPPER.readTree(response.body()).get("value");
  }

  void open(Object url) throws Exception {
    post("/url", Map.of("url", url.toString()));
  }

  void back() throws Exception {
    post("/back", Map.of());
  }

  /** The value of an expression in the page. */
  JsonNode value(String expression) throws Exception {
    return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
  }

  private String element(String selector) throws Exception {
    await("document.querySelector(" + Json.line(selector) + ") !== null");
    return "/element/"
        + post("/element", Map.of("using", "css selector", "value", selector))
            .elements()
            .next()
            .asText();
  }

  void click(String selector) throws Exception {
    post(element(selector) + "/click", Map.of());
  }

  /** Replaces a box's text, and presses Enter. */
  void enter(String selector, String text) throws Exception {
    post(element(selector) + "/clear", Map.of());
    post(element(selector) + "/value", Map.of("text", text + "\uE007"));
  }

  /** Waits up to half a minute for an expression to hold. */
  void await(String condition) throws Exception {
    for (int i = 0; i < 300 && !value(condition).asBoolean(); i++) {
      Thread.sleep(100);
    }
    assertThat(value(condition).asBoolean())
        .as("%s, on a page that says: %s", condition, value("document.body.innerText"))
        .isTrue();
  }

  /** The page, once it shows some text and is at rest. */
  Document showing(String text) throws Exception {
    await(
        "document.body.innerText.includes("
            + Json.line(text)
            + ") && !document.querySelector('[aria-busy=true]')");
    return Jsoup.parse(value("document.documentElement.outerHTML").asText());
  }

  boolean fitsItsWidth() throws Exception {
    return value("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
        .asBoolean();
  }

  @Override
  public void close() {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly().onExit().join();
  }
}
