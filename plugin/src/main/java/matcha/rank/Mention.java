package matcha.rank;

import matcha.model.ModelFormat;
import matcha.text.Pos;

/**
 * A word or term where it stands in a text.
 *
 * @param word its number in the model, or {@link ModelFormat#NONE}
 * @param standIn whether the corpus lacks it, and {@code word} is what the corpus says instead
 * @param sentence the index of its sentence
 * @param from the index of its first token
 * @param to the index after its last token
 * @param start where it starts in the text
 * @param end where it ends in the text
 * @param pos its part of speech
 */
public record Mention(
    int word, boolean standIn, int sentence, int from, int to, int start, int end, Pos pos) {
  /** Whether the model knows it. */
  public boolean isKnown() {
    return word != ModelFormat.NONE;
  }

  /** Whether it has several tokens. */
  public boolean isTerm() {
    return to - from > 1;
  }

  /** Whether the two share any text. */
  public boolean overlaps(Mention other) {
    return start < other.end && other.start < end;
  }
}
