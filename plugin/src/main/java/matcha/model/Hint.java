package matcha.model;

import java.util.List;
import matcha.judge.Signal;

/**
 * What a click log, or the vectors that training started from, say for a word in another's place.
 *
 * @param value the signal, from 0 to 1
 */
public record Hint(int word, Signal signal, double value) {
  /** The signals that a file can hold, in the order of their codes. */
  private static final List<Signal> SIGNALS =
      List.of(
          Signal.CLICKED,
          Signal.CLICK_LIFT,
          Signal.CLICK_COUNT,
          Signal.CLICK_LACK,
          Signal.BASE,
          Signal.BASE_RANK);

  static Hint unpack(int entry) {
    return new Hint(
        ModelFormat.word(entry),
        SIGNALS.get(ModelFormat.kind(entry)),
        ModelFormat.value(entry) / 255.0);
  }

  /** An entry of {@link WordField#HINTS}. */
  public int pack() {
    return ModelFormat.pack(
        word, SIGNALS.indexOf(signal), (int) Math.max(0, Math.min(255, Math.round(255 * value))));
  }
}
