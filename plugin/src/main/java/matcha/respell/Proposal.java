package matcha.respell;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import matcha.judge.Signal;
import matcha.model.Relation;

/**
 * Another way to write what was typed.
 *
 * @param text what would be added
 * @param word the word of the model that it is, or ends in; or {@link ModelFormat#NONE}
 * @param signals what its source knows of it
 */
public record Proposal(String text, int word, Relation relation, Map<Signal, Float> signals) {
  /** A proposal, with the signal that names its source. */
  static Proposal of(String text, int word, Relation relation, Signal source) {
    return new Proposal(text, word, relation, new EnumMap<>(Map.of(source, 1f)));
  }

  Proposal with(Signal signal, double value) {
    signals.put(signal, (float) value);
    return this;
  }

  Proposal with(Signal signal, boolean value) {
    return with(signal, value ? 1 : 0);
  }

  /** Keeps the likeliest of several readings of one typed word, and tells each how it stands. */
  static List<Proposal> contending(List<Proposal> all, ToDoubleFunction<Proposal> logChance) {
    List<Proposal> best =
        all.stream().sorted(Comparator.comparingDouble(logChance).reversed()).limit(6).toList();
    for (int i = 0; i < best.size(); i++) {
      double lead =
          best.size() == 1
              ? 10
              : logChance.applyAsDouble(best.get(i))
                  - logChance.applyAsDouble(best.get(i == 0 ? 1 : 0));
      best.get(i)
          .with(Signal.LEAD, Math.tanh(lead / 4))
          .with(Signal.CONTENDERS, Math.log(all.size()));
    }
    return best;
  }
}
