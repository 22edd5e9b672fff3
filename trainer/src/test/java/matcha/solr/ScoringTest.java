package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.testing.Shop;
import org.junit.jupiter.api.Test;

class ScoringTest extends EnglishShopTest {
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
    assertThat(Shop.substitutes(Shop.expansion(shop.search("bank")), "bank"))
        .containsExactlyInAnyOrder("shore", "lender");
  }

  @Test
  void relatedWordsOnlyReorderAndAreNeverRivals() throws IOException {
    shop.holds("sofa chair", "sofa cushion", "cushion only");
    assertThat(shop.hits("sofa")).containsExactly("sofa cushion", "sofa chair");
    assertThat(Shop.expansion(shop.search("sofa")).get("related").findValuesAsText("word"))
        .containsExactly("cushion");
    assertThat(shop.hits("sofa", "matcha.related", "0"))
        .containsExactly("sofa chair", "sofa cushion");
  }
}
