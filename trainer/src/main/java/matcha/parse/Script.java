package matcha.parse;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.support.InputException;
import matcha.text.Language;

/** Tells a text's language from the letters that it is written in. */
public final class Script {
  private Script() {}

  /** Japanese if a twentieth of the letters are kana; English if most are Latin. */
  public static Language language(Stream<String> texts) {
    Map<Character.UnicodeScript, Long> letters =
        texts
            .flatMapToInt(String::codePoints)
            .filter(Character::isLetter)
            .mapToObj(Character.UnicodeScript::of)
            .collect(Collectors.groupingBy(script -> script, Collectors.counting()));
    long all = letters.values().stream().mapToLong(count -> count).sum();
    if (20
            * (letters.getOrDefault(Character.UnicodeScript.HIRAGANA, 0L)
                + letters.getOrDefault(Character.UnicodeScript.KATAKANA, 0L))
        > all) {
      return Language.JAPANESE;
    }
    if (2 * letters.getOrDefault(Character.UnicodeScript.LATIN, 0L) > all) {
      return Language.ENGLISH;
    }
    throw new InputException(
        "the text looks like neither English nor Japanese; if it is one of them, say which with --language");
  }
}
