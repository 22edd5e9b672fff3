package matcha.lexicon;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.text.JapaneseWords;
import matcha.text.Language;
import matcha.text.Spelling;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the way that words are written suggests. It only proposes candidates; the judge decides. */
final class WordShapes {
  /** Beginnings that negate a word, or place it on a scale. */
  private static final Pattern CONTRAST =
      Pattern.compile(
          "^(non-?|un|in|im|il|ir|dis|anti-?|de|a|hyper|hypo|super|sub|pre|post|intra|inter|extra|endo|exo|micro|macro|mono|poly|over|under|up|down|out|ex|不|非|無|未|反)|(-free|less|ful)$");

  /**
   * Those of them that nearly always negate, and the endings that the other word may have instead.
   */
  private static final Pattern NEGATION =
      Pattern.compile("^(non-?|un|anti-?|不|非|無|未)|([ -]?free|less)$");

  private static final Set<String> AFFIRMATION = Set.of("", "d", "ed", "ful", "y");

  /** What British and American English spell differently, and how the key spells it. */
  private static final Map<Pattern, String> ENGLISH =
      ImmutableMap.of(
          Pattern.compile("[ .'-]"), "",
          Pattern.compile("(?<=..)our"), "or",
          Pattern.compile("(?<=...[iy])s(?=e|at|ing)"), "z",
          Pattern.compile("(?<=..[^aeiou])re$"), "er",
          Pattern.compile("(?<=[^aeiou])[ao]e(?=...)"), "e");

  private final @Nullable JapaneseWords japanese;

  WordShapes(Language language) throws IOException {
    japanese = language == Language.JAPANESE ? new JapaneseWords("") : null;
  }

  /** A key that all spellings of a word share. */
  String spellingKey(String word) {
    if (japanese != null) {
      return japanese.key(plain(word));
    }
    String key = StringUtils.stripAccents(word);
    for (Map.Entry<Pattern, String> rule : ENGLISH.entrySet()) {
      key = rule.getKey().matcher(key).replaceAll(rule.getValue());
    }
    return key;
  }

  /** A word without its honorific prefix. */
  static String plain(String word) {
    return word.length() > 1
            && (word.charAt(0) == 'お' || word.charAt(0) == 'ご')
            && Character.isIdeographic(word.charAt(1))
        ? word.substring(1)
        : word;
  }

  /** Whether two words differ only in such a beginning or ending as may make them opposites. */
  static boolean contrast(String a, String b) {
    String first = CONTRAST.matcher(a).replaceFirst("");
    String second = CONTRAST.matcher(b).replaceFirst("");
    return first.equals(b) || second.equals(a) || first.equals(second);
  }

  /** Whether one word says that there is none of the other, as cordless does of corded. */
  static boolean negates(String a, String b) {
    return denies(a, b) || denies(b, a);
  }

  private static boolean denies(String negative, String other) {
    String root = NEGATION.matcher(negative).replaceFirst("");
    return !root.equals(negative)
        && other.startsWith(root)
        && AFFIRMATION.contains(other.substring(root.length()));
  }

  /** The words that a compound may be a kind of, as raincoat is of coat and 抹茶 of 茶. */
  List<String> heads(String compound) {
    String word = plain(compound);
    int least = japanese == null ? 3 : 1;
    return IntStream.range(least, word.length())
        .mapToObj(word::substring)
        .filter(head -> head.length() > least || Character.isIdeographic(head.charAt(0)))
        .toList();
  }

  /** Whether an English word is so short that it may stand for a longer one. */
  boolean mayBeShort(String word) {
    return japanese == null && word.length() <= 4 && StringUtils.isAlpha(word);
  }

  /** The forms under which a dictionary may list a word, the likeliest first. */
  Stream<String> dictionaryForms(String word) {
    return japanese != null
        ? Stream.of(word, plain(word), word + "な")
        : Stream.of(word, word.replaceFirst("s$", ""), word.replace('-', ' '));
  }

  /** Whether a Japanese word may be clipped from another, as 関空 is from 関西国際空港. */
  boolean isClipped(String shortForm, String longForm) {
    return japanese != null
        && shortForm.length() > 1
        && longForm.length() > shortForm.length() + 1
        && Spelling.abbreviates(shortForm, longForm);
  }

  /** Whether two Japanese compounds have one head and different modifiers, as 抹茶 and 麦茶 have. */
  boolean shareHead(String a, String b) {
    return japanese != null && !Collections.disjoint(heads(a), heads(b));
  }
}
