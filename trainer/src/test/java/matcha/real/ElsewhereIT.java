package matcha.real;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Signature;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.corpus.QueryLog;
import matcha.search.Configset;
import matcha.solr.MatchaQParserPlugin;
import matcha.solr.MatchaReloadHandler;
import matcha.support.Json;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import matcha.text.Language;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Deployment where the Solr home is not ours to write, and behind a password. */
class ElsewhereIT {
  private static final List<Map<String, String>> DOCUMENTS =
      Stream.of("sofa", "couch", "settee").map(word -> Map.of("id", word, "text", word)).toList();

  @TempDir Path folder;

  /** Not among the temporary files, which the Security Manager always lets Solr read. */
  private final Path outside = Path.of("target/read-only").toAbsolutePath();

  @BeforeEach
  void install() throws Exception {
    remove();
    Distribution.run(
            Map.of(),
            "install",
            Files.createDirectories(outside),
            "--model",
            HandMadeModel.shop().write(folder.resolve("site.matcha")),
            "--rules",
            Files.writeString(
                folder.resolve("rules.txt"),
                "# Over ZooKeeper's limit.\n".repeat(60_000) + "@block sofa => settee\n"))
        .succeeded();
    Command.spawn(Map.of(), "chmod", "-R", "a-w", outside).succeeded();
  }

  @AfterEach
  void remove() throws Exception {
    Command.spawn(Map.of(), "chmod", "-R", "u+w", outside);
    FileUtils.deleteDirectory(outside.toFile());
  }

  private Configset withoutMatcha(Path conf) throws IOException {
    Configset configset = Configset.copy(Language.ENGLISH, conf);
    configset.edit("solrconfig.xml", xml -> xml.select("[class^=matcha]").remove());
    return configset;
  }

  private static String allow(int version, Path folder) {
    return (version == 9 ? "-Dsolr.allowPaths=" : "-Dsolr.security.allow.paths=") + folder;
  }

  private void register(SolrNode node, String prefix, String rules) throws Exception {
    node.call(
        "shop/config",
        Map.of(
            "add-queryparser",
                Map.of(
                    "name",
                    "matcha",
                    "class",
                    prefix + MatchaQParserPlugin.class.getName(),
                    "model",
                    outside + "/matcha/site.matcha",
                    "rules",
                    rules),
            "add-requesthandler",
                Map.of(
                    "name",
                    "/matcha/reload",
                    "class",
                    prefix + MatchaReloadHandler.class.getName())));
    node.call("shop/update?commit=true", DOCUMENTS);
  }

