package matcha.expand;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import matcha.model.Model;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import matcha.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpanderTest {
  @TempDir Path folder;

  @Test
  void neighbouringWordsBecomePhrasesAndFunctionWordsCountForLess() throws IOException {
    try (Model model = Model.open(Corpora.englishModel())) {
      Expansion question = new Expander(model).expand("which small wooden boat has a sail");
      assertThat(
              question.related().stream()
                  .filter(found -> found.reason().equals("phrase"))
                  .map(Expansion.Addition::word))
          .contains("small wooden", "wooden boat");
      assertThat(question.related()).anyMatch(found -> found.reason().equals("topic"));
      assertThat(question.minor()).extracting(Expansion.Term::word).contains("which");
      assertThat(
              new Expander(model)
                  .expand(
                      QueryText.parse("small wooden boat sail"),
                      Settings.DEFAULT.with("related", "3"))
                  .related())
          .hasSize(3);
    }
  }

  @Test
  void wordsAreReweightedUnlessAloneOrForbidden() throws IOException {
    try (Model model = Model.open(Corpora.englishModel())) {
      Expander expander = new Expander(model);
      QueryText longQuery = QueryText.parse("make small wooden boat");
      assertThat(expander.expand("boat").terms()).allMatch(term -> term.weight() == 1);
      assertThat(expander.expand(longQuery, Settings.DEFAULT).terms())
          .anyMatch(term -> term.weight() != 1);
      assertThat(expander.expand(longQuery, Settings.DEFAULT.with("reweight", "false")).terms())
          .allMatch(term -> term.weight() == 1);
    }
  }

  @Test
  void aWordThatTheCorpusLacksGetsTheCorpusOwn() throws IOException {
    try (Model model = Model.open(Corpora.englishModel())) {
      assertThat(model.view().facts(model.view().lemma("aeroplane")).count()).isZero();
      assertThat(new Expander(model).substitutes("aeroplane"))
          .first()
          .extracting(Expansion.Addition::word)
          .isIn("airplane", "plane");
    }
  }

  @Test
  void blockedSubstitutesMakeRoomForTheNext() throws IOException {
    List<String> words =
        List.of(
            "couch",
            "settee",
            "divan",
            "lounge",
            "daybed",
            "futon",
            "ottoman",
            "bench",
            "loveseat",
            "chaise",
            "sectional");
    HandMadeModel made = new HandMadeModel(Language.ENGLISH);
    words.forEach(word -> made.substitute("sofa", word, 0.9 - 0.02 * words.indexOf(word)));
    String blocks = "@block sofa => " + String.join(", ", words.subList(0, 8));
    Rules rules = Rules.read(new ByteArrayInputStream(blocks.getBytes(UTF_8)), "rules");
    try (Model model = Model.open(made.write(folder.resolve("m")))) {
      assertThat(new Expander(model, rules).substitutes("sofa"))
          .extracting(Expansion.Addition::word)
          .isEqualTo(words.subList(8, 11));
    }
  }

  @Test
  void onlyTheStartOfAHugeQueryIsExpanded() throws IOException {
    try (Model model = Model.open(HandMadeModel.shop().write(folder.resolve("m")))) {
      assertThat(new Expander(model).expand("sofa ".repeat(200_000)).terms())
          .hasSize(Expander.MAX_QUERY_LENGTH / 5);
      assertThat(
              new Expander(model).expand("(".repeat(200_000) + "\"" + "a".repeat(200_000)).terms())
          .hasSizeLessThan(10);
    }
  }
}
