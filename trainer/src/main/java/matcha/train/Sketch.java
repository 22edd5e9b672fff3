package matcha.train;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.model.Top;
import matcha.vectors.Passages;

/**
 * A small index of the sampled passages' most typical words. It lets a query find the words that
 * its best documents would hold, without a first search.
 */
record Sketch(int[][] postings, int[][] passages) {
  private static final int MAX_POSTINGS = 200;
  private static final int MAX_PASSAGE_WORDS = 30;
  private static final int MAX_ENTRIES = 3_000_000;
  private static final float K1 = 1.2f;
  private static final float B = 0.75f;

  static Sketch of(Passages sample, IntPredicate offered) {
    List<int[]> bags = sample.words();
    int perPassage =
        Math.max(1, Math.min(MAX_PASSAGE_WORDS, MAX_ENTRIES / Math.max(1, bags.size())));
    int perWord = MAX_POSTINGS;
    while (perWord > 8 && total(sample.frequencies(), perWord) > MAX_ENTRIES) {
      perWord = perWord * 9 / 10;
    }
    int limit = perWord;
    Top[] best =
        IntStream.of(sample.frequencies())
            .mapToObj(frequency -> new Top(Math.max(1, Math.min(frequency, limit))))
            .toArray(Top[]::new);

    double meanLength = bags.stream().mapToInt(Sketch::length).average().orElse(1);
    int[][] passages = new int[bags.size()][];
    for (int passage = 0; passage < passages.length; passage++) {
      int[] bag = bags.get(passage);
      float[] weights = sample.weights(passage);
      float norm = (float) (K1 * (1 - B + B * length(bag) / meanLength));
      Top typical = new Top(perPassage);
      for (int i = 0; i < bag.length; i++) {
        int word = ModelFormat.word(bag[i]);
        float saturation = ModelFormat.value(bag[i]) / (ModelFormat.value(bag[i]) + norm);
        best[word].offer(ModelFormat.pack(passage, 0, Math.round(255 * saturation)), saturation);
        if (offered.test(word)) {
          typical.offer(ModelFormat.pack(word, 0, Math.round(255 * weights[i])), weights[i]);
        }
      }
      passages[passage] = typical.drain();
    }
    return new Sketch(Stream.of(best).map(Top::drain).toArray(int[][]::new), passages);
  }

  private static long total(int[] frequencies, int limit) {
    return IntStream.of(frequencies).mapToLong(frequency -> Math.min(frequency, limit)).sum();
  }

  private static int length(int[] bag) {
    return IntStream.of(bag).map(ModelFormat::value).sum();
  }
}
