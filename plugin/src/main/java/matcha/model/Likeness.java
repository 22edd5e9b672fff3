package matcha.model;

import java.util.function.ToDoubleFunction;

/**
 * The cosines of two words, out of context.
 *
 * @param window in {@link ModelFormat.Section#WINDOW}
 * @param output in {@link ModelFormat.Section#WINDOW_OUTPUT}
 * @param syntax in {@link ModelFormat.Section#SYNTAX}
 * @param topic in {@link ModelFormat.Section#TOPIC}
 */
public record Likeness(float window, float output, float syntax, float topic) {
  private static final float STEPS = 127;

  /** Takes each cosine from a function of its section. */
  public static Likeness of(ToDoubleFunction<ModelFormat.Section> cosine) {
    return new Likeness(
        (float) cosine.applyAsDouble(ModelFormat.Section.WINDOW),
        (float) cosine.applyAsDouble(ModelFormat.Section.WINDOW_OUTPUT),
        (float) cosine.applyAsDouble(ModelFormat.Section.SYNTAX),
        (float) cosine.applyAsDouble(ModelFormat.Section.TOPIC));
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
