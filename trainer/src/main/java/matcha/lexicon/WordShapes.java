package matcha.lexicon;

import com.google.common.base.Strings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.count.Spelling;
import matcha.text.JapaneseWords;
import matcha.text.Language;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Evidence from how two words are written. */
final class WordShapes {
  private static final Pattern NEGATION =
      Pattern.compile("^(non-?|un|in|im|il|ir|dis|anti-?|de|a|不|非|無|未|反)");

  /** Beginnings that place a word on a scale, such as hyper- and hypo-. */
  private static final Pattern CONTRAST =
      Pattern.compile(
          "^(hyper|hypo|super|sub|trans|pre|post|intra|inter|extra|endo|exo|micro|macro|mono|poly|multi|over|under|up|down|in|out|ex)");

  private static final Pattern ENDING =
      Pattern.compile(
          "([aeiouyst]{0,2}(s|c|n|l|d|r|m|t|ng|ve|ty|cal|tic|ous|ion|nce|ncy|nt|ment|ness|ly|ble)?|ation|ically|ization)");
  private static final String[][] ENGLISH_SPELLINGS = {
    {"[ .-]", ""},
    {"(?<=..)our", "or"},
    {"(?<=...[iy])s(?=e|at|ing)", "z"},
    {"(?<=..[^aeiou])re(?=s?$)", "er"},
    {"[ao]e(?=..)", "e"},
    {"(?<=....)ll", "l"},
    {"ph", "f"},
    {"(?<=...)ence$", "ense"},
    {"(?<=...)gue$", "g"},
    {"mme$", "m"}
  };
  private static final String[][] JAPANESE_SPELLINGS = {
    {"[ー・ッ]", ""},
    {"ヴァ", "バ"},
    {"ヴィ", "ビ"},
    {"ヴェ", "ベ"},
    {"ヴォ", "ボ"},
    {"ヴ", "ブ"},
    {"ァ", "ア"},
    {"ィ", "イ"},
    {"ェ", "エ"},
    {"ォ", "オ"},
    {"(?<=[エケセテネヘメレゲゼデベペ])イ", ""}
  };

  private final Language language;
  private final @Nullable JapaneseWords tokenizer;
  private final List<Map.Entry<Pattern, String>> spellings;

  WordShapes(Language language) throws IOException {
    this.language = language;
    tokenizer = language == Language.JAPANESE ? new JapaneseWords("") : null;
    spellings =
        Stream.of(tokenizer == null ? ENGLISH_SPELLINGS : JAPANESE_SPELLINGS)
            .map(rule -> Map.entry(Pattern.compile(rule[0]), rule[1]))
            .toList();
  }

  /** A key that all spellings of a word share. */
  String spellingKey(String word) throws IOException {
    String key =
        tokenizer == null
            ? StringUtils.stripAccents(word)
            : katakana(tokenizer.reading(plain(word)));
    for (Map.Entry<Pattern, String> rule : spellings) {
      key = rule.getKey().matcher(key).replaceAll(rule.getValue());
    }
    return key;
  }

  /** Words that sound alike are different words if each has kanji that the other lacks. */
  boolean mayBeOneWord(String a, String b) {
    return holdsKanjiOf(a, b) || holdsKanjiOf(b, a);
  }

  private static boolean holdsKanjiOf(String a, String b) {
    return b.chars().filter(Character::isIdeographic).allMatch(c -> a.indexOf(c) >= 0);
  }

  private static String katakana(String text) {
    return text.chars()
        .map(c -> c >= 'ぁ' && c <= 'ゖ' ? c + 'ァ' - 'ぁ' : c)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  /** A word without its honorific prefix. */
  String plain(String word) {
    return word.length() > 1
            && (word.charAt(0) == 'お' || word.charAt(0) == 'ご')
            && Character.isIdeographic(word.charAt(1))
        ? word.substring(1)
        : word;
  }

  /** Whether one word negates the other, or they differ only in a prefix of degree. */
  boolean contrast(String a, String b) {
    return negates(a, b)
        || negates(b, a)
        || (a.length() > 6
            && CONTRAST.matcher(a).replaceFirst("").equals(CONTRAST.matcher(b).replaceFirst("")));
  }

  private static boolean negates(String a, String b) {
    return a.length() > b.length()
        && ((a.endsWith(b) && NEGATION.matcher(a.substring(0, a.length() - b.length())).matches())
            || a.equals(b + "-free")
            || a.equals(b.replaceFirst("ful$", "") + "less"));
  }

  /** The words that a compound may be a kind of, as raincoat is of coat and 抹茶 of 茶. */
  List<String> heads(String compound) {
    String word = plain(compound);
    boolean japanese = language == Language.JAPANESE;
    return IntStream.range(japanese ? 1 : 3, word.length())
        .mapToObj(word::substring)
        .filter(
            head -> head.length() > (japanese ? 1 : 3) || Character.isIdeographic(head.charAt(0)))
        .toList();
  }

  /** The forms under which a dictionary may list a word, the likeliest first. */
  Stream<String> dictionaryForms(String word) {
    return language == Language.JAPANESE
        ? Stream.of(word, plain(word), word + "な", word.replaceFirst("(?<=\\p{IsHan})い$", ""))
        : Stream.of(word, word.replaceFirst("s$", ""), word.replace('-', ' '));
  }

  /** Whether two compounds have one head and different modifiers, as 抹茶 and 麦茶 have. */
  boolean shareHead(String a, String b) {
    int shared = Strings.commonSuffix(a, b).length();
    return language == Language.JAPANESE
        && shared > 0
        && shared < Math.min(plain(a).length(), plain(b).length())
        && (shared > 2 || Character.isIdeographic(a.charAt(a.length() - 1)));
  }

  /** Whether two English words differ only in their endings. */
  boolean shareRoot(String a, String b) {
    int shared = Strings.commonPrefix(a, b).length();
    return language == Language.ENGLISH
        && shared >= 5
        && ENDING.matcher(a.substring(shared)).matches()
        && ENDING.matcher(b.substring(shared)).matches();
  }

  /** Whether a Japanese word is clipped from another, as 関空 is from 関西国際空港. */
  boolean isClipped(String shortForm, String longForm) {
    return language == Language.JAPANESE
        && shortForm.length() > 1
        && longForm.length() > shortForm.length() + 1
        && !longForm.contains(shortForm)
        && Spelling.abbreviates(shortForm, longForm);
  }
}
