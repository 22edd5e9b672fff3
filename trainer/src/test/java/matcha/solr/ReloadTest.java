package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import matcha.support.Json;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import org.apache.solr.client.solrj.SolrQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The daily work on a running core. */
class ReloadTest {
  @TempDir Path folder;

  private static JsonNode reload(Shop shop) {
    return Json.MAPPER.valueToTree(
        shop.solr()
            .search(new SolrQuery().setParam("qt", "/matcha/reload"))
            .getResponse()
            .get("matchaStatus"));
  }

  @Test
  void oneCallLoadsNewRulesAndANewModelAndKeepsTheOldIfTheyAreBad() throws IOException {
    Path model = HandMadeModel.shop().write(folder.resolve("m"));
    try (Shop shop =
        new Shop(Language.ENGLISH, model, "").holds("sofa", "couch", "settee", "divan")) {
      Path rules = shop.solr().configset().rules();
      assertThat(shop.hits("sofa")).containsExactly("sofa", "couch", "settee");
      Files.writeString(rules, "@block sofa => couch");
      assertThat(reload(shop).at("/0/rules").asInt()).isEqualTo(1);
      assertThat(shop.hits("sofa")).containsExactly("sofa", "settee");
      new HandMadeModel(Language.ENGLISH).substitute("sofa", "divan", 0.9).write(model);
      reload(shop);
      assertThat(shop.hits("sofa")).containsExactly("sofa", "divan");
      Files.writeString(rules, "@block sofa");
      assertThatThrownBy(() -> reload(shop)).hasMessageContainingAll("line 1", "still serves");
      assertThat(shop.hits("sofa")).containsExactly("sofa", "divan");
    }
  }

  @Test
  void theStatusCountsQueriesByReason() throws IOException {
    try (Shop shop =
        new Shop(Language.ENGLISH, HandMadeModel.shop().write(folder.resolve("m")), "lamp, light")
            .holds("sofa")) {
      List.of("sofa", "lamp sofa", "red").forEach(shop::hits);
      JsonNode status = reload(shop).get(0);
      assertThat(List.of(status.get("queries").asInt(), status.get("expanded").asInt()))
          .containsExactly(3, 2);
      assertThat(status.get("reasons").toString()).isEqualTo("{\"rule\":1,\"synonym\":2}");
      assertThat(status.get("maxMicros").asLong())
          .isGreaterThanOrEqualTo(status.get("meanMicros").asLong())
          .isPositive();
    }
  }

  @Test
  void underTheNameEdismaxItServesClientsThatKnowNoOther() throws IOException {
    try (Shop shop =
        new Shop(
                Language.ENGLISH,
                HandMadeModel.shop().write(folder.resolve("m")),
                "",
                configset ->
                    configset.edit(
                        "solrconfig.xml",
                        xml -> xml.expectFirst("queryParser").attr("name", "edismax")))
            .holds("red sofa", "red couch")) {
      assertThat(shop.hits("red sofa", "defType", "edismax", "mm", "100%"))
          .containsExactly("red sofa", "red couch");
      assertThat(
              shop.hits(
                  "_query_:\"{!edismax qf=$fields}sofa\"", "defType", "lucene", "fields", "text"))
          .containsExactly("red sofa", "red couch");
      assertThat(shop.hits("+\"red\" +\"sofa\"", "defType", "edismax", "matcha.quoted", "true"))
          .containsExactly("red sofa", "red couch");
      assertThat(shop.hits("sofa", "defType", "edismax", "matcha", "false"))
          .containsExactly("red sofa");
    }
  }
}
