package matcha.real;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.Model;
import matcha.search.Configset;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar in real Solr 9 and 10. */
class StandaloneIT {
  private static final int QUERIES = 20_000;
  private static final int SWAPS = 20;
  private static final String RELOAD = "admin/cores?action=RELOAD&core=shop";

  @TempDir Path folder;

  private static List<String> ids(JsonNode response) {
    return response.at("/response/docs").findValuesAsText("id");
  }

  private static void createCore(
      SolrNode node, String name, Language language, String more, String... texts)
      throws Exception {
    Configset.copy(language, node.home.resolve(name).resolve("conf"));
    node.call("admin/cores?action=CREATE&name=" + name + more);
    node.call(
        name + "/update?commit=true",
        Stream.of(texts).map(text -> Map.of("id", text, "text", text)).toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 10})
  void searchesAndSwapsModelsUnderLoad(int version) throws Exception {
    List<Path> models =
        List.of(
            HandMadeModel.shop().write(folder.resolve("a")),
            new HandMadeModel(Language.ENGLISH)
                .substitute("sofa", "settee", 0.9)
                .write(folder.resolve("b")));
    try (SolrNode node = new SolrNode(version, folder.resolve("home"))) {
      Set<PosixFilePermission> mine = PosixFilePermissions.fromString("rw-------");
      Distribution.install(node, Files.setPosixFilePermissions(models.get(0), mine));
      assertThat(Files.getPosixFilePermissions(node.home.resolve("matcha/site.matcha")))
          .isEqualTo(mine);
      node.start();
      createCore(
          node, "shop", Language.ENGLISH, "", "settee", "couch", "sofa", "oak day bed", "red lamp");
      searchesEnglish(node);
      searchesJapanese(node);
      swapsUnderLoad(node, models);
      coresShareAModel(node);
      keepsTheOldModelIfTheNewIsBad(node);
    }
  }

  private static void searchesEnglish(SolrNode node) throws Exception {
    assertThat(ids(node.search("shop", "sofa -lamp", "debugQuery", "true", "pf", "text")))
        .containsExactly("sofa", "couch", "settee");
    assertThat(ids(node.search("shop", "oak daybed", "mm", "100%"))).containsExactly("oak day bed");
    assertThat(
            node.search("shop", "sofa", "hl", "true", "hl.fl", "text")
                .at("/highlighting/couch/text/0")
                .asText())
        .isEqualTo("<em>couch</em>");
    assertThat(
            node.search(
                    "shop",
                    "{!bool must='{!matcha}sofa'}",
                    "defType",
                    "lucene",
                    "hl",
                    "true",
                    "hl.fl",
                    "text",
                    "hl.method",
                    "original")
                .at("/highlighting/sofa/text/0")
                .asText())
        .isEqualTo("<em>sofa</em>");
    JsonNode viaJson =
        node.call(
            "shop/select",
            Map.of(
                "query",
                "sofa",
                "filter",
                "-id:couch",
                "params",
                Map.of("defType", "matcha", "matcha.status", true)));
    assertThat(ids(viaJson)).containsExactly("sofa", "settee");
    assertThat(viaJson.at("/matchaStatus/0/queries").asInt()).isEqualTo(4);
    assertThat(
            ids(
                node.call(
                    "shop/select",
                    Map.of("query", Map.of("matcha", Map.of("query", "sofa", "qf", "text"))))))
        .hasSize(3);
    assertThat(node.send("shop/select?q=sofa&defType=matcha&matcha.strength=9", null).statusCode())
        .isEqualTo(400);
  }

  private void searchesJapanese(SolrNode node) throws Exception {
    Distribution.run(
            Map.of(),
            "install",
            node.home,
            "--model",
            HandMadeModel.japanese().write(folder.resolve("ja.matcha")))
        .succeeded();
    createCore(node, "broken", Language.JAPANESE, "&property.matcha.model=matcha/gone", "お茶");
    JsonNode plain = node.search("broken", "お茶");
    assertThat(ids(plain)).containsExactly("お茶");
    assertThat(plain.at("/responseHeader/matchaError").asText())
        .contains("matcha/gone: there is no such model file");
    assertThat(node.logWith("matcha/gone")).contains("matcha/gone: there is no such model file");
    createCore(
        node,
        "ja",
        Language.JAPANESE,
        "&property.matcha.model=matcha/ja.matcha",
        "京都の抹茶",
        "関西国際空港",
        "国際会議");
    assertThat(ids(node.search("ja", "京都 お茶", "mm", "100%"))).containsExactly("京都の抹茶");
    assertThat(ids(node.search("ja", "関空"))).containsExactly("関西国際空港");
  }

