package matcha.text;

import java.util.List;

/**
 * The words of one sentence.
 *
 * @param tokens at most {@link #MAX_TOKENS} words; a longer run is cut into several sentences
 */
public record Sentence(List<Token> tokens) {
  /** The most words in a sentence; a head's index then fits a byte. */
  public static final int MAX_TOKENS = 120;

  /** The most characters in a word; a longer run is cut into several. */
  public static final int MAX_TOKEN_LENGTH = 255;

  /** The number of words. */
  public int size() {
    return tokens.size();
  }

  /** The word at an index. */
  public Token get(int index) {
    return tokens.get(index);
  }
}
