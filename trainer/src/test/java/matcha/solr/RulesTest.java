package matcha.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import matcha.expand.Rules;
import matcha.testing.Shop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest extends EnglishShopTest {
  @Override
  String rules() {
    return """
        \uFEFF# An existing synonyms.txt\r
        GB,gib,gigabyte\r
        i-pod, i pod => ipod
        new york, NYC
        lamp => light|0.3
        @block sofa => settee
        @block * => cushion
        @protect leather, bank of america
        tv => television @beside rather large living room
        bank => levee @beside river
        １，０００円 => 千円
        ＃１, ナンバーワン
        @home depot, home depot
        doctor, dr.
        ask@beside.com, contact
        """;
  }

  private void holdsEveryWord() throws IOException {
    shop.holds("light couch settee cushion television levee");
  }

  @Test
  void marksInARuleAreText() throws IOException {
    shop.holds("千円", "ナンバーワン", "Dr. on call", "home depot", "contact");
    assertThat(shop.hits("1")).isEmpty();
    assertThat(shop.hits("１，０００円")).containsExactly("千円");
    assertThat(shop.hits("＃１")).containsExactly("ナンバーワン");
    assertThat(shop.hits("doctor")).containsExactly("Dr. on call");
    assertThat(shop.hits("ask@beside.com")).containsExactly("contact");
  }

  @Test
  void synonymsLoadAsTheyAre() throws IOException {
    shop.holds("gigabyte", "ipod", "nyc hotel x", "new york hotel", "york new hotel");
    assertThat(shop.hits("gb")).containsExactly("gigabyte");
    assertThat(shop.hits("I Pod", "mm", "100%")).containsExactly("ipod");
    assertThat(shop.hits("new york hotel", "mm", "100%")).endsWith("nyc hotel x").hasSize(3);
    assertThat(shop.hits("nyc hotel", "mm", "100%"))
        .containsExactly("nyc hotel x", "new york hotel");
  }

  @Test
  void rulesPinBlockAndProtect() throws IOException {
    holdsEveryWord();
    assertThat(shop.explain("lamps").at("/terms/0/substitutes/0").toString())
        .isEqualTo("{\"word\":\"light\",\"weight\":0.3,\"reason\":\"rule\"}");
    assertThat(Shop.substitutes(shop.explain("sofa"), "sofa")).containsExactly("couch");
    assertThat(shop.explain("sofa").get("related")).isEmpty();
    assertThat(debug("leather")).contains("none (protected by a rule)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void rulesSeeStopWordsAndLongContexts(String splitOnWhitespace) throws IOException {
    holdsEveryWord();
    assertThat(debug("bank of america", "sow", splitOnWhitespace))
        .contains("bank: none (protected by a rule)");
    assertThat(debug("rather large living room tv", "sow", splitOnWhitespace))
        .contains("television");
  }

  @Test
  void aRuleMayHoldOnlyBesideAWord() throws IOException {
    holdsEveryWord();
    assertThat(Shop.substitutes(shop.explain("rivers bank"), "bank")).contains("levee");
    assertThat(Shop.substitutes(shop.explain("bank loan"), "bank")).doesNotContain("levee");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a => b => c",
        "@blok a => b",
        "@block a",
        "@protect a => b",
        "a, , b",
        "a => b @beside"
      })
  void aWrongRuleNamesItsLine(String rule) {
    assertThatThrownBy(
            () ->
                Rules.read(
                    new ByteArrayInputStream(("x, y\n" + rule).getBytes(UTF_8)), "rules.txt"))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("rules.txt, line 2: ");
  }
}
