package matcha.baselines;

import cc.mallet.topics.ParallelTopicModel;
import cc.mallet.types.Alphabet;
import cc.mallet.types.FeatureSequence;
import cc.mallet.types.IDSorter;
import cc.mallet.types.Instance;
import cc.mallet.types.InstanceList;
import java.io.IOException;
import java.util.List;
import java.util.TreeSet;
import java.util.logging.Level;
import java.util.stream.IntStream;
import matcha.count.WordStream;
import matcha.model.Top;
import matcha.support.Scored;
import matcha.vectors.Passages;

/** TOPIC's senses (Fadaee, Bisazza and Monz, 2017): the likeliest topic, under MALLET's LDA. */
final class TopicSenses implements SenseChooser {
  private static final int TOPICS = 20;
  private static final int PASSAGES = 15_000;
  private static final int ITERATIONS = 100;

  /** For each word, the logarithm of each topic's share of it. */
  private final float[][] shares;

  private TopicSenses(float[][] shares) {
    this.shares = shares;
  }

  static TopicSenses train(WordStream corpus) throws IOException {
    int size = corpus.vocabulary().size();
    Alphabet alphabet = new Alphabet(IntStream.range(0, size).boxed().toArray());
    InstanceList instances = new InstanceList(alphabet, null);
    List<int[]> passages = Passages.sample(corpus, 1).words();
    for (int i = 0; i < passages.size(); i += 1 + passages.size() / PASSAGES) {
      instances.add(
          new Instance(
              new FeatureSequence(
                  alphabet, IntStream.of(passages.get(i)).map(Scored::word).toArray()),
              null,
              i,
              null));
    }
    ParallelTopicModel.logger.setLevel(Level.OFF);
    ParallelTopicModel lda = new ParallelTopicModel(TOPICS, 1, 0.01);
    lda.setRandomSeed(1);
    lda.setTopicDisplay(0, 0);
    lda.setNumIterations(ITERATIONS);
    lda.addInstances(instances);
    lda.estimate();
    float[][] shares = new float[size][TOPICS];
    List<TreeSet<IDSorter>> byTopic = lda.getSortedWords();
    for (int topic = 0; topic < TOPICS; topic++) {
      for (IDSorter word : byTopic.get(topic)) {
        shares[word.getID()][topic] = (float) Math.log1p(word.getWeight());
      }
    }
    return new TopicSenses(shares);
  }

  @Override
  public int senses() {
    return TOPICS;
  }

  @Override
  public int choose(int word, int[] around, int count, boolean training) {
    float[] scores = shares[word].clone();
    for (int i = 0; i < count; i++) {
      for (int topic = 0; topic < TOPICS; topic++) {
        scores[topic] += shares[around[i]][topic];
      }
    }
    return Top.best(scores, TOPICS);
  }
}
