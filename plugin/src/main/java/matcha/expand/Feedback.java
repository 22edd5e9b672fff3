package matcha.expand;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import matcha.model.IntLists;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Vectors;

/**
 * Relevance feedback from the model's own sample of passages, in place of a first search. It finds
 * the words that good documents would hold.
 */
final class Feedback {
  private static final int PASSAGES = 20;

  /** A passage's vote is this power of its score, relative to the best. */
  private static final int SHARPNESS = 4;

  private static final int WORDS = 60;

  private Feedback() {}

  /**
   * Adds the typical words of a query's best passages to some weights, as far as they are on its
   * topic.
   */
  static void addWords(
      ModelView model, Map<Integer, Float> query, double mass, Map<Integer, Float> weights) {
    IntLists postings = model.lists(ModelFormat.Section.POSTINGS);
    Vectors topics = model.vectors(ModelFormat.Section.TOPIC);
    float[] topic = new float[topics.dimensions()];
    Sums scores =
        new Sums(
            query.keySet().stream()
                .mapToInt(word -> postings.start(word + 1) - postings.start(word))
                .sum());
    query.forEach(
        (word, weight) -> {
          float rarity = weight * model.idf(word);
          topics.addTo(topic, word, rarity);
          for (int entry : postings.get(word)) {
            scores.add(ModelFormat.word(entry), rarity * ModelFormat.value(entry));
          }
        });
    Vectors.normalize(topic);

    int[] best = scores.best(PASSAGES);
    List<int[]> typical =
        IntStream.of(best).mapToObj(model.lists(ModelFormat.Section.PASSAGES)::get).toList();
    Sums votes = new Sums(typical.stream().mapToInt(entries -> entries.length).sum());
    // One vote is always against, so that a lone passage is not trusted whole.
    double voters = 1;
    for (int i = 0; i < best.length; i++) {
      float vote = (float) Math.pow(scores.get(best[i]) / scores.get(best[0]), SHARPNESS);
      voters += vote;
      for (int entry : typical.get(i)) {
        votes.add(ModelFormat.word(entry), vote * ModelFormat.value(entry) / 255);
      }
    }

    for (int word : votes.best(WORDS)) {
      float onTopic = topics.dot(word, topic);
      // The votes hold the word's IDF already, and the search will apply it again.
      if (onTopic > 0) {
        weights.merge(
            word,
            (float) (mass * votes.get(word) / voters * Math.sqrt(onTopic) / model.idf(word)),
            Float::sum);
      }
    }
  }
}
