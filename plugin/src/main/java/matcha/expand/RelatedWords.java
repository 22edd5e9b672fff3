package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.rank.ContextMode;

/** Chooses and weighs the words that only reorder. */
final class RelatedWords {
  /** What the feedback's words weigh together, for a query of one word. */
  private static final float FEEDBACK_MASS = 10;

  /**
   * What the clicked documents' words weigh beside those. Chosen on the dev splits of msrd and
   * NFCorpus.
   */
  private static final float CLICKED_SHARE = Float.parseFloat(System.getProperty("clicked", "0.5"));

  private static final float MAX_WEIGHT = 0.5f;

  private RelatedWords() {}

  /** The strongest words of a query's feedback, but for unsafe and taken ones. */
  static List<Expansion.Addition> find(
      ModelView model,
      List<Weighted> query,
      Settings settings,
      IntPredicate unsafe,
      Set<String> taken) {
    List<Expansion.Addition> found = new ArrayList<>();
    for (Weighted best : ranked(model, query, settings.context())) {
      if (found.size() < settings.related() && !unsafe.test(best.word())) {
        float weight = Math.min(MAX_WEIGHT, best.weight()) * settings.strength();
        Expansion.Addition addition =
            new Expansion.Addition(model.word(best.word()), weight, "topic");
        if (addition.weight() > 0
            && !taken.contains(addition.word())
            && !taken.contains(Rules.key(addition.word()))) {
          found.add(addition);
        }
      }
    }
    return found;
  }

  private static List<Weighted> ranked(ModelView model, List<Weighted> query, ContextMode context) {
    double mass = FEEDBACK_MASS * Math.sqrt(query.size());
    List<Weighted> parts = new ArrayList<>();
    for (List<Weighted> together :
        context == ContextMode.NO_CONTEXT
            ? query.stream().map(List::of).toList()
            : List.of(query)) {
      double share = mass * together.size() / query.size();
      parts.addAll(new Feedback(model, together, false).words(share));
      if (model.model().size(ModelFormat.Section.CLICKED) > 0) {
        parts.addAll(new Feedback(model, together, true).words(CLICKED_SHARE * share));
      }
    }
    Sums sums = new Sums(parts.size());
    parts.forEach(part -> sums.add(part.word(), part.weight()));
    List<Weighted> words = sums.above(0);
    words.removeIf(word -> word.weight() <= Expansion.Addition.MIN_WEIGHT);
    words.sort((a, b) -> Float.compare(b.weight(), a.weight()));
    return words;
  }
}
