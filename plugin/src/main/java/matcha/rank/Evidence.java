package matcha.rank;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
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

  /** How well the candidate suits the nearby words, by all that a glance shows. */
  float suitability() {
    return context()
        + get(Signal.ENCODER_CONTEXT) / 2
        + (get(Signal.COMPANY) + get(Signal.ARCS)) / 2;
  }

  /** The signals that are not 0, by their names, to two decimals. */
  public Map<String, Double> named() {
    Map<String, Double> named = new LinkedHashMap<>();
    Signal.ALL.forEach(
        signal ->
            named.put(
                signal.name().toLowerCase(Locale.ROOT), Math.round(100 * get(signal)) / 100.0));
    named.values().removeIf(value -> value == 0);
    return named;
  }
}
