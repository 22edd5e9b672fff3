package matcha.vectors;

import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.model.ModelFormat;

/** The word frequencies that word2vec samples by. */
public final class Unigrams {
  private static final int TABLE_BITS = 20;
  private static final int FREQUENT = 100;

  private final int[] noise = new int[1 << TABLE_BITS];
  private final float[] kept;
  private final int frequent;

  /**
   * Prepares both distributions.
   *
   * @param counts each word's count; 0 keeps a word out of training
   * @param sample the frequency above which words are thinned out
   */
  public Unigrams(long[] counts, double sample) {
    double threshold = sample * (double) LongStream.of(counts).sum();
    double mass = LongStream.of(counts).mapToDouble(count -> Math.pow((double) count, 0.75)).sum();
    kept = new float[counts.length];
    frequent = (int) LongStream.of(counts).filter(count -> count >= FREQUENT).count();
    double cumulative = 0;
    for (int word = 0, slot = 0; word < counts.length; word++) {
      double count = (double) counts[word];
      kept[word] =
          count == 0
              ? 0
              : (float) Math.min(1, (Math.sqrt(count / threshold) + 1) * threshold / count);
      cumulative += Math.pow(count, 0.75) / mass;
      while (slot < noise.length && slot + 0.5 < cumulative * noise.length) {
        noise[slot++] = word;
      }
    }
  }

  /** The frequencies of the words that pass a test. */
  public static Unigrams of(Vocabulary vocabulary, Predicate<Word> trained, double sample) {
    return new Unigrams(
        IntStream.range(0, vocabulary.size())
            .mapToObj(vocabulary::get)
            .mapToLong(word -> trained.test(word) ? word.count : 0)
            .toArray(),
        sample);
  }

  /** How many words are seen often. */
  int frequent() {
    return frequent;
  }

  /** A negative example. */
  int noise(SplittableRandom random) {
    return noise[random.nextInt() >>> (32 - TABLE_BITS)];
  }

  /** The share of a word's occurrences that training keeps. */
  public float kept(int word) {
    return word == ModelFormat.NONE ? 0 : kept[word];
  }

  public boolean keep(int word, SplittableRandom random) {
    float share = kept(word);
    return share == 1 || random.nextFloat() < share;
  }
}
