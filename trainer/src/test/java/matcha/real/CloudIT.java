package matcha.real;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import matcha.search.Configset;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.testing.SparseModel;
import matcha.text.Language;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two nodes of SolrCloud, with a 300 MB model and ZooKeeper at its defaults. */
class CloudIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {9, 10})
  void twoShardsAnswerAsOneAndDifferentModelsAreNoticed(int version) throws Exception {
    Path model =
        SparseModel.pad(
            HandMadeModel.shop().write(folder.resolve("small")),
            folder.resolve("big"),
            300_000_000);
    try (SolrNode first = new SolrNode(version, folder.resolve("one"));
        SolrNode second = new SolrNode(version, folder.resolve("two"))) {
      Distribution.install(first, model);
      Distribution.install(second, model);
      String zooKeeper = "127.0.0.1:" + (first.port + 1000);
      first.start("-c");
      second.start("-c", "-z", zooKeeper);
      first.solr(
          "zk",
          "upconfig",
          "-z",
          zooKeeper,
          "-n",
          "shop",
          "-d",
          Configset.copy(Language.ENGLISH, folder.resolve("conf")).folder());
      first.call(
          "admin/collections?action=CREATE&name=two&router.name=implicit&shards=a,b&router.field=shard_s&collection.configName=shop");
      first.call("admin/collections?action=CREATE&name=one&numShards=1&collection.configName=shop");
      // Shard b lacks the typed word, and each shard has a substitute that the other lacks.
      Random random = new Random(1);
      List<List<String>> words =
          List.of(
              List.of("sofa", "couch", "river", "shore", "bank", "cushion", "x"),
              List.of("couch", "settee", "river", "lender", "loan", "day bed", "y"));
      List<Map<String, String>> documents =
          IntStream.range(0, 200)
              .mapToObj(
                  i ->
                      Map.of(
                          "id",
                          "d" + i,
                          "shard_s",
                          i % 2 == 0 ? "a" : "b",
                          "text",
                          random
                              .ints(1 + random.nextInt(5), 0, 7)
                              .mapToObj(words.get(i % 2)::get)
                              .collect(Collectors.joining(" "))))
              .toList();
      first.call("one/update?commit=true", documents);
      first.call("two/update?commit=true", documents);
      for (String query :
          List.of(
              "sofa",
              "river bank",
              "bank loan",
              "daybed",
              "sofa -loan",
              "leather sofa river bank")) {
        JsonNode whole =
            first.search("one", query, "sort", "score desc,id asc", "matcha.explain", "true");
        JsonNode split =
            second.search("two", query, "sort", "score desc,id asc", "matcha.explain", "true");
        assertThat(whole.at("/response/docs")).isNotEmpty();
        assertThat(split.get("matcha")).as(query).isEqualTo(whole.get("matcha"));
        assertThat(split.at("/response/docs")).as(query).isEqualTo(whole.at("/response/docs"));
      }
      JsonNode filtered = second.search("two", "sofa", "fq", "shard_s:a", "debugQuery", "true");
      assertThat(Shop.substitutes(filtered.get("matcha"), "sofa")).containsExactly("couch");
      assertThat(filtered.toString()).doesNotContain("sette");
      noticesDifferentModels(first, second);
      Files.delete(second.home.resolve("matcha/site.matcha"));
      first.call("admin/collections?action=RELOAD&name=two");
      assertThat(second.search("two", "sofa").at("/responseHeader/matchaError").asText())
          .contains("no such model file", "still serves");
      assertThat(second.logWith("no such model file"))
          .contains(second.home.resolve("matcha/site.matcha") + ": there is no such model file");
    }
  }

  private void noticesDifferentModels(SolrNode first, SolrNode second) throws Exception {
    assertThat(
            first
                .search("two", "couch", "debugQuery", "true")
                .at("/debug/matcha/model")
                .isTextual())
        .isTrue();
    Distribution.install(second, folder.resolve("small"));
    first.call("admin/collections?action=RELOAD&name=two");
    assertThat(first.search("two", "couch", "debugQuery", "true").at("/debug/matcha/model"))
        .hasSize(2);
    assertThat(
            second
                .search("two", "*:*", "matcha.status", "true", "distrib", "false")
                .at("/matchaStatus/0/modelMismatches")
                .asInt())
        .isPositive();
    assertThat(second.logWith("different Matcha models"))
        .contains("Nodes hold different Matcha models");
  }
}
