package matcha.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import matcha.testing.Command;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.JavaBinCodec;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.servlet.SolrRequestParsers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reads from a mock of Solr on loopback. The real one is in DeploymentPageIT. */
class SolrCollectionTest {
  private static final Map<String, String> LOGIN =
      Map.of("MATCHA_SOLR_USER", "reader", "MATCHA_SOLR_PASSWORD", "s3cret");

  private final List<SolrParams> searches = new CopyOnWriteArrayList<>();
  private final AtomicInteger outages = new AtomicInteger();
  private HttpServer server;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/solr/shop",
        exchange -> {
          boolean known =
              ("Basic " + Base64.getEncoder().encodeToString("reader:s3cret".getBytes(UTF_8)))
                  .equals(exchange.getRequestHeaders().getFirst("Authorization"));
          try (exchange;
              JavaBinCodec codec = new JavaBinCodec()) {
            exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
            exchange.sendResponseHeaders(
                !known ? 401 : outages.getAndDecrement() > 0 ? 503 : 200, 0);
            codec.marshal(answer(exchange.getRequestURI()), exchange.getResponseBody());
          }
        });
    server.start();
  }

  private NamedList<Object> answer(URI uri) {
    SolrParams params = SolrRequestParsers.parseQueryString(uri.getRawQuery());
    SolrDocumentList page = new SolrDocumentList();
    if (uri.getPath().endsWith("/select")) {
      searches.add(params);
      page.addAll(
          params.get("cursorMark").equals("*")
              ? List.of(new SolrDocument(Map.of("body", List.of("one", "<p>two</p>"))))
              : List.of());
    }
    return new NamedList<>(
        Map.of(
            "uniqueKey",
            "sku",
            "response",
            page,
            "nextCursorMark",
            "end",
            "fields",
            List.of(
                new NamedList<>(Map.of("name", "body", "stored", true)),
                new NamedList<>(Map.of("name", "hidden", "stored", false)))));
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private List<String> read(String field, Map<String, String> environment) throws IOException {
    List<String> documents = new ArrayList<>();
    new SolrCollection(
            "http://127.0.0.1:" + server.getAddress().getPort() + "/solr/shop/",
            List.of(field),
            List.of("public:true"),
            environment)
        .read((text, place) -> documents.add(text));
    return documents;
  }

  @Test
  void pagesWithTheFilterAndRidesOutAnOutage() throws IOException {
    outages.set(1);
    assertThat(read("body", LOGIN)).containsExactly("one\ntwo");
    assertThat(searches)
        .hasSize(2)
        .allMatch(
            search ->
                search.get("fq").equals("public:true") && search.get("sort").equals("sku asc"));
  }

  @Test
  void failuresAreBoundedAndNeverShowThePassword() {
    assertThatThrownBy(() -> read("hidden", LOGIN))
        .hasMessageContaining("'hidden' is missing or not stored");
    assertThatThrownBy(() -> read("body", Map.of())).hasMessageContaining("MATCHA_SOLR_PASSWORD");
    outages.set(100);
    assertThatThrownBy(() -> read("body", LOGIN))
        .hasMessageContaining("after 4 attempt")
        .hasMessageNotContaining("s3cret");
    assertThat(
            Command.run(
                    "train",
                    "http://reader:s3cret@127.0.0.1:"
                        + server.getAddress().getPort()
                        + "/solr/shop",
                    "-o",
                    "unused.matcha")
                .failed())
        .doesNotContain("s3cret");
  }
}
