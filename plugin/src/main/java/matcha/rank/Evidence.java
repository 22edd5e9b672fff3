package matcha.rank;

import matcha.judge.Signal;
import matcha.model.Candidate;

/**
 * A candidate with its signals.
 *
 * @param text what would be added
 */
public record Evidence(String text, Candidate candidate, float[] signals) {
  /** One signal. */
  public float get(Signal signal) {
    return signals[signal.ordinal()];
  }

  void set(Signal signal, double value) {
    signals[signal.ordinal()] = (float) value;
  }

  void set(Signal signal, boolean value) {
    set(signal, value ? 1 : 0);
  }

  void add(Signal signal, double value) {
    set(signal, get(signal) + value);
  }

  /** How near the candidate is to the nearby words, by the corpus alone. */
  float context() {
    return (get(Signal.WINDOW_CONTEXT) + get(Signal.TOPIC_CONTEXT)) / 2;
  }
}
