package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import matcha.model.IntLists;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Probe;
import matcha.model.Vectors;

/**
 * Relevance feedback from the model's own sample of passages, in place of a first search. It finds
 * the words that good documents would hold.
 */
final class Feedback {
  private static final int PASSAGES = 20;

  /** A word with less of the vote would weigh too little, unless it is very common. */
  private static final float MIN_SHARE = 0.015f;

  private final ModelView model;
  private final List<Weighted> query;
  private final Vectors topics;
  private final Probe topic;

  Feedback(ModelView model, List<Weighted> query) {
    this.model = model;
    this.query = new ArrayList<>(query.size());
    topics = model.vectors(ModelFormat.Section.TOPIC);
    float[] sum = new float[topics.dimensions()];
    for (Weighted word : query) {
      float rarity = word.weight() * model.idf(word.word());
      this.query.add(new Weighted(word.word(), rarity));
      topics.addTo(sum, word.word(), rarity);
    }
    topic = new Probe(sum);
  }

  /** How far a word is on the query's topic, from 0 to 1. */
  private float onTopic(int word) {
    return (float) Math.sqrt(Math.max(0, topics.dot(word, topic)));
  }

  /** The typical words of the query's best passages, as far as they are on its topic. */
  List<Weighted> words(double mass) {
    Sums scores = sum(model.lists(ModelFormat.Section.POSTINGS), query);
    List<Weighted> voters = new ArrayList<>(PASSAGES);
    int[] best = scores.best(PASSAGES, 0);
    // One vote is always against, so that a lone passage is not trusted whole.
    float total = 1;
    for (int passage : best) {
      float share = scores.get(passage) / scores.get(best[0]);
      // The fourth power leaves little say to a passage that lacks a word of the query.
      float vote = share * share * share * share;
      total += vote;
      voters.add(new Weighted(passage, vote / 255));
    }
    float scale = (float) (mass / total);
    List<Weighted> words = new ArrayList<>();
    List<Weighted> elected =
        sum(model.lists(ModelFormat.Section.PASSAGES), voters).above(MIN_SHARE * total);

    for (Weighted voted : elected) {
      int word = voted.word();
      // The votes hold the word's IDF already, and the search will apply it again.
      float weight = scale * voted.weight() / model.idf(word);
      words.add(new Weighted(word, weight * onTopic(word)));
    }
    return words;
  }

  /** The weighted sum of some lists of packed entries. */
  private static Sums sum(IntLists lists, List<Weighted> chosen) {
    int entries = 0;
    for (Weighted list : chosen) {
      entries += lists.length(list.word());
    }
    Sums sums = new Sums(entries);
    for (Weighted list : chosen) {
      for (int at = lists.start(list.word()), end = lists.start(list.word() + 1); at < end; at++) {
        int entry = lists.entry(at);
        sums.add(ModelFormat.word(entry), list.weight() * ModelFormat.value(entry));
      }
    }
    return sums;
  }
}
