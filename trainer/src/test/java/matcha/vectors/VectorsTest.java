package matcha.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import matcha.support.Progress;
import matcha.support.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VectorsTest {
  private static final int WORDS = 40;
  private static final Workers ONE = new Workers(1);

  /** Trains on two groups of words that never meet. */
  private static Matrix train(Kernels kernels, VectorOptions.Algorithm algorithm, int hotRows) {
    Word2Vec vectors =
        Word2Vec.untrained(
            WORDS, WORDS, new VectorOptions(algorithm, 50, 5, 1, 5, 1, 7), new Workers(2));
    List<HotRows> rows =
        List.of(new HotRows(vectors.input(), hotRows), new HotRows(vectors.output(), hotRows));
    NegativeSampler sampler =
        new NegativeSampler(
            kernels,
            rows.get(0),
            rows.get(1),
            new Unigrams(LongStream.generate(() -> 100).limit(WORDS).toArray(), 1),
            5,
            algorithm.batchesBetweenMerges(2),
            new SplittableRandom(1));
    sampler.setRate(algorithm.rate, 0);
    Random random = new Random(1);
    for (int step = 0; step < 4000; step++) {
      int group = step % 2;
      int[] words =
          random.ints(2 + random.nextInt(9), 0, WORDS / 2).map(word -> 2 * word + group).toArray();
      Windows.Example example =
          algorithm == VectorOptions.Algorithm.CBOW ? sampler::bag : sampler::each;
      example.learn(words[words.length - 1], words, words.length - 1);
    }
    rows.forEach(HotRows::mergeAll);
    return vectors.input().copy();
  }

  @ParameterizedTest
  @EnumSource(VectorOptions.Algorithm.class)
  void theFastPathsTrainAsThePlainOneDoes(VectorOptions.Algorithm algorithm) {
    Matrix plain = train(new ScalarKernels(), algorithm, 0);
    assertThat(train(Kernels.FAST, algorithm, 0).data).containsExactly(plain.data, within(5e-3f));
    assertThat(train(Kernels.FAST, algorithm, WORDS / 2).data)
        .containsExactly(plain.data, within(5e-3f));
    Matrix unit = plain.unitRows();
    assertThat(unit.dot(0, 2)).isGreaterThan(unit.dot(0, 1) + 0.5f);
  }

  /** Each thread's changes add up, so a row that is merged too seldom overshoots. */
  @Test
  void aRowInAnyPlaceOfItsBagsGrowsAlikeOnManyThreads() {
    assertThat(lengthOfLastInput(8)).isCloseTo(lengthOfLastInput(1), withinPercentage(30));
  }

  private static double lengthOfLastInput(int threads) {
    Word2Vec vectors =
        Word2Vec.untrained(
            WORDS,
            WORDS,
            new VectorOptions(VectorOptions.Algorithm.CBOW, 32, 5, 1, 5, 1, 7),
            new Workers(8));
    Unigrams unigrams = new Unigrams(LongStream.generate(() -> 100).limit(WORDS).toArray(), 1);
    List<HotRows> copies = new ArrayList<>();
    List<NegativeSampler> samplers = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      copies.add(new HotRows(vectors.input(), WORDS));
      samplers.add(
          new NegativeSampler(
              Kernels.FAST,
              copies.get(thread),
              new HotRows(vectors.output(), WORDS),
              unigrams,
              5,
              VectorOptions.Algorithm.CBOW.batchesBetweenMerges(threads),
              new SplittableRandom(thread)));
      samplers.get(thread).setRate(0.02f, 0);
    }
    Random random = new Random(1);
    for (int step = 0; step < 200_000; step++) {
      int group = random.nextInt(4);
      samplers
          .get(step % threads)
          .bag(
              4 * random.nextInt(WORDS / 4) + group,
              new int[] {4 + random.nextInt(WORDS - 4), group},
              2);
    }
    copies.forEach(HotRows::mergeAll);
    return Math.sqrt(vectors.input().dot(0, 0));
  }

  @Test
  void clusteredSearchFindsWhatExactSearchDoes() throws IOException {
    Matrix centres = new Matrix(300, 32).randomize(1, 1);
    Matrix points = new Matrix(20_000, 32).randomize(0.7f, 2);
    for (int row = 0; row < points.rows; row++) {
      points.add(row, centres, row % centres.rows);
    }
    Matrix unit = points.unitRows();
    int[][] fast =
        Nearest.among(
            unit,
            IntStream.range(0, unit.rows).toArray(),
            10,
            Workers.allCores(),
            Progress.silent());
    int[][] exact = Nearest.exactly(unit, IntStream.range(0, 200).toArray(), 10, ONE);
    assertThat(exact[0][0])
        .isEqualTo(
            IntStream.range(1, unit.rows)
                .boxed()
                .max(Comparator.comparingDouble(row -> unit.dot(0, row)))
                .orElseThrow());
    assertThat(
            IntStream.range(0, 200)
                .mapToLong(
                    row ->
                        IntStream.concat(IntStream.of(exact[row]), IntStream.of(fast[row]))
                                .distinct()
                                .count()
                            - 10)
                .sum())
        .isLessThan(40);
  }

  @Test
  void rotationKeepsDotProducts() throws IOException {
    Matrix matrix = new Matrix(100, 20).randomize(1, 3);
    Matrix rotated = new Word2Vec(matrix, matrix).rotated(6, 1, ONE).input();
    assertThat(rotated.row(3)).isNotEqualTo(matrix.row(3));
    assertThat(rotated.dot(3, 9)).isCloseTo(matrix.dot(3, 9), within(1e-4f));
  }
}
