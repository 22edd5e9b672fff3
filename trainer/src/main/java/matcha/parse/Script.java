package matcha.parse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import matcha.text.Language;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;

/** Tells a paragraph's language from its letters and its function words. */
public final class Script {
  static final String ENGLISH = "English";
  static final String JAPANESE = "Japanese";
  static final String OTHER = "another language";

  /** A title or a list of names could be in any language that has its letters. */
  static final String SOME_LATIN = "Latin letters";

  static final String SOME_KANJI = "kanji";

  /** The start of a paragraph tells enough. */
  private static final int START = 400;

  /** About how many letters say as much as one kanji or kana. */
  private static final int LETTERS_PER_KANJI = 3;

  /** Fewer function words than this may be names or accidents. */
  private static final int LEAST_WORDS = 3;

  /** Japanese does not go on for this long without kana. */
  private static final int MOST_KANJI = 40;

  private static final List<String> LATIN =
      List.of(
          ENGLISH,
          "German",
          "French",
          "Spanish",
          "Portuguese",
          "Italian",
          "Dutch",
          "Swedish",
          "Danish",
          "Norwegian",
          "Finnish",
          "Hungarian",
          "Indonesian");

  /** Each function word, with a bit for each language that has it. */
  private static final Map<String, Integer> FUNCTION_WORDS = functionWords();

  private Script() {}

  private static Map<String, Integer> functionWords() {
    Map<String, Integer> words = new HashMap<>();
    for (int i = 0; i < LATIN.size(); i++) {
      try (InputStream in =
          SnowballFilter.class.getResourceAsStream(
              LATIN.get(i).toLowerCase(Locale.ROOT) + "_stop.txt")) {
        for (Object word : WordlistLoader.getSnowballWordSet(requireNonNull(in))) {
          words.merge(new String((char[]) word), 1 << i, (a, b) -> a | b);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return words;
  }

  static boolean isEnglishFunctionWord(String word) {
    return (FUNCTION_WORDS.getOrDefault(word, 0) & 1) != 0;
  }

  /** The name of a paragraph's language, or of its letters if those are all that it shows. */
  static String of(String paragraph) {
    String start = paragraph.substring(0, Math.min(START, paragraph.length()));
    int latin = 0;
    int kana = 0;
    int kanji = 0;
    int other = 0;
    for (int i = 0; i < start.length(); i++) {
      char c = start.charAt(i);
      if (Character.isLetter(c)) {
        switch (c < 0x80 ? Character.UnicodeScript.LATIN : Character.UnicodeScript.of(c)) {
          case LATIN -> latin++;
          case HIRAGANA, KATAKANA, COMMON -> kana++;
          case HAN -> kanji++;
          default -> other++;
        }
      }
    }
    if (other > latin + kana + kanji) {
      return OTHER;
    }
    if (LETTERS_PER_KANJI * (kana + kanji) > latin) {
      return kana > 0 ? JAPANESE : kanji > MOST_KANJI ? "Chinese" : SOME_KANJI;
    }
    return byFunctionWords(start);
  }

  private static String byFunctionWords(String text) {
    int[] votes = new int[LATIN.size()];
    // Case is kept: a word with a capital may be a name.
    for (String word : new HashSet<>(List.of(StringUtils.split(text, " ,.;:!?")))) {
      int languages = FUNCTION_WORDS.getOrDefault(word, 0);
      for (int i = 0; languages != 0 && i < votes.length; i++) {
        votes[i] += languages >> i & 1;
      }
    }
    int best =
        IntStream.range(1, votes.length)
            .reduce((a, b) -> votes[b] > votes[a] ? b : a)
            .orElseThrow();
    if (votes[best] >= LEAST_WORDS && votes[best] > 2 * votes[0]) {
      return LATIN.get(best);
    }
    return votes[0] >= LEAST_WORDS ? ENGLISH : SOME_LATIN;
  }

  /** The language of a list of words. */
  public static Language ofWords(List<String> words) {
    long japanese =
        words.stream().map(Script::of).filter(List.of(JAPANESE, SOME_KANJI)::contains).count();
    return 2 * japanese > words.size() ? Language.JAPANESE : Language.ENGLISH;
  }
}
