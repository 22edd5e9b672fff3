package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import matcha.search.EmbeddedSolr;
import matcha.support.Json;
import matcha.testing.Command;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ControlTest extends EnglishShopTest {
  @ParameterizedTest
  @CsvSource({
    "matcha,perhaps",
    "matcha.strength,3",
    "matcha.strength,NaN",
    "matcha.substitutes,-1",
    "matcha.related,many",
    "matcha.fields,nosuch",
    "matcha.model,../shop.matcha",
    "matcha.context,some",
    "matcha.rules,x.txt"
  })
  void aWrongValueIsABadRequestThatNamesIt(String name, String value) {
    assertThatThrownBy(() -> shop.search("sofa", name, value))
        .isInstanceOfSatisfying(SolrException.class, e -> assertThat(e.code()).isEqualTo(400))
        .hasMessageContaining(name + "=" + value);
  }

  @Test
  void strengthCountAndFieldsSteer() throws IOException {
    shop.holds(List.of("title", "text"), "sofa", "couch", "settee");
    assertThat(shop.hits("sofa", "matcha.substitutes", "1")).containsExactly("sofa", "couch");
    assertThat(shop.hits("sofa", "matcha.strength", "0")).containsExactly("sofa");
    assertThat(shop.hits("sofa", "matcha.fields", "title")).containsExactly("sofa");
    assertThat(shop.hits("sofa", "matcha.fields", "title", "qf", "title text")).hasSize(3);
    assertThat(Shop.scores(shop.search("sofa", "matcha.strength", "0.5")).get("couch"))
        .isLessThan(Shop.scores(shop.search("sofa")).get("couch"));
    assertThat(shop.hits("sofa", "matcha.strength", "2")).startsWith("sofa");
  }

  @ParameterizedTest
  @ValueSource(strings = {"unified", "original"})
  void substitutesAreHighlightedAndNothingElse(String method) throws IOException {
    String text = "a green couch and cushion by the door";
    assertThat(
            shop.holds(text)
                .search("sofa", "hl", "true", "hl.fl", "text", "hl.method", method)
                .getHighlighting()
                .get(text)
                .get("text"))
        .containsExactly("a green <em>couch</em> and cushion by the door");
  }

  @Test
  void theDebugOutputGivesNeighbourWeightsAndReasons() throws IOException {
    shop.holds("shore");
    assertThat(debug("river bank"))
        .containsPattern("bank beside river: shore 0\\.\\d+ \\(synonym\\)")
        .contains("river beside bank: none (no safe substitute)");
  }

  @Test
  void facetsSortingGroupingFiltersCursorsAndRerankingWork() throws IOException {
    shop.holds(List.of("text", "kind_s"), "sofa", "couch", "settee", "lamp");
    assertThat(
            shop.search("sofa", "facet", "true", "facet.field", "kind_s", "facet.mincount", "1")
                .getFacetField("kind_s")
                .getValueCount())
        .isEqualTo(3);
    assertThat(shop.hits("sofa", "sort", "id asc")).containsExactly("couch", "settee", "sofa");
    assertThat(
            shop.search("sofa", "group", "true", "group.field", "kind_s")
                .getGroupResponse()
                .getValues()
                .get(0)
                .getValues())
        .hasSize(3);
    assertThat(shop.hits("sofa", "fq", "-kind_s:couch")).containsExactly("sofa", "settee");
    assertThat(shop.hits("*:*", "fq", "{!matcha qf=text}sofa")).hasSize(3);
    assertThat(shop.hits("sofa", "rq", "{!rerank reRankQuery=text:settee reRankWeight=9}"))
        .startsWith("settee");
    String mark =
        shop.search("sofa", "sort", "score desc,id asc", "rows", "1", "cursorMark", "*")
            .getNextCursorMark();
    assertThat(shop.hits("sofa", "sort", "score desc,id asc", "cursorMark", mark))
        .containsExactly("couch", "settee");
  }

  @Test
  void theStatusShowsIdentityAndCounters() throws IOException {
    shop.search("sofa");
    JsonNode status =
        Json.MAPPER
            .valueToTree(
                shop.search("sofa", "matcha.status", "true").getResponse().get("matchaStatus"))
            .get(0);
    assertThat(status.get("id"))
        .isEqualTo(Command.run("inspect", model, "--json").json().get("id"));
    assertThat(status.get("expanded").asLong()).isPositive();
  }

  @Test
  void aModelIsChosenByItsConfiguredName(@TempDir Path folder) throws IOException {
    Path japanese = HandMadeModel.japanese().write(folder.resolve("ja.matcha"));
    try (EmbeddedSolr solr =
        new EmbeddedSolr(
            Language.JAPANESE,
            model,
            configset ->
                configset.edit(
                    "solrconfig.xml",
                    xml ->
                        xml.expectFirst("queryParser")
                            .appendElement("str")
                            .attr("name", "model.ja")
                            .text(japanese.toString())))) {
      solr.add("id", "tea", "text", "抹茶");
      solr.add("id", "seat", "text", "couch");
      solr.commit();
      assertThat(Shop.scores(solr.search(Shop.request("お茶 sofa", "matcha.model", "ja"))))
          .containsOnlyKeys("tea");
      assertThat(Shop.scores(solr.search(Shop.request("お茶 sofa")))).containsOnlyKeys("seat");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"unified", "original", "fastVector"})
  void highlightingWorksInsideAnotherParser(String method) throws IOException {
    String text = "a sofa or couch and cushion";
    assertThat(
            shop.holds(List.of("a_vector"), text)
                .search(
                    "{!bool must='{!matcha qf=a_vector}sofa'}",
                    "defType",
                    "lucene",
                    "hl",
                    "true",
                    "hl.fl",
                    "a_vector",
                    "hl.method",
                    method)
                .getHighlighting()
                .get(text)
                .get("a_vector"))
        .containsExactly("a <em>sofa</em> or <em>couch</em> and cushion");
  }
}
