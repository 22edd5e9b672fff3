package matcha.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.model.WordRecord;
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

  private static final double LOG_VERB = Math.log(0.85);

  /** How far clicks move a word's weight. */
  private static final double CLICK_POWER = 0.5;

  private Emphasis() {}

  /** Whether some of a query's words may be idle. */
  static boolean isLong(List<Mention> words) {
    return words.stream().filter(Mention::isKnown).count() >= MIN_WORDS;
  }

  /** The share of a word's clicks that were on a document which has it; without any, a half. */
  private static double clickedShare(WordRecord word) {
    return (word.clicks().holding() + 1.5) / (word.clicks().all() + 3);
  }

  /**
   * A weight for each known content word, with a geometric mean of 1. A word that recurs in the
   * documents that hold it is what they are about, so weights go by the root of its count per
   * document. A word that the clicked documents seldom have counts for less, in a short query too.
   */
  static Map<Mention, Float> of(ModelView model, List<Mention> words) {
    List<Mention> known = new ArrayList<>(words);
    known.removeIf(word -> !word.isKnown());
    boolean isLong = isLong(words);
    if (!isLong
        && (known.size() < 2
            || known.stream()
                .noneMatch(word -> model.record(word.word()).has(WordField.CLICK_COUNTS)))) {
      return Map.of();
    }
    double[] logarithms = new double[known.size()];
    double mean = 0;
    for (int i = 0; i < logarithms.length; i++) {
      WordFacts facts = model.facts(known.get(i).word());
      Pos pos = known.get(i).pos();
      logarithms[i] = CLICK_POWER * Math.log(clickedShare(model.record(known.get(i).word())));
      if (isLong) {
        logarithms[i] +=
            0.5 * Math.log((facts.count() + 3.0) / (facts.documents() + 2.0))
                + (pos == Pos.VERB || pos == Pos.ADVERB ? LOG_VERB : 0);
      }
      mean += logarithms[i] / logarithms.length;
    }
    Map<Mention, Float> weights = new HashMap<>();
    for (int i = 0; i < logarithms.length; i++) {
      double weight = Math.max(0.25, Math.min(2, Math.exp(logarithms[i] - mean)));
      weights.put(known.get(i), Math.round(100 * weight) / 100f);
    }
    return weights;
  }
}