  private static long mappings(SolrNode node) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + node.pid() + "/maps")).stream()
        .filter(line -> line.matches(".*/matcha-\\d+\\.model.*"))
        .count();
  }

  private static void swapsUnderLoad(SolrNode node, List<Path> models) throws Exception {
    AtomicInteger sent = new AtomicInteger();
    Set<String> answers = ConcurrentHashMap.newKeySet();
    Semaphore allowed = new Semaphore(0);
    ExecutorService clients = Executors.newFixedThreadPool(4);
    List<Future<?>> load =
        IntStream.range(0, 4)
            .<Future<?>>mapToObj(
                client ->
                    clients.submit(
                        () -> {
                          while (sent.incrementAndGet() <= QUERIES) {
                            allowed.acquire();
                            JsonNode response =
                                node.search("shop", "sofa", "matcha.explain", "true");
                            answers.add(
                                Shop.substitutes(response.get("matcha"), "sofa")
                                    + " find "
                                    + ids(response));
                          }
                          return null;
                        }))
            .toList();
    long heap = 0;
    try {
      for (int swap = 1; swap <= SWAPS; swap++) {
        Distribution.install(node, models.get(swap % 2));
        // Each reload happens during its own share of the queries.
        allowed.release(QUERIES / SWAPS);
        node.call(swap % 4 < 2 ? RELOAD : "shop/matcha/reload");
        while (allowed.availablePermits() > 0 && load.stream().noneMatch(Future::isDone)) {
          Thread.sleep(10);
        }
        heap = swap == 4 ? node.heapBytes() : heap;
      }
      for (Future<?> client : load) {
        client.get();
      }
    } finally {
      clients.shutdownNow();
    }
    assertThat(answers)
        .containsExactlyInAnyOrder(
            "[couch, settee] find [sofa, couch, settee]", "[settee] find [sofa, settee]");
    for (int i = 0; i < 100 && mappings(node) > 2; i++) {
      Thread.sleep(100);
    }
    assertThat(mappings(node)).as("one English and one Japanese model").isEqualTo(2);
    // Two cores are open, and Solr keeps a closed one or two. Sixteen leaked models would hold 54
    // MB.
    assertThat(node.instances(Model.class)).isBetween(2, 4);
    assertThat(node.heapBytes()).isLessThan(heap + 20_000_000);
  }

  private static void keepsTheOldModelIfTheNewIsBad(SolrNode node) throws Exception {
    Files.writeString(node.home.resolve("matcha/site.matcha"), "written over the served file");
    assertThat(ids(node.search("shop", "sofa", "rows", "6")))
        .containsExactly("sofa", "couch", "settee");
    node.call(RELOAD);
    JsonNode response = node.search("shop", "sofa", "rows", "7");
    assertThat(response.at("/responseHeader/matchaError").asText()).contains("not a Matcha model");
    assertThat(ids(response)).containsExactly("sofa", "couch", "settee");
    node.call(
        "shop/update?commit=true", Map.of("delete", Map.of("query", "{!matcha qf=text}sofa")));
    assertThat(ids(node.search("shop", "sofa"))).containsExactly("couch", "settee");
  }

  private static void coresShareAModel(SolrNode node) throws Exception {
    int models = node.instances(Model.class);
    for (int core = 0; core < 10; core++) {
      createCore(node, "more" + core, Language.ENGLISH, "", "couch");
    }
    assertThat(ids(node.search("more9", "sofa"))).containsExactly("couch");
    assertThat(node.instances(Model.class)).isLessThanOrEqualTo(models);
  }
}
