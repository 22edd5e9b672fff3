package matcha.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** English inflects its words, and shortens its terms to their initials. */
public final class EnglishRules implements WordRules {
  private static final Pattern HISSING = Pattern.compile(".*(s|x|z|ch|sh)");
  private static final List<String> CONJUGATED = List.of("ed", "ing", "er", "est", "en");

  /** Princess is not more than one "princes". */
  @Override
  public Stream<String> singulars(String form) {
    if (!form.endsWith("s") || form.endsWith("ss") || form.length() < 4) {
      return Stream.empty();
    }
    String stem = form.substring(0, form.length() - 2);
    return Stream.of(
            form.substring(0, form.length() - 1), stem, form.substring(0, form.length() - 3) + "y")
        .filter(
            word ->
                word.length() > 2
                    && (plural(word).equals(form)
                        || (word.endsWith("o") && form.equals(word + "es"))));
  }

  @Override
  public Stream<String> plurals(String word) {
    return word.matches("(?i).*[a-z]{3}") ? Stream.of(plural(word)) : Stream.empty();
  }

  private static String plural(String word) {
    int last = word.length() - 1;
    if (last > 0 && word.charAt(last) == 'y' && "aeiou".indexOf(word.charAt(last - 1)) < 0) {
      return word.substring(0, last) + "ies";
    }
    return word + (HISSING.matcher(word).matches() ? "es" : "s");
  }

  /** A noun has only a singular and a plural. */
  @Override
  public boolean standsFor(String form, String lemma, Pos pos) {
    return pos == Pos.VERB
        || form.equals(lemma)
        || (pos == Pos.NOUN
            && (form.endsWith("men") || form.endsWith("ren") || !isConjugated(form)));
  }

  @Override
  public boolean isConjugated(String form) {
    return CONJUGATED.stream().anyMatch(form::endsWith);
  }

  @Override
  public String key(String word) {
    return Spelling.initials(word);
  }

  @Override
  public boolean hasReadings() {
    return false;
  }
}
