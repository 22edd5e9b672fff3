package matcha.respell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.judge.Signal;
import matcha.model.Model;
import matcha.rank.ContextMode;
import matcha.rank.Reading;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import matcha.text.JapaneseWords;
import matcha.text.Language;
import matcha.text.Pos;
import org.apache.lucene.search.spell.LuceneLevenshteinDistance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each source proposes what it should, whatever the judge then says. */
class RespellingsTest {
  @TempDir Path folder;

  private static List<String> proposed(Model model, String typed, Signal source) {
    Reading reading = new Reading(model.view(), typed);
    return reading.mentions().stream()
        .filter(mention -> mention.start() == 0 && mention.end() == typed.length())
        .flatMap(
            mention -> reading.context(mention, ContextMode.FULL).written().proposals().stream())
        .filter(proposal -> proposal.signals().containsKey(source))
        .map(Proposal::text)
        .toList();
  }

  private Model withUnits(String... spellings) throws IOException {
    SortedMap<String, int[]> units = new TreeMap<>();
    Stream.of(spellings).forEach(spelling -> units.put(spelling, new int[] {10}));
    return Model.open(HandMadeModel.shop().write(folder.resolve("m"), out -> out.units(units)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "32in|32 inch,32\"",
        "32\"|32 inch",
        "32-inch|32\"",
        "two inches|2 inch,2\"",
        "17.3 in|17.3 inch,17.3\"",
        "1 terabyte|1tb",
        "500 gig|",
        "7 cubic feet|7 cu ft",
        "8x16|8 x 16"
      })
  void aSizeGetsTheSpellingsThatTheCorpusUses(String typed, String expected) throws IOException {
    try (Model model = withUnits("0 inch", "0\"", "0tb", "0 cu", "0 x")) {
      assertThat(String.join(",", proposed(model, typed, Signal.UNIT)))
          .isEqualTo(Objects.toString(expected, ""));
    }
  }

  @Test
  void noProposalChangesTheValueOfANumber() throws IOException {
    Random random = new Random(15);
    List<String> tails =
        List.of("in", " inch", "-inch", "\"", "tb", " gb", "x12", " x 7", "", "p", "a1");
    try (Model model = withUnits("0 inch", "0\"", "0tb", "0gb", "0 gb", "0 x", "0 p")) {
      int proposals = 0;
      for (int i = 0; i < 500; i++) {
        String typed =
            (13 + random.nextInt(3000))
                + (random.nextBoolean() ? ".5" : "")
                + tails.get(random.nextInt(tails.size()));
        for (String text : proposed(model, typed, Signal.UNIT)) {
          assertThat(text.split("[^\\d.]+")).as(typed).isEqualTo(typed.split("[^\\d.]+"));
          proposals++;
        }
        assertThat(proposed(model, typed, Signal.SPELLING)).isEmpty();
      }
      assertThat(proposals).isGreaterThan(200);
    }
  }

  /** The automaton's walk against a plain comparison with every form. */
  @Test
  void misspellingsAreTheFormsWithinTwoEdits() throws IOException {
    Random random = new Random(16);
    Supplier<String> word =
        () ->
            random
                .ints(5 + random.nextInt(3), 'a', 'g')
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    NavigableSet<String> forms =
        Stream.generate(word).limit(150).collect(Collectors.toCollection(TreeSet::new));
    HandMadeModel made = new HandMadeModel(Language.ENGLISH);
    forms.forEach(form -> made.word(form, Pos.NOUN));
    int found = 0;
    try (Model model = Model.open(made.write(folder.resolve("m"), out -> out.spellings(forms)))) {
      for (String typed :
          Stream.generate(word).filter(Predicate.not(forms::contains)).limit(300).toList()) {
        List<String> near =
            forms.stream()
                .filter(
                    form ->
                        Math.round(
                                (1 - new LuceneLevenshteinDistance().getDistance(typed, form))
                                    * Math.min(typed.length(), form.length()))
                            <= 2)
                .toList();
        assertThat(proposed(model, typed, Signal.SPELLING))
            .as(typed)
            .isSubsetOf(near)
            .hasSize(Math.min(6, near.size()));
        found += near.size();
      }
    }
    assertThat(found).isGreaterThan(100);
  }

  @Test
  void wordsAreJoinedSplitAndInflectedAsTheCorpusHasThem() throws IOException {
    try (Model model = Model.open(Corpora.englishModel())) {
      assertThat(proposed(model, "fire place", Signal.MERGED)).containsExactly("fireplace");
      assertThat(proposed(model, "icecream", Signal.SPLIT)).containsExactly("ice cream");
      assertThat(proposed(model, "knives", Signal.INFLECTED)).containsExactly("knife");
    }
  }

  @Test
  void kanaLeadToTheirWordHoweverTheyAreSplit() throws IOException {
    try (Model model = Model.open(Corpora.japaneseModel())) {
      assertThat(proposed(model, "まっちゃ", Signal.READING)).containsExactly("抹茶");
      assertThat(proposed(model, "ヒッコシ", Signal.READING)).isEmpty();
      assertThat(new Expander(model).expand("でんしゃ").additions().map(Expansion.Addition::word))
          .contains("電車");
    }
    JapaneseWords words = new JapaneseWords("");
    assertThat(words.key("ビル")).isNotEqualTo(words.key("ビール"));
    assertThat(words.key("サーバー")).isEqualTo(words.key("さーば"));
  }

  @ParameterizedTest
  @CsvSource({
    "refridgerator,refrigerator",
    "wooden furnture,furniture",
    "chocolat cake,chocolate",
    "zeppelins,",
    "ab1234,"
  })
  void theJudgeCorrectsSlipsAndLeavesOtherWords(String query, String expected) throws IOException {
    try (Model model = Model.open(Corpora.englishModel())) {
      assertThat(
              new Expander(model)
                  .expand(query)
                  .additions()
                  .filter(found -> found.reason().equals("spelling"))
                  .map(Expansion.Addition::word))
          .containsExactlyElementsOf(Stream.ofNullable(expected).toList());
    }
  }
}
