package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import matcha.model.ModelView;
import matcha.rank.ContextMode;

/** Chooses and weighs the words that only reorder. */
final class RelatedWords {
  /** What the feedback's words weigh together, for a query of one word. */
  private static final float FEEDBACK_MASS = 10;

  private static final float MAX_WEIGHT = 0.5f;

  private RelatedWords() {}

  /** The strongest words of a query's feedback, but for unsafe and taken ones. */
  static List<Expansion.Addition> find(
      ModelView model,
      List<Weighted> query,
      Settings settings,
      IntPredicate unsafe,
      Set<String> taken) {
    List<Weighted> parts = new ArrayList<>();
    double mass = FEEDBACK_MASS * Math.sqrt(query.size());
    if (settings.context() == ContextMode.NO_CONTEXT) {
      query.forEach(
          word -> parts.addAll(new Feedback(model, List.of(word)).words(mass / query.size())));
    } else {
      parts.addAll(new Feedback(model, query).words(mass));
    }
    Sums weights = new Sums(parts.size());
    parts.forEach(part -> weights.add(part.word(), part.weight()));

    List<Expansion.Addition> found = new ArrayList<>();
    int[] best = weights.best(parts.size(), Expansion.Addition.MIN_WEIGHT);

    for (int word : best) {
      if (found.size() < settings.related() && !unsafe.test(word)) {
        float weight = Math.min(MAX_WEIGHT, weights.get(word)) * settings.strength();
        Expansion.Addition addition = new Expansion.Addition(model.word(word), weight, "topic");
        if (addition.weight() > 0 && !taken.contains(addition.word())) {
          found.add(addition);
        }
      }
    }
    return found;
  }
}
