package matcha.expand;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.model.WordField;
import matcha.rank.ContextMode;
import matcha.rank.Evidence;
import matcha.rank.Mention;
import matcha.rank.Ranker;
import matcha.rank.Reading;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import matcha.testing.Shop;
import matcha.text.Language;
import matcha.text.Pos;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped judge, on a model of real text. */
class JudgingTest {
  private static JsonNode why(String query, String word, Object... options) throws IOException {
    return Command.run(
            Stream.concat(
                    Stream.of("suggest", Corpora.englishModel(), query, "--why", word, "--json"),
                    Stream.of(options))
                .toArray())
        .json()
        .get("why");
  }

  private static double chance(String query, String word) throws IOException {
    return why(query, word).at("/0/candidates/0/chance").asDouble(Double.NaN);
  }

  @Test
  void contextMovesTheChanceOfASensesWord() throws IOException {

    assertThat(chance("hard question", "difficult"))
        .isGreaterThan(chance("hard rock", "difficult"));
    assertThat(chance("railway car", "automobile")).isLessThan(chance("car dealer", "automobile"));
  }

  @Test
  void whyShowsSensesEvidenceAndVerdict() throws IOException {
    JsonNode car = why("car", "automobile").get(0);
    assertThat(car.get("senses").findValuesAsText("sense")).startsWith("auto");
    assertThat(why("sofa lamp", "sofa").at("/0/senses").findValuesAsText("sense"))
        .contains("none of these");
    assertThat(car.at("/candidates/0/verdict").asText()).isEqualTo("added");
    assertThat(car.at("/candidates/0/evidence/synonym").asInt()).isOne();
    assertThat(why("car", "automobile", "--set", "chance=1").at("/0/candidates/0/verdict").asText())
        .isEqualTo("not sure enough");
    assertThat(Command.run("suggest", Corpora.englishModel(), "car", "--why", "zzyzx").succeeded())
        .contains("the corpus lacks it");
  }

  @Test
  void anOppositeIsVetoedWhateverItsChance() throws IOException {
    assertThat(
            why("large", "small", "--set", "chance=0.0001").at("/0/candidates/0/verdict").asText())
        .isEqualTo("vetoed: it is an opposite");
  }

  @Test
  void theScreenSeldomDropsWhatACloseLookWouldAdmit() throws IOException {
    try (Model model = Model.open(Corpora.englishModel())) {
      ModelView view = model.view();
      float needed = model.judge().threshold();
      int candidates = 0;
      int looked = 0;
      int sure = 0;
      int admitted = 0;
      for (int word = 200; word < 1200; word++) {
        Reading reading = new Reading(view, view.word(word) + " " + view.word(word + 1));
        for (Mention mention : reading.content()) {
          Ranker ranker = new Ranker(view, reading.context(mention, ContextMode.FULL));
          for (Evidence glance : ranker.candidates()) {
            Ranker.Weighed screened = ranker.weigh(glance, needed);
            candidates++;
            looked += Arrays.equals(screened.evidence().signals(), glance.signals()) ? 0 : 1;
            sure += ranker.weigh(glance, 0).chance() >= needed ? 1 : 0;
            admitted += screened.chance() >= needed ? 1 : 0;
          }
        }
      }
      assertThat(looked).isLessThan(candidates / 2);
      assertThat(admitted).isPositive().isBetween(sure * 95 / 100, sure);
    }
  }

  @Test
  void aStemIsNotTheWord(@TempDir Path folder) throws IOException {
    Path model =
        new HandMadeModel(Language.ENGLISH)
            .word("several", Pos.ADJECTIVE)
            .substitute("layoff", "severance", 0.9)
            .substitute("tumour", "cancerous", 0.9)
            .write(
                folder.resolve("m"),
                out ->
                    out.numbers(
                        WordField.LOOKALIKES, word -> word == 1 ? new int[] {0} : new int[0]));
    try (Shop shop = new Shop(Language.ENGLISH, model, "@block * => cancer")) {
      shop.holds(List.of("text", "a_plain"), "several", "severance", "cancer", "cancerous");
      assertThat(shop.hits("layoff tumour")).isEmpty();
      assertThat(shop.hits("layoff tumour", "qf", "text a_plain"))
          .containsExactlyInAnyOrder("severance", "cancerous");
    }
  }

  @Test
  void sensesAreCountedAsRightWrongOrNeither(@TempDir Path folder) throws IOException {
    Path rows =
        Files.writeString(
            folder.resolve("senses.tsv"),
            "word\tquery\tfitting\tother sense\r\nbank\triver bank\tshore\tlender\r\nbank\tbank loan\tshore\tlender\r\nsofa\tred sofa\tdivan\t\r\nsofa\tsofa lamp\tcouch,settee\t\r\n");
    JsonNode report =
        Command.run(
                "evaluate",
                "senses",
                HandMadeModel.shop().write(folder.resolve("m")),
                rows,
                "--json")
            .json();
    // Both of sofa's rows get couch, which the first does not list.
    assertThat(report.get("queries").findValuesAsText("verdict"))
        .containsExactly("right", "wrong", "wrong", "right");
    assertThat(report.at("/rows/0/right").asDouble()).isEqualTo(0.5);
  }
}
