package matcha.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/** A text in NFKC that remembers where each of its characters came from. */
public final class NormalizedText {
  private final String text;
  private final int @Nullable [] origins;

  private NormalizedText(String text, int @Nullable [] origins) {
    this.text = text;
    this.origins = origins;
  }

  /** A word as the model spells it: NFKC and lower case. */
  public static String fold(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
  }

  static NormalizedText of(String source) {
    int first = 0;
    while (first < source.length() && isStable(source.charAt(first))) {
      first++;
    }
    if (first == source.length()) {
      return new NormalizedText(source, null);
    }
    StringBuilder text = new StringBuilder(source.length());
    int[] origins = new int[source.length() + 1];
    for (int start = 0, end; start < source.length(); start = end) {
      end = start + Character.charCount(source.codePointAt(start));
      while (end < source.length() && end - start < 8 && joinsPrevious(source.charAt(end))) {
        end++;
      }
      int from = text.length();
      if (end == start + 1 && isStable(source.charAt(start))) {
        text.append(source.charAt(start));
      } else {
        text.append(Normalizer.normalize(source.subSequence(start, end), Normalizer.Form.NFKC));
      }
      origins = ArrayUtil.grow(origins, text.length() + 1);
      Arrays.fill(origins, from, text.length(), start);
    }
    origins[text.length()] = source.length();
    return new NormalizedText(text.toString(), origins);
  }

  /** ASCII, kana and kanji, which NFKC leaves alone. */
  private static boolean isStable(char c) {
    return c < 0xA0
        || (c >= '一' && c <= '\u9FFF')
        || (c >= 'ぁ' && c <= 'ゖ')
        || (c >= 'ァ' && c <= 'ー')
        || c == '、'
        || c == '。';
  }

  private static boolean joinsPrevious(char c) {
    return !isStable(c)
        && (c == 'ﾞ' || c == 'ﾟ' || Character.getType(c) == Character.NON_SPACING_MARK);
  }

  String text() {
    return text;
  }

  /** Moves a token's offsets from the normalised text to the source. */
  void restoreOffsets(Token token) {
    if (origins == null) {
      return;
    }
    int end = token.end;
    // One source character may have become several; a word cannot end inside it.
    while (end < text.length() && origins[end] == origins[end - 1]) {
      end++;
    }
    token.start = origins[token.start];
    token.end = origins[end];
  }
}
