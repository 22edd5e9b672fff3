package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import org.apache.lucene.search.IndexSearcher;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClauseLimitTest {
  @Test
  void aLongQueryStaysUnderTheLimitAndLosesItsWeakestSubstitutes(@TempDir Path folder)
      throws IOException {
    HandMadeModel model = new HandMadeModel(Language.ENGLISH);
    List<String> words =
        IntStream.range(0, 40)
            .mapToObj(i -> "w" + (char) ('a' + i / 8) + (char) ('k' + i % 8))
            .toList();
    for (String word : words) {
      // Phrases, since Lucene counts each as a clause.
      for (int i = 0; i < 5; i++) {
        model.substitute(word, word + "x-q" + (char) ('a' + i), 0.95 - 0.05 * i);
      }
    }
    String fields =
        IntStream.range(0, 12).mapToObj(i -> "f" + i + "_t").collect(Collectors.joining(" "));
    try (Shop shop = new Shop(Language.ENGLISH, model.write(folder.resolve("m")), "")) {
      shop.holds(List.of("f0_t"), words.get(39), words.get(39) + "x qe");
      for (String phrases : List.of("", fields)) {
        QueryResponse response =
            shop.search(
                String.join(" ", words), "qf", fields, "pf2", phrases, "debugQuery", "true");
        assertThat(Shop.scores(response).keySet()).containsExactly(words.get(39));
        assertThat(response.getDebugMap().get("matcha").toString())
            .containsPattern("cut the \\d+ weakest of \\d+ additions");
      }
      assertThat(
              shop.hits(
                  words.get(39),
                  "qf",
                  fields,
                  "fq",
                  "{!terms f=id cache=false}" + "x,".repeat(2000) + words.get(39) + "x qe"))
          .hasSize(1);
      String part = "{!matcha}" + String.join(" ", words.subList(36, 40));
      assertThat(
              shop.hits(
                  "{!bool should=$a should=$b should=$c should=$d}",
                  "defType",
                  "lucene",
                  "qf",
                  fields,
                  "a",
                  part,
                  "b",
                  part + " a",
                  "c",
                  part + " b",
                  "d",
                  part + " c"))
          .isNotEmpty();
    }
  }

  @Test
  void theLimitCountsOnlyWhatEdismaxWould(@TempDir Path folder) throws IOException {
    try (Shop shop =
        new Shop(
            Language.ENGLISH,
            HandMadeModel.shop().write(folder.resolve("m")),
            "daybed => day bed, oak bed")) {
      shop.holds("sofa", "couch", "oak bed");
      // Lucene allows one clause more than its limit.
      String filter =
          IntStream.range(0, IndexSearcher.getMaxClauseCount() - 2)
              .mapToObj(i -> "text:w" + i)
              .collect(Collectors.joining(" ", "{!lucene cache=false}text:couch ", ""));
      assertThat(shop.hits("sofa daybed", "fq", filter)).containsExactly("couch");
      SolrQuery facets = Shop.request("sofa");
      IntStream.range(0, 200)
          .forEach(
              i -> facets.addFacetQuery("{!matcha key=" + i + " qf='text title a_t b_t c_t'}sofa"));
      assertThat(Set.copyOf(shop.solr().search(facets).getFacetQuery().values()))
          .containsExactly(2);
    }
  }
}
