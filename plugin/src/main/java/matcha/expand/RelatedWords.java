package matcha.expand;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import matcha.model.IntLists;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Top;
import matcha.model.Tune;
import matcha.model.Vectors;
import org.apache.lucene.util.VectorUtil;

/**
 * Finds the words that good documents for a query would hold, by feedback from the model's sample
 * of passages in place of a first search.
 */
final class RelatedWords {
  private final ModelView model;
  private final Map<Integer, Float> scores = new HashMap<>();

  RelatedWords(ModelView model) {
    this.model = model;
  }

  /** Adds the typical words of the passages that best match some weighted words. */
  void addFeedback(Map<Integer, Float> query, float mass) {
    IntLists postings = model.lists(ModelFormat.Section.POSTINGS);
    Vectors topics = model.vectors(ModelFormat.Section.TOPIC);
    float[] topic = new float[topics.dimensions()];
    Sums passages =
        new Sums(
            query.keySet().stream()
                .mapToInt(word -> postings.start(word + 1) - postings.start(word))
                .sum());
    query.forEach(
        (word, weight) -> {
          float rarity = weight * model.idf(word);
          topics.addTo(topic, word, rarity);
          for (int entry : postings.get(word)) {
            passages.add(ModelFormat.word(entry), rarity * ModelFormat.value(entry));
          }
        });
    Vectors.normalize(topic);
    int[] best = passages.best((int) Tune.f("fbd", 20));
    List<int[]> typical =
        IntStream.of(best).mapToObj(model.lists(ModelFormat.Section.PASSAGES)::get).toList();
    Sums words = new Sums(typical.stream().mapToInt(entries -> entries.length).sum());
    double total = 0;
    for (int i = 0; i < best.length; i++) {
      float weight =
          (float) Math.pow(passages.get(best[i]) / passages.get(best[0]), Tune.f("fbp", 4));
      total += weight;
      for (int entry : typical.get(i)) {
        words.add(ModelFormat.word(entry), weight * ModelFormat.value(entry) / 255);
      }
    }
    float[] vector = new float[topic.length];
    for (int word : words.best((int) Tune.f("fbw", 80))) {
      float onTopic = VectorUtil.dotProduct(topics.unit(word, vector), topic);
      if (onTopic > 0) {
        add(
            word,
            (float)
                (mass
                    * Math.pow(words.get(word) / (total + Tune.f("fbk", 1)), Tune.f("fbe", 1))
                    * Math.pow(onTopic, Tune.f("fbt", 0.5f))));
      }
    }
  }

  void add(int word, float weight) {
    scores.merge(word, weight, Float::sum);
  }

  float weight(int word) {
    return scores.getOrDefault(word, 0f);
  }

  /** Every word found, the strongest first. */
  IntStream ranked() {
    Top top = new Top(scores.size() + 1);
    scores.forEach(top::offer);
    return IntStream.of(top.drain());
  }
}
