package matcha.respell;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.judge.Signal;
import matcha.model.Hint;
import matcha.model.Link;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.text.JapaneseWords;
import matcha.text.Pos;
import matcha.text.Spelling;
import matcha.text.WordRules;

/** All the other ways to write one typed word or run of words. */
public final class Respellings {
  /** The most tokens that are read as one thing, as in "7 cu. ft". */
  public static final int MOST_TOKENS = 5;

  private static final int LONGEST = 30;

  /**
   * What a cosine is worth beside the logarithm of a count, in choosing which initials to judge.
   */
  private static final int LIKENESS = 10;

  private static final Pattern GAPS = Pattern.compile("[ '’-]");

  private Respellings() {}

  /**
   * The proposals for some text.
   *
   * @param typed the text, folded
   * @param word its word in the model, or {@link ModelFormat#NONE}
   * @param keyword whether it has a space or an end on each side
   */
  public static List<Proposal> of(
      ModelView model, String typed, int word, Pos pos, boolean oneToken, boolean keyword) {
    if (typed.length() > LONGEST) {
      return List.of();
    }
    WordRecord record = model.record(word, typed);
    List<Proposal> found = new ArrayList<>(Sizes.of(model, typed));
    WordRules language = model.model().wordRules();
    if (language.hasReadings() ? !typed.contains(" ") : pos.isContent() || typed.length() > 2) {
      found.addAll(
          language.hasReadings()
              ? readings(model, language, record, typed, keyword)
              : initials(model, record, typed));
    }
    String merged = GAPS.matcher(typed).replaceAll("");
    if (!merged.equals(typed) && isOffered(model, merged)) {
      found.add(Proposal.of(merged, model.find(merged, Pos.NOUN), Relation.FORM, Signal.MERGED));
    }
    if (oneToken && pos.isContent()) {
      found.addAll(splits(model, typed));
      inflections(language, record, pos)
          .filter(form -> !form.equals(typed))
          .forEach(
              form ->
                  found.add(
                      Proposal.of(form, word, Relation.FORM, Signal.INFLECTED)
                          .with(Signal.USUAL, 1.0 / (1 + record.forms().indexOf(form)))
                          .with(Signal.OTHER_ENDING, language.isConjugated(form))));
    }
    found.addAll(hints(model, record));
    if ((oneToken || keyword) && pos.isContent()) {
      found.addAll(Misspellings.of(model, record, typed));
    }
    return found;
  }

  /** The forms of a word that the corpus holds. */
  public static Stream<String> inflections(WordRules language, WordRecord word, Pos pos) {
    return word.facts().is(WordFacts.OFFERED)
        ? word.forms().stream().filter(form -> language.standsFor(form, word.lemma(), pos))
        : Stream.empty();
  }

  /** What a click log, or the vectors that training started from, put in a word's place. */
  private static Collection<Proposal> hints(ModelView model, WordRecord word) {
    Map<Integer, Proposal> found = new LinkedHashMap<>();
    for (Hint hint : word.hints()) {
      Signal signal = hint.signal();
      found
          .computeIfAbsent(
              hint.word(),
              other ->
                  Proposal.of(
                      model.word(other),
                      other,
                      signal == Signal.BASE ? Relation.SIMILAR : Relation.CLICKS,
                      signal))
          .with(signal, hint.value());
    }
    return found.values();
  }

  /** The terms whose initials were typed, or the initials of a typed term. */
  private static List<Proposal> initials(ModelView model, WordRecord word, String typed) {
    String initials = Spelling.initials(typed);
    IntStream others =
        initials.length() == 1
            ? IntStream.of(model.lookUp(ModelFormat.Section.READINGS, typed))
            : word.facts().count() > 0 && isOffered(model, initials)
                ? IntStream.of(model.find(initials, Pos.NOUN))
                : IntStream.empty();
    return Proposal.contending(
        others
            .mapToObj(
                other -> Proposal.of(model.word(other), other, Relation.ALIAS, Signal.INITIALS))
            .toList(),
        found ->
            Math.log(model.facts(found.word()).count())
                + LIKENESS
                    * (word.cosine(WordField.WINDOW, model.record(found.word()))
                        + word.cosine(WordField.ENCODER, model.record(found.word()))));
  }

  private static boolean isOffered(ModelView model, String form) {
    int word = model.find(form, Pos.NOUN);
    return word != ModelFormat.NONE && model.facts(word).is(WordFacts.OFFERED);
  }

  /** The ways to cut a word in two that the corpus has side by side, or with a hyphen between. */
  private static List<Proposal> splits(ModelView model, String typed) {
    List<Proposal> found = new ArrayList<>();
    for (int cut = 1; cut < typed.length() && typed.charAt(0) < 0x80; cut++) {
      String left = typed.substring(0, cut);
      String right = typed.substring(cut);
      int first = model.find(left, Pos.NOUN);
      // A number is never cut, and the model knows all numbers as one word.
      boolean number =
          right.chars().allMatch(Character::isDigit) && !Character.isDigit(left.charAt(cut - 1));
      int second =
          first == ModelFormat.NONE
              ? first
              : number ? model.lemma("0") : model.find(right, Pos.NOUN);
      if (second != ModelFormat.NONE) {
        int hyphenated = model.find(left + "-" + right, Pos.NOUN);
        float seen =
            Math.max(
                    model.record(first).links(second).count(Link.RIGHT),
                    model.record(second).links(first).count(Link.LEFT))
                + (hyphenated == ModelFormat.NONE ? 0 : model.facts(hyphenated).count());
        if (seen > 1) {
          int whole =
              hyphenated != ModelFormat.NONE
                  ? hyphenated
                  : model.find(left + " " + right, Pos.NOUN);
          found.add(
              Proposal.of(
                      left + " " + right,
                      whole != ModelFormat.NONE && whole < model.size()
                          ? whole
                          : number ? first : second,
                      Relation.FORM,
                      Signal.SPLIT)
                  .with(Signal.ADJACENT, Math.log(seen) / 10)
                  .with(Signal.USUAL, Math.min(1, Math.min(cut, right.length()) / 4.0)));
        }
      }
    }
    return Proposal.contending(
        found, split -> 10 * split.signals().getOrDefault(Signal.ADJACENT, 0f));
  }

  /**
   * The words that are read as some text is. Within a sentence, only a run of kana is looked up.
   */
  private static List<Proposal> readings(
      ModelView model, WordRules words, WordRecord typed, String text, boolean keyword) {
    long hiragana = text.chars().filter(c -> c >= 'ぁ' && c <= 'ゖ').count();
    if (text.length() < 2
        || !(keyword || (text.length() > 2 && text.chars().allMatch(c -> c >= 'ぁ' && c <= 'ー')))) {
      return List.of();
    }
    List<Proposal> found = new ArrayList<>();
    for (int word : model.lookUp(ModelFormat.Section.READINGS, words.key(text))) {
      String other = model.word(word);
      boolean sameKanji = JapaneseWords.shareKanji(text, other);
      // Other kanji make another word, unless the typed ones are unknown, as old forms are.
      if (!other.equals(text) && (sameKanji || typed.facts().count() == 0)) {
        found.add(
            Proposal.of(other, word, Relation.ALIAS, Signal.READING)
                .with(Signal.SAME_KANJI, sameKanji)
                .with(Signal.HIRAGANA, (double) hiragana / text.length()));
      }
    }
    return Proposal.contending(found, reading -> Math.log(model.facts(reading.word()).count()));
  }
}
