package matcha.expand;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.rank.Mention;
import matcha.text.Pos;

/**
 * Weighs the typed words of a long query, so that "papers about" counts for less than its subject.
 */
final class Emphasis {
  /** The weight of a function word that the field's stop list lets through, such as "what". */
  static final float FUNCTION_WORD = 0.2f;

  /** A query with fewer content words has no idle ones. */
  private static final int MIN_WORDS = 4;

  private static final double VERB = 0.85;

  private Emphasis() {}

  /**
   * A weight for each known content word, with a geometric mean of 1. A word that recurs in the
   * documents that hold it is what they are about, so weights go by the root of its count per
   * document.
   */
  static Map<Mention, Float> of(ModelView model, List<Mention> words, float restraint) {
    List<Mention> known = words.stream().filter(Mention::isKnown).toList();
    if (known.size() < MIN_WORDS) {
      return Map.of();
    }
    ToDoubleFunction<Mention> telling =
        word -> {
          WordFacts facts = model.facts(word.word());
          return Math.pow((facts.count() + 3.0) / (facts.documents() + 2.0), restraint / 2)
              * (word.pos() == Pos.VERB || word.pos() == Pos.ADVERB ? VERB : 1);
        };
    double mean =
        Math.exp(known.stream().mapToDouble(telling).map(Math::log).average().orElseThrow());
    return known.stream()
        .collect(
            Collectors.toMap(
                word -> word,
                word ->
                    Math.round(
                            100 * Math.max(0.25, Math.min(2, telling.applyAsDouble(word) / mean)))
                        / 100f));
  }
}
