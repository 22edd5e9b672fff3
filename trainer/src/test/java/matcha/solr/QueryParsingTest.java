package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import matcha.testing.Command;
import matcha.testing.Shop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryParsingTest extends EnglishShopTest {
  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void minimumMatchCountsTypedWords(String splitOnWhitespace) throws IOException {
    assertThat(
            shop.holds("red couch", "couch settee", "red lamp")
                .hits("red sofa", "mm", "100%", "sow", splitOnWhitespace))
        .containsExactly("red couch");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sofa -leather",
        "sofa NOT leather",
        "sofa -(leather lamp)",
        "+sofa -\"leather couch\""
      })
  void excludedWordsAreNotExpanded(String query) throws IOException {
    assertThat(shop.holds("cloth couch", "leather couch", "suede couch").hits(query))
        .containsExactlyInAnyOrder("cloth couch", "suede couch");
    assertThat(Shop.expansion(shop.search(query)).get("terms")).hasSize(1);
  }

  @Test
  void aSubstituteOfSeveralTokensIsAPhrase() throws IOException {
    assertThat(shop.holds("oak day bed", "bed all day").hits("daybed"))
        .containsExactly("oak day bed");
  }

  @Test
  void aPhraseIsLeftOutOfAFieldWithoutPositions() throws IOException {
    assertThat(
            shop.holds(List.of("a_flat"), "oak day bed", "oak daybed")
                .hits("daybed", "qf", "a_flat"))
        .containsExactly("oak daybed");
    assertThat(debug("daybed", "qf", "a_flat")).contains("left out 'day-bed' in a_flat");
  }

  @Test
  void boostFunctionsAddNoMatches() throws IOException {
    assertThat(shop.holds("sofa", "couch", "lamp").hits("sofa", "bf", "sum(popularity_l,1)"))
        .containsExactly("sofa", "couch");
  }

  @Test
  void substitutesMeetTheAnalyzerOnce() throws IOException {
    assertThat(shop.holds("two couches", "engineering").hits("Sofas"))
        .containsExactly("two couches");
    // Porter takes engineering to engin, and would take that on to something else.
    assertThat(shop.hits("technology")).containsExactly("engineering");
  }

  @Test
  void aSubstituteMayAnalyseToNothing() throws IOException {
    assertThat(shop.holds("it is", "engineering").hits("technology", "mm", "100%"))
        .containsExactly("engineering");
    assertThat(debug("technology")).contains("left out 'it' in text");
  }

  @Test
  void aQuotedWordIsNotExpanded() throws IOException {
    assertThat(shop.holds("sofa", "couch", "lamp").hits("\"sofa\" lamp"))
        .containsExactlyInAnyOrder("sofa", "lamp");
  }

  @Test
  void fieldsThatStackStemsAreExpanded() throws IOException {
    assertThat(shop.holds(List.of("a_repeat"), "sofas", "couches").hits("sofas", "qf", "a_repeat"))
        .containsExactly("sofas", "couches");
  }

  @Test
  void stringFieldsAndWildcardsAreLeftAlone() throws IOException {
    shop.holds(List.of("text", "kind_s"), "sofa", "couch");
    assertThat(shop.hits("kind_s:sofa")).containsExactly("sofa");
    assertThat(shop.hits("sofa*")).containsExactly("sofa");
    assertThat(shop.hits("*:*")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"river bank", "Sofas \"leather\" -lamp", "text:sofa^2 AND (bank loan)", "unheard"})
  void theResponseHoldsWhatSuggestPrints(String query) throws IOException {
    assertThat(Shop.expansion(shop.search(query)).toString())
        .isEqualTo(Command.run("suggest", model, query, "--json").succeeded().strip());
  }
}
