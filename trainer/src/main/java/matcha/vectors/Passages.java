package matcha.vectors;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import matcha.count.WordCursor;
import matcha.count.WordStream;
import matcha.model.Vectors;
import matcha.support.Scored;

/**
 * A sample of the corpus as bags of words: a passage is a document, or a stretch of a long one.
 *
 * @param words for each passage, ascending {@link Scored} entries of a content word and its count
 * @param frequencies for each word, the number of passages that hold it
 */
public record Passages(List<int[]> words, int[] frequencies) {
  private static final int PASSAGE_WORDS = 200;

  /** The sample is thinned to about this many content words, and this many passages. */
  private static final double MAX_WORDS = 24e6;

  private static final double MAX_PASSAGES = 400_000;

  public static Passages sample(WordStream corpus, long seed) throws IOException {
    double share =
        Math.min(
            MAX_WORDS / (0.55 * (double) corpus.tokens()),
            MAX_PASSAGES / (double) corpus.documents());
    List<int[]> passages = Collections.synchronizedList(new ArrayList<>());
    AtomicLong seeds = new AtomicLong(seed);
    corpus.scan(
        "Passages",
        () ->
            new WordStream.Visitor() {
              private final IntArrayList passage = new IntArrayList();
              private final SplittableRandom random = new SplittableRandom(seeds.incrementAndGet());

              @Override
              public void visit(WordCursor sentence) throws IOException {
                if (sentence.startsDocument || passage.size() > PASSAGE_WORDS) {
                  endBlock();
                }
                sentence.forEachContent((word, from, to) -> passage.add(word));
              }

              @Override
              public void endBlock() {
                if (passage.size() > 1 && random.nextDouble() < share) {
                  passages.add(bag(passage.toArray()));
                }
                passage.elementsCount = 0;
              }
            });
    return of(passages, corpus.vocabulary().size());
  }

  /** Counts the passages that hold each of so many words. */
  public static Passages of(List<int[]> passages, int words) {
    int[] frequencies = new int[words];
    passages.forEach(
        passage -> IntStream.of(passage).forEach(entry -> frequencies[Scored.word(entry)]++));
    return new Passages(List.copyOf(passages), frequencies);
  }

  /** Ascending {@link Scored} entries of some words and their counts. It sorts the array. */
  public static int[] bag(int[] words) {
    Arrays.sort(words);
    int size = 0;
    for (int from = 0, to = 1; to <= words.length; to++) {
      if (to == words.length || words[to] != words[from]) {
        words[size++] = Scored.of(words[from], 0, to - from);
        from = to;
      }
    }
    return Arrays.copyOf(words, size);
  }

  /** For each word, the ascending passages that hold it. */
  public int[][] holders() {
    int[][] holders = IntStream.of(frequencies).mapToObj(int[]::new).toArray(int[][]::new);
    int[] filled = new int[frequencies.length];
    for (int passage = 0; passage < words.size(); passage++) {
      for (int entry : words.get(passage)) {
        holders[Scored.word(entry)][filled[Scored.word(entry)]++] = passage;
      }
    }
    return holders;
  }

  private float idf(int word) {
    return (float) Math.log((words.size() + 1.0) / (frequencies[word] + 0.5));
  }

  /** A passage's log-tf·idf weights, scaled to unit length. */
  public float[] weights(int passage) {
    int[] entries = words.get(passage);
    float[] weights = new float[entries.length];
    for (int i = 0; i < entries.length; i++) {
      weights[i] = (1 + (float) Math.log(Scored.level(entries[i]))) * idf(Scored.word(entries[i]));
    }
    return Vectors.normalize(weights);
  }

  /** How often a bag holds a word that it holds. */
  public static int count(int[] bag, int word) {
    // No entry has a count of 0, so the search ends just before the word's.
    return Scored.level(bag[-Arrays.binarySearch(bag, Scored.of(word, 0, 0)) - 1]);
  }
}
