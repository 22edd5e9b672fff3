package matcha.demo;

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
import matcha.support.Json;
import org.apache.solr.common.SolrException;
import org.apache.solr.servlet.SolrRequestParsers;

/** A page on loopback for trying queries. */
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
      } else if (path.equals("/search")) {
        search(exchange);
      } else {
        fail(exchange, 404, "there is no such page");
      }
    }
  }

  private void search(HttpExchange exchange) throws IOException {
    try {
      String query =
          SolrRequestParsers.parseQueryString(exchange.getRequestURI().getRawQuery()).get("q", "");
      if (query.isBlank() || query.length() > Expander.MAX_QUERY_LENGTH) {
        fail(exchange, 400, "a query has 1 to " + Expander.MAX_QUERY_LENGTH + " characters");
      } else {
        send(exchange, 200, "application/json", Json.MAPPER.writeValueAsBytes(demo.compare(query)));
      }
    } catch (SolrException | IllegalStateException e) {
      fail(exchange, 400, String.valueOf(e.getMessage()));
    }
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
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