  private static List<String> hits(SolrNode node) throws Exception {
    return node.search("shop", "sofa").at("/response/docs").findValuesAsText("id");
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 10})
  void thePackageManagerLoadsThePlugin(int version) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(2048);
    KeyPair keys = generator.generateKeyPair();
    Path jar = outside.resolve("lib/matcha-plugin.jar");
    Signature signature = Signature.getInstance("SHA1withRSA");
    signature.initSign(keys.getPrivate());
    signature.update(Files.readAllBytes(jar));
    try (SolrNode node = new SolrNode(version, folder.resolve("home"))) {
      node.with(
              "SOLR_OPTS",
              "-Denable.packages=true -Dsolr.packages.enabled=true " + allow(version, outside))
          .start("-c");
      node.with("SOLR_HOME", node.home.toString())
          .solr(
              "package",
              "add-key",
              Files.write(folder.resolve("key.der"), keys.getPublic().getEncoded()),
              "--solr-url",
              "http://127.0.0.1:" + node.port);
      Command.spawn(
              Map.of(),
              "curl",
              "-sS",
              "--fail-with-body",
              "-X",
              "PUT",
              "--data-binary",
              "@" + jar,
              "http://127.0.0.1:"
                  + node.port
                  + "/api/cluster/filestore/files/matcha/1/matcha-plugin.jar?sig="
                  + URLEncoder.encode(Base64.getEncoder().encodeToString(signature.sign()), UTF_8))
          .succeeded();
      node.call(
          "/api/cluster/package",
          Map.of(
              "add",
              Map.of(
                  "package",
                  "matcha",
                  "version",
                  "1",
                  "files",
                  List.of("/matcha/1/matcha-plugin.jar"))));
      node.solr(
          "zk",
          "upconfig",
          "-z",
          "127.0.0.1:" + (node.port + 1000),
          "-n",
          "shop",
          "-d",
          withoutMatcha(folder.resolve("conf")).folder());
      node.call("admin/collections?action=CREATE&name=shop&numShards=1&collection.configName=shop");
      register(node, "matcha:", outside + "/matcha/rules.txt");
      assertThat(hits(node)).containsExactly("sofa", "couch");
      assertThat(node.call("shop/matcha/reload").at("/matchaStatus/0/rules").asInt()).isEqualTo(1);
    }
  }

  /** A user whose password is their name, as security.json holds it. */
  private static String credentials(String user) throws Exception {
    MessageDigest sha = MessageDigest.getInstance("SHA-256");
    Base64.Encoder base64 = Base64.getEncoder();
    return base64.encodeToString(sha.digest(sha.digest(("salt" + user).getBytes(UTF_8))))
        + " "
        + base64.encodeToString("salt".getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 10})
  void aReadOnlyFolderServesAnEmptyHomeAndASearcherMayTrain(int version) throws Exception {
    try (SolrNode node = new SolrNode(version, folder.resolve("home"))) {
      Files.writeString(
          node.home.resolve("security.json"),
          Json.line(
              Map.of(
                  "authentication",
                      Map.of(
                          "class",
                          "solr.BasicAuthPlugin",
                          "credentials",
                          Map.of(
                              "admin",
                              credentials("admin"),
                              "searcher",
                              credentials("searcher"),
                              "guest",
                              credentials("guest"))),
                  "authorization",
                      Map.of(
                          "class",
                          "solr.RuleBasedAuthorizationPlugin",
                          "user-role",
                          Map.of("admin", "admin", "searcher", "search", "guest", "none"),
                          "permissions",
                          List.of(
                              Map.of("name", "read", "role", List.of("search", "admin")),
                              Map.of("name", "all", "role", "admin"))))));
      withoutMatcha(node.home.resolve("shop/conf"))
          .edit(
              "schema.xml",
              schema ->
                  schema
                      .expectFirst("schema")
                      .append(
                          "<field name='note' type='string' stored='false' docValues='true' useDocValuesAsStored='false'/>"));
      node.logIn("admin", "admin");
      node.with("SOLR_LOG_LEVEL", "INFO")
          .with(
              "SOLR_OPTS",
              "-Dsolr.sharedLib=" + outside.resolve("lib") + " " + allow(version, outside))
          .start();
      node.call("admin/cores?action=CREATE&name=shop");
      register(node, "", outside + "/matcha/rules.txt");
      assertThat(hits(node)).containsExactly("sofa", "couch");
      assertThat(node.logWith("matcha="))
          .containsPattern("path=/select .* matcha=synonym:1,related:\\d+,micros:\\d+");
      assertThat(QueryLog.read(node.home.resolve("logs/solr.log")))
          .containsExactly(Map.entry("sofa", 1L));

      List<String> notes = Corpora.japanese(3000);
      node.call(
          "shop/update?commit=true",
          IntStream.range(0, notes.size())
              .mapToObj(i -> Map.of("id", "n" + i, "note", notes.get(i)))
              .toList());
      for (String user : List.of("admin", "searcher")) {
        Command run = train(node, user);
        assertThat(run.succeeded()).contains("3,000 documents");
        assertThat(run.err()).contains("Word vectors: ").doesNotContain("[=", "\r");
      }
      assertThat(train(node, "guest").failed()).contains("the permission 'read'");
      node.logIn("searcher", "searcher");
      assertThat(node.send("shop/matcha/reload", null).statusCode()).isEqualTo(403);
    }
  }

  private Command train(SolrNode node, String user) throws Exception {
    return Distribution.run(
        Map.of("MATCHA_SOLR_USER", user, "MATCHA_SOLR_PASSWORD", user),
        "train",
        node.url() + "shop",
        "--fields",
        "note",
        "--epochs",
        1,
        "-o",
        folder.resolve("trained.matcha"));
  }
}
