package matcha.expand;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.respell.Respellings;
import matcha.text.NormalizedText;
import matcha.text.Pos;
import matcha.text.WordRules;

/**
 * What a field must know of an added word.
 *
 * @param inflections its other forms, which a field without a stemmer needs as well
 * @param lookalikes the words that it must not match in their place, if a field stems them alike
 */
public record AddedWord(List<String> inflections, Set<String> lookalikes) {
  /** Nothing to know. */
  public static final AddedWord PLAIN = new AddedWord(List.of(), Set.of());

  static AddedWord of(ModelView model, Expansion.Addition addition, Set<String> blocked) {
    String text = addition.word();
    Set<String> lookalikes = new TreeSet<>();
    blocked.stream()
        .filter(other -> other.regionMatches(true, 0, text, 0, 2))
        .forEach(lookalikes::add);
    if (List.of("topic", "phrase").contains(addition.reason())) {
      return new AddedWord(List.of(), lookalikes);
    }
    boolean pinned = addition.reason().equals("rule");
    String folded = NormalizedText.fold(text);
    int number =
        model.lemma(folded) != ModelFormat.NONE
            ? model.lemma(folded)
            : model.find(folded, Pos.NOUN);
    WordRecord word = model.record(number, folded);
    // A rule always holds, and what was typed is searched under that stem anyway.
    if (!pinned && !List.of("form", "spelling").contains(addition.reason())) {
      IntStream.of(word.words(WordField.LOOKALIKES)).mapToObj(model::word).forEach(lookalikes::add);
    }
    WordRules language = model.model().wordRules();
    Stream<String> forms =
        pinned && word.facts().count() == 0
            ? language.plurals(text)
            : Respellings.inflections(language, word, word.facts().mainPos());
    return new AddedWord(
        forms.filter(form -> !form.equals(folded) && !blocked.contains(form)).toList(), lookalikes);
  }
}
