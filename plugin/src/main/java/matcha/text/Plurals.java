package matcha.text;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Regular English plurals, for words whose forms the corpus has not shown. */
public final class Plurals {
  private static final Pattern HISSING = Pattern.compile(".*(s|x|z|ch|sh)");

  private Plurals() {}

  /** The words that a form may be the plural of. Princess is not more than one "princes". */
  public static Stream<String> singulars(String form) {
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

  /** A word's regular plural. */
  public static String plural(String word) {
    int last = word.length() - 1;
    if (last > 0 && word.charAt(last) == 'y' && "aeiou".indexOf(word.charAt(last - 1)) < 0) {
      return word.substring(0, last) + "ies";
    }
    return word + (HISSING.matcher(word).matches() ? "es" : "s");
  }
}
