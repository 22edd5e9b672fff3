package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.StreamSupport;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import matcha.text.Pos;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Here the vectors cannot tell shore from lender: only the pairs can, and only the arcs choose the
 * pair.
 */
class ArcsAndPairsTest {
  @TempDir Path folder;

  private static HandMadeModel model() {
    return new HandMadeModel(Language.ENGLISH)
        .substitute("bank", "shore", 0.7)
        .substitute("bank", "lender", 0.7)
        .word("table", Pos.NOUN)
        .word("door", Pos.NOUN)
        .pair("bank", "river")
        .pair("shore", "river")
        .pair("bank", "loan")
        .pair("lender", "loan");
  }

  private static JsonNode bank(Shop shop, String query, String... params) throws IOException {
    JsonNode terms =
        shop.holds("shore lender")
            .explain(query, ArrayUtils.addAll(params, "matcha.chance", "0.01"))
            .get("terms");
    return StreamSupport.stream(terms.spliterator(), false)
        .filter(term -> term.get("word").asText().equals("bank"))
        .findFirst()
        .orElseThrow();
  }

  private static double lead(JsonNode term, String first, String second) {
    Map<String, Double> weights = new HashMap<>();
    term.get("substitutes")
        .forEach(found -> weights.put(found.get("word").asText(), found.get("weight").asDouble()));
    assertThat(weights).containsKey(first);
    return weights.get(first) - weights.getOrDefault(second, 0.0);
  }

  @Test
  void theSameWordsUnderOtherArcsGetOtherSubstitutes() throws IOException {
    try (Shop shop = new Shop(Language.ENGLISH, model().write(folder.resolve("m")), "")) {
      JsonNode underRiver = bank(shop, "bank river near loan");
      JsonNode underLoan = bank(shop, "bank loan near river");
      assertThat(underRiver.get("context").toString()).isEqualTo("[\"river\"]");
      assertThat(underLoan.get("context").toString()).isEqualTo("[\"loan\"]");
      assertThat(lead(underRiver, "shore", "lender")).isPositive();
      assertThat(lead(underLoan, "lender", "shore")).isPositive();
      // Arcs join bank to both words here. Without them, only the nearer one counts.
      assertThat(lead(bank(shop, "river bank near loan"), "shore", "lender")).isZero();
      assertThat(
              lead(
                  bank(shop, "river bank near loan", "matcha.context", "no-parse"),
                  "shore",
                  "lender"))
          .isPositive();
    }
  }

  @Test
  void withoutThePairsTheSubstitutesTie() throws IOException {
    try (Shop shop =
        new Shop(Language.ENGLISH, model().withoutPairs().write(folder.resolve("m")), "")) {
      assertThat(lead(bank(shop, "bank river near loan"), "shore", "lender")).isZero();
    }
  }
}
