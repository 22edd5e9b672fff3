package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.testing.Shop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringTest extends EnglishShopTest {
  @Override
  String rules() {
    return "united states, usa\nunited states of america => america\nseat => chair, stool, bench";
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "a_boolean", "a_binary", "a_classic"})
  void theTypedTermWinsWhateverItsLengthAndTheSimilarity(String field) throws IOException {
    shop.holds(
        List.of(field),
        "usa map",
        "united states map",
        "chair stool bench",
        "seat oak frame",
        "america",
        "united states of america",
        "settee",
        "couch",
        "sofa");
    assertThat(shop.hits("united states", "qf", field))
        .containsSubsequence("united states map", "usa map");
    assertThat(shop.hits("united states of america", "qf", field))
        .containsSubsequence("united states of america", "america");
    assertThat(shop.hits("seat", "qf", field))
        .containsExactly("seat oak frame", "chair stool bench");
    assertThat(shop.hits("sofa", "qf", field)).containsExactly("sofa", "couch", "settee");
  }

  @Test
  void aFieldThatLacksTheTypedWordBorrowsItsRarityFromAnother() throws IOException {
    shop.clear();
    shop.solr().add("id", "substitute", "title", "couch", "text", "x");
    for (int i = 0; i < 50; i++) {
      shop.solr().add("id", "typed " + i, "title", "x", "text", "sofa");
    }
    shop.solr().commit();
    assertThat(shop.hits("sofa", "qf", "title text")).hasSize(51).endsWith("substitute");
  }

  @Test
  void beingRareEarnsASubstituteNothing() throws IOException {
    shop.holds(
        Stream.concat(Stream.of("couch x"), IntStream.range(0, 500).mapToObj(i -> "sofa " + i))
            .toArray(String[]::new));
    assertThat(shop.hits("sofa")).hasSize(501).last().isEqualTo("couch x");
  }

  @Test
  void theTypedWordKeepsItsScore() throws IOException {
    shop.holds("sofa", "couch a", "couch b", "couch c");
    assertThat(Shop.scores(shop.search("sofa")).get("sofa"))
        .isEqualTo(Shop.scores(shop.search("sofa", "defType", "edismax")).get("sofa"));
  }

  @Test
  void fieldsDoNotReverseTheOrder() throws IOException {
    shop.clear();
    shop.solr().add("id", "B", "title", "sofa", "text", "couch");
    shop.solr().add("id", "A", "title", "sofa", "text", "sofa");
    shop.solr().commit();
    assertThat(shop.hits("sofa", "qf", "title^2 text", "tie", "0.1")).containsExactly("A", "B");
  }

  @Test
  void weightsShowInTheOrder() throws IOException {
    Map<String, Float> scores = Shop.scores(shop.holds("settee", "couch", "sofa").search("sofa"));
    assertThat(scores.keySet()).containsExactly("sofa", "couch", "settee");
    assertThat(scores.values()).doesNotHaveDuplicates();
  }

  @Test
  void contextPicksTheSense() throws IOException {
    shop.holds("river shore", "river lender", "loan shore", "loan lender");
    assertThat(shop.hits("river bank", "mm", "100%")).containsExactly("river shore");
    assertThat(shop.hits("bank loan", "mm", "100%")).containsExactly("loan lender");
    assertThat(Shop.substitutes(shop.explain("bank"), "bank"))
        .containsExactlyInAnyOrder("shore", "lender");
  }

  @Test
  void relatedWordsOnlyReorderAndAreNeverRivals() throws IOException {
    shop.holds("sofa chair", "sofa cushion", "cushion only");
    assertThat(shop.hits("sofa")).containsExactly("sofa cushion", "sofa chair");
    assertThat(shop.explain("sofa").get("related").findValuesAsText("word"))
        .containsExactly("cushion");
    assertThat(shop.hits("sofa", "matcha.related", "0"))
        .containsExactly("sofa chair", "sofa cushion");
  }
}
