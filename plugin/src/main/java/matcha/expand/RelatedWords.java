package matcha.expand;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.ModelView;
import matcha.model.Top;

/** Gathers and weighs the words that only reorder. */
final class RelatedWords {
  /** What the feedback's words weigh together, for a query of one word. */
  private static final float FEEDBACK_MASS = 8;

  /** What is left of the weight of a candidate that does not become a substitute. */
  private static final float LEFTOVER = 0.15f;

  private static final float MAX_WEIGHT = 0.5f;

  private final ModelView model;
  private final Map<Integer, Float> weights = new HashMap<>();

  RelatedWords(ModelView model) {
    this.model = model;
  }

  void addLeftover(int word, float weight) {
    weights.merge(word, LEFTOVER * weight, Float::sum);
  }

  /** Adds feedback on some weighted words, searched together or each alone. */
  void addFeedback(Map<Integer, Float> query, boolean together) {
    double mass = FEEDBACK_MASS * Math.sqrt(query.size());
    if (together) {
      Feedback.addWords(model, query, mass, weights);
    } else {
      query.forEach(
          (word, weight) ->
              Feedback.addWords(model, Map.of(word, weight), mass / query.size(), weights));
    }
  }

  /** The allowed words that weigh at least {@code least}, the strongest first. */
  Stream<Expansion.Addition> ranked(float least, IntPredicate allowed, float strength) {
    Top top = new Top(weights.size() + 1);
    weights.forEach(
        (word, weight) -> {
          if (weight >= least) {
            top.offer(word, weight);
          }
        });
    return IntStream.of(top.drain())
        .filter(allowed)
        .mapToObj(
            word ->
                new Expansion.Addition(
                    model.word(word),
                    Math.min(MAX_WEIGHT, weights.getOrDefault(word, 0f)) * strength,
                    "topic"));
  }
}
