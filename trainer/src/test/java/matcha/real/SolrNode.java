package matcha.real;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import matcha.support.Json;
import matcha.testing.Command;
import matcha.testing.Shop;
import org.apache.commons.lang3.StringUtils;

/** A real Solr process on loopback, with its default heap and Security Manager. */
public final class SolrNode implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public final Path home;
  public final int port;
  private final Path program;
  private final Map<String, String> environment;
  private final boolean version10;
  private String authorization;

  /** Prepares a node of the Solr whose program folder the variable SOLR9 or SOLR10 names. */
  public SolrNode(int version, Path home) throws IOException {
    this.home = home;
    Files.createDirectories(home.resolve("logs"));
    program = Path.of(variable("SOLR" + version));
    version10 = version == 10;
    port = freePort();
    environment =
        new HashMap<>(
            Map.of(
                "SOLR_JETTY_HOST",
                "127.0.0.1",
                "SOLR_HOST_BIND",
                "127.0.0.1",
                "SOLR_HOST",
                "127.0.0.1",
                "SOLR_ZK_EMBEDDED_HOST",
                "127.0.0.1",
                "SOLR_PID_DIR",
                home.toString(),
                "SOLR_LOGS_DIR",
                home.resolve("logs").toString(),
                "SOLR_JAVA_HOME",
                version10 ? variable("JDK25") : System.getProperty("java.home"),
                "SOLR_ULIMIT_CHECKS",
                "false",
                "SOLR_LOG_LEVEL",
                "WARN"));
  }

  /** Sets a variable for bin/solr. */
  public SolrNode with(String name, String value) {
    environment.put(name, value);
    return this;
  }

  /** Sends later requests as a user. */
  public void logIn(String user, String password) {
    authorization =
        "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
  }

  public static String variable(String name) {
    return requireNonNull(System.getenv(name), name + " is not set; see .ci/run");
  }

  /** Solr also takes the ports 1,000 below and above its own. */
  private static int freePort() throws IOException {
    for (int port = 21_000 + new Random().nextInt(800); port < 22_000; port++) {
      try (ServerSocket own = listen(port);
          ServerSocket stop = listen(port - 1000);
          ServerSocket zooKeeper = listen(port + 1000)) {
        return port;
      } catch (BindException taken) {
        // The next one may be free.
      }
    }
    throw new IOException("no port is free");
  }

  private static ServerSocket listen(int port) throws IOException {
    return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
  }

  /** Runs bin/solr. */
  public void solr(Object... args) throws Exception {
    Command.spawn(
            environment,
            Stream.concat(Stream.of(program.resolve("bin/solr")), Stream.of(args)).toArray())
        .succeeded();
  }

  /** Starts standalone, or with options for SolrCloud. */
  public SolrNode start(String... cloud) throws Exception {
    Stream<String> mode =
        cloud.length == 0 && version10
            ? Stream.of("--user-managed")
            : Stream.of(cloud).filter(option -> !(version10 && option.equals("-c")));
    solr(
        Stream.concat(Stream.of("start", "--force", "-p", port, "--solr-home", home), mode)
            .toArray());
    await(cloud.length == 0 ? "admin/cores" : "admin/collections?action=CLUSTERSTATUS");
    return this;
  }

  /** Waits up to a minute for a request to succeed: Solr listens before its cores have loaded. */
  public void await(String path) throws IOException, InterruptedException {
    for (int i = 0; i < 200 && send(path, null).statusCode() != 200; i++) {
      Thread.sleep(300);
    }
  }

  public String url() {
    return "http://127.0.0.1:" + port + "/solr/";
  }

  public HttpResponse<String> send(String path, String json)
      throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(
                URI.create(path.startsWith("/") ? "http://127.0.0.1:" + port + path : url() + path))
            .timeout(Duration.ofMinutes(10));
    if (authorization != null) {
      request.header("Authorization", authorization);
    }
    if (json != null) {
      request
          .header("Content-Type", "application/json")
          .POST(HttpRequest.BodyPublishers.ofString(json));
    }
    return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  /** The answer to a request that must succeed. */
  public JsonNode call(String path, Object body) throws IOException, InterruptedException {
    HttpResponse<String> response = send(path, body == null ? null : Json.line(body));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.MAPPER.readTree(response.body());
  }

  public JsonNode call(String path) throws IOException, InterruptedException {
    return call(path, null);
  }

  public JsonNode search(String collection, String query, String... params)
      throws IOException, InterruptedException {
    return call(collection + "/select" + Shop.request(query, params).toQueryString());
  }

  /**
   * The log, once it holds some text or five seconds have passed: Solr writes it in the background.
   */
  public String logWith(String text) throws IOException, InterruptedException {
    Path log = home.resolve("logs/solr.log");
    for (int i = 0; i < 50 && !Files.readString(log).contains(text); i++) {
      Thread.sleep(100);
    }
    return Files.readString(log);
  }

  public long pid() throws IOException {
    return Long.parseLong(Files.readString(home.resolve("solr-" + port + ".pid")).strip());
  }

  private String histogram() throws Exception {
    return Command.spawn(
            Map.of(),
            Path.of(environment.get("SOLR_JAVA_HOME"), "bin/jcmd"),
            pid(),
            "GC.class_histogram")
        .succeeded()
        .strip();
  }

  /** The heap in use after a full collection. */
  public long heapBytes() throws Exception {
    return Long.parseLong(StringUtils.substringAfterLast(histogram(), " "));
  }

  /** How many objects of a class survive a full collection. */
  public int instances(Class<?> type) throws Exception {
    return histogram()
        .lines()
        .map(line -> line.strip().split("\\s+"))
        .filter(cells -> cells.length > 3 && cells[3].equals(type.getName()))
        .mapToInt(cells -> Integer.parseInt(cells[1]))
        .sum();
  }

  @Override
  public void close() throws IOException {
    if (Files.exists(home.resolve("solr-" + port + ".pid"))) {
      ProcessHandle.of(pid())
          .ifPresent(
              process -> {
                process.destroyForcibly();
                process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
              });
    }
  }
}
