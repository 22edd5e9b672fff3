package matcha.model;

import java.util.function.ToDoubleFunction;

/**
 * The cosines of two words, out of context.
 *
 * @param window in {@link Field#WINDOW}
 * @param output in {@link Field#WINDOW_OUTPUT}
 * @param syntax in {@link Field#SYNTAX}
 * @param topic in {@link Field#TOPIC}
 */
public record Likeness(float window, float output, float syntax, float topic) {
  private static final float STEPS = 127;

  /** Takes each cosine from a function of its field. */
  public static Likeness of(ToDoubleFunction<Field> cosine) {
    return new Likeness(
        (float) cosine.applyAsDouble(Field.WINDOW),
        (float) cosine.applyAsDouble(Field.WINDOW_OUTPUT),
        (float) cosine.applyAsDouble(Field.SYNTAX),
        (float) cosine.applyAsDouble(Field.TOPIC));
  }

  /** Works the cosines out from two words' vectors. */
  public static Likeness of(WordRecord a, WordRecord b) {
    return of(field -> a.cosine(field, b));
  }

  /** Reads four signed bytes, lowest first, each in 127ths. */
  public static Likeness unpack(int packed) {
    return new Likeness(
        (byte) packed * (1 / STEPS),
        (byte) (packed >> 8) * (1 / STEPS),
        (byte) (packed >> 16) * (1 / STEPS),
        (packed >> 24) * (1 / STEPS));
  }

  /** The four bytes. */
  public int pack() {
    return toByte(window) | toByte(output) << 8 | toByte(syntax) << 16 | toByte(topic) << 24;
  }

  private static int toByte(float cosine) {
    return Math.round(cosine * STEPS) & 0xFF;
  }

  /** Whether the window, syntax and topic cosines are all at least this. */
  public boolean allReach(float least) {
    return window >= least && syntax >= least && topic >= least;
  }

  /** How alike the corpus finds the two words: the mean of the window and topic cosines. */
  public float closeness() {
    return (window + topic) / 2;
  }
}
