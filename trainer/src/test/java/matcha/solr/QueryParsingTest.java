package matcha.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import matcha.testing.Command;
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
    assertThat(shop.explain(query).get("terms")).hasSize(1);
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
    assertThat(debug("daybed", "qf", "a_flat"))
        .contains("out of a_flat: it has no positions for a phrase");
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
    assertThat(debug("technology")).contains("out of text: its analyzer drops the word");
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
    shop.holds("shore lender couch settee cushion chair suede river bank loan sofa bank loan");
    assertThat(shop.explain(query).toString())
        .isEqualTo(
            ((ObjectNode) Command.run("suggest", model, query, "--json").json())
                .without("query")
                .toString()
                .replace("not in the model", "no safe substitute"));
  }

  @Test
  void withoutStopWordsTheAnalyzerKeepsThem() throws IOException {
    shop.holds(List.of("a_stop"), "it");
    assertThat(shop.hits("technology", "qf", "a_stop")).isEmpty();
    assertThat(shop.hits("technology", "qf", "a_stop", "stopwords", "false")).containsExactly("it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void twoAliasesOfOneFieldListEachWordOnce(String sow) throws IOException {
    JsonNode expansion =
        shop.holds("couch")
            .explain("red sofa sofa", "qf", "a b", "f.a.qf", "text", "f.b.qf", "text", "sow", sow);
    assertThat(expansion.get("terms"))
        .extracting(term -> term.get("word").asText())
        .containsExactly("red", "sofa", "sofa");
  }

  @Test
  void aFieldThatIsLeftOutSaysSo() {
    assertThat(debug("sofa", "qf", "a_gram")).contains("did not expand a_gram: it holds n-grams");
  }
}
