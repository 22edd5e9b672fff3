package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import matcha.model.Field;
import matcha.model.IntLists;
import matcha.model.Mix;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordRecord;

/**
 * Relevance feedback from the model's own sample of passages, in place of a first search. It finds
 * the words that good documents would hold.
 */
final class Feedback {
  private static final int PASSAGES = 20;

  /** A word with less of the vote would weigh too little, unless it is very common. */
  private static final float MIN_SHARE = 0.02f;

  /** A long query has more mass to share out, and this much of it is enough. */
  private static final float MIN_MASS = 0.38f;

  /** About the most words that a passage lists. */
  private static final int PASSAGE_WORDS = 30;

  private final ModelView model;
  private final ModelFormat.Section section;
  private final ListSum postings;
  private final Mix topic;

  /** Takes the corpus's passages, or the documents that were clicked for the query's words. */
  Feedback(ModelView model, List<Weighted> query, boolean clicked) {
    section = clicked ? ModelFormat.Section.CLICKED : ModelFormat.Section.PASSAGES;
    this.model = model;
    postings = new ListSum(query.size());
    List<Mix.Part> topics = new ArrayList<>(query.size());
    for (Weighted word : query) {
      WordRecord record = model.record(word.word());
      float rarity = word.weight() * record.idf();
      postings.add(record.list(clicked ? Field.CLICKS : Field.POSTINGS), rarity);
      topics.add(new Mix.Part(record.vector(Field.TOPIC), rarity));
    }
    topic = new Mix(model.model().dimensions(Field.TOPIC), topics);
  }

  /** How far a word is on the query's topic, from 0 to 1. */
  private float onTopic(WordRecord word) {
    // What people clicked is on their topic, whatever the corpus says.
    return section == ModelFormat.Section.CLICKED
        ? 1
        : (float) Math.sqrt(Math.max(0, word.cosine(Field.TOPIC, topic)));
  }

  /** The typical words of the query's best passages, as far as they are on its topic. */
  List<Weighted> words(double mass) {
    List<Weighted> best = postings.best(PASSAGES);
    if (best.isEmpty()) {
      return new ArrayList<>();
    }
    IntLists passages = model.passages(section);
    passages.preload(Weighted.words(best), PASSAGE_WORDS);
    ListSum votes = new ListSum(PASSAGES);
    // Half a vote is always against, so that a lone passage is not trusted whole.
    float total = 0.5f;
    for (Weighted passage : best) {
      float share = passage.weight() / best.get(0).weight();
      // The fourth power leaves little say to a passage that lacks a word of the query.
      float vote = share * share * share * share;
      total += vote;
      votes.add(passages.get(passage.word()), vote / 255);
    }
    float scale = (float) (mass / total);
    List<Weighted> elected = votes.above(Math.min(MIN_SHARE * total, MIN_MASS / scale));
    model.preload(Weighted.words(elected), Field.SYNTAX);
    List<Weighted> words = new ArrayList<>(elected.size());
    for (Weighted voted : elected) {
      WordRecord word = model.record(voted.word());
      // The votes hold the word's IDF already, and the search will apply it again.
      words.add(new Weighted(voted.word(), scale * voted.weight() / word.idf() * onTopic(word)));
    }
    return words;
  }
}
