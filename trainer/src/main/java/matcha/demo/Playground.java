package matcha.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import matcha.expand.Expander;
import matcha.support.InputException;
import matcha.support.Json;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.servlet.SolrRequestParsers;

/** A page on loopback for trying queries and writing rules. */
public final class Playground implements AutoCloseable {
  private static final Map<String, String> FILES =
      Map.of(
          "/",
          "index.html",
          "/playground.js",
          "playground.js",
          "/playground.css",
          "playground.css");
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

  private static final int ROWS = 10;
  private static final int LAST_PAGE = 1000;

  private final Demo demo;
  private final HttpServer server;

  /** Starts serving. Port 0 takes any free one. */
  public Playground(Demo demo, int port) throws IOException {
    this.demo = demo;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.createContext("/", this::handle);
    server.start();
  }

  public URI address() {
    return URI.create("http://localhost:" + server.getAddress().getPort() + "/");
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      String file = FILES.get(path);
      // Another site could point its own name at loopback and read the user's documents.
      if (!String.valueOf(exchange.getRequestHeaders().getFirst("Host"))
          .matches("(localhost|127\\.0\\.0\\.1|\\[::1\\])(:\\d+)?")) {
        fail(exchange, 403, "open this page as localhost");
      } else if (file != null) {
        try (InputStream in = requireNonNull(Playground.class.getResourceAsStream(file))) {
          send(
              exchange,
              200,
              TYPES.getOrDefault(file.substring(file.indexOf('.') + 1), ""),
              in.readAllBytes());
        }
      } else {
        answer(exchange, path);
      }
    }
  }

  private void answer(HttpExchange exchange, String path) throws IOException {
    try {
      SolrParams params =
          SolrRequestParsers.parseQueryString(exchange.getRequestURI().getRawQuery());
      switch (exchange.getRequestMethod() + " " + path) {
        case "GET /search" -> send(exchange, search(params));
        case "GET /examples" -> send(exchange, demo.examples());
        case "GET /rules" -> send(exchange, demo.rules().state());
        case "GET /matcha-rules.txt" ->
            send(exchange, 200, "text/plain", demo.rules().text().getBytes(UTF_8));
        case "POST /rules" -> send(exchange, change(exchange, params));
        default -> fail(exchange, 404, "there is no such page");
      }
    } catch (SolrException | InputException | IllegalStateException | IOException e) {
      fail(exchange, 400, String.valueOf(e.getMessage()));
    }
  }

  private Demo.Comparison search(SolrParams params) {
    String query = params.get("q", "");
    int page = params.getInt("page", 1);
    if (query.isBlank()
        || query.length() > Expander.MAX_QUERY_LENGTH
        || page < 1
        || page > LAST_PAGE) {
      throw new InputException(
          "a query has 1 to "
              + Expander.MAX_QUERY_LENGTH
              + " characters, and 1 to "
              + LAST_PAGE
              + " pages");
    }
    return demo.compare(
        query, params.get("mm", "100%"), params.getBool("added", false), (page - 1) * ROWS, ROWS);
  }

  private Object change(HttpExchange exchange, SolrParams params) throws IOException {
    // Any site can make a browser post here, and the browser then names that site.
    if (!("http://" + exchange.getRequestHeaders().getFirst("Host"))
        .equals(exchange.getRequestHeaders().getFirst("Origin"))) {
      throw new InputException("only the playground's own page may change the rules");
    }
    String action = params.get("action", "");
    switch (action) {
      case "block", "pin" ->
          demo.rules()
              .add(
                  action.equals("block"),
                  params.get("word", ""),
                  params.get("substitute", ""),
                  params.get("beside", ""));
      case "undo" -> demo.rules().remove(params.get("line", ""));
      case "save" -> demo.rules().save();
      default -> throw new InputException("the action must be block, pin, undo or save");
    }
    demo.applyRules();
    return demo.rules().state();
  }

  private static void send(HttpExchange exchange, Object json) throws IOException {
    send(exchange, 200, "application/json", Json.MAPPER.writeValueAsBytes(json));
  }

  private static void fail(HttpExchange exchange, int status, String message) throws IOException {
    send(
        exchange,
        status,
        "application/json",
        Json.MAPPER.writeValueAsBytes(Map.of("error", message)));
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange
        .getResponseHeaders()
        .set(
            "Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'");
    exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
    exchange.getResponseHeaders().set("Cache-Control", "no-store");
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    exchange.getResponseBody().write(body);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
