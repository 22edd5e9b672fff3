package matcha.expand;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Tune;
import matcha.model.Vectors;
import matcha.model.WordFacts;
import matcha.rank.Mention;
import matcha.text.Pos;
import org.apache.lucene.util.VectorUtil;

/**
 * Weighs the typed words of a long query, so that "papers about" counts for less than its subject.
 */
final class Emphasis {
  /** A shorter query has no idle words. */
  private static final int MIN_WORDS = (int) Tune.f("minw", 4);

  private Emphasis() {}

  /** A weight for each known word. Their mean is about 1. */
  static Map<Mention, Float> of(ModelView model, List<Mention> words) {
    List<Mention> known = words.stream().filter(Mention::isKnown).toList();
    Map<Mention, Float> weights = new HashMap<>();
    if (known.size() < MIN_WORDS) {
      return weights;
    }
    Vectors topics = model.vectors(ModelFormat.Section.TOPIC);
    float[] topic = new float[topics.dimensions()];
    known.forEach(word -> topics.addTo(topic, word.word(), model.idf(word.word())));
    for (Mention word : known) {
      WordFacts facts = model.facts(word.word());
      float[] rest = topic.clone();
      topics.addTo(rest, word.word(), -model.idf(word.word()));
      float agreement = VectorUtil.dotProduct(topics.unit(word.word()), Vectors.normalize(rest));
      double burst = Math.log((facts.count() + 3.0) / (facts.documents() + 2.0));
      double focus = Math.log(facts.focus() / 1000.0 + Tune.f("fo0", 0.02f));
      weights.put(
          word,
          (float)
              (Tune.f("eb", 0.5f) * burst
                  + Tune.f("ef", 0.1f) * focus
                  + Tune.f("ea", 0.0f) * agreement
                  + Tune.f("ei", 0f) * Math.log(model.idf(word.word()))
                  + (word.pos() == Pos.VERB || word.pos() == Pos.ADVERB ? -Tune.f("ev", 0f) : 0)));
    }
    double mean =
        known.stream().mapToDouble(word -> weights.getOrDefault(word, 0f)).average().orElseThrow();
    weights.replaceAll(
        (word, weight) ->
            Math.round(100 * Math.max(0.25, Math.min(2, Math.exp(weight - mean)))) / 100f);
    return weights;
  }
}
