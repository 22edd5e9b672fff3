package matcha.vectors;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.support.Progress;
import matcha.support.Scored;
import matcha.support.Workers;
import me.tongfei.progressbar.ProgressBar;

/** A latent semantic analysis of passages, by randomised subspace iteration. */
public final class Topics {
  private static final int DIMENSIONS = 128;
  private static final int ITERATIONS = 3;

  private Topics() {}

  /** A sparse matrix: each row's columns, as offsets into a dense matrix, and their weights. */
  private record Sparse(int[][] offsets, float[][] weights) {
    Matrix times(Matrix dense, Workers workers) throws IOException {
      Matrix product = new Matrix(offsets.length, dense.columns);
      workers.forEach(
          offsets.length,
          row ->
              Kernels.FAST.gather(
                  product.data,
                  product.at(row),
                  dense.data,
                  offsets[row],
                  offsets[row].length,
                  weights[row],
                  0,
                  1,
                  dense.width));
      return product;
    }
  }

  /** A centred vector for each word. */
  public static Matrix of(Passages passages, long seed, Workers workers, Progress progress)
      throws IOException {
    int[] frequencies = passages.frequencies();
    Matrix words = new Matrix(frequencies.length, DIMENSIONS).randomize(1, seed);
    Matrix layout = new Matrix(0, DIMENSIONS);
    Sparse byPassage =
        new Sparse(
            passages.words().stream()
                .map(entries -> IntStream.of(entries).map(Scored::word).map(layout::at).toArray())
                .toArray(int[][]::new),
            workers.map(passages.words().size(), passages::weights).toArray(float[][]::new));
    Sparse byWord =
        new Sparse(
            passages.holders(),
            IntStream.of(frequencies).mapToObj(float[]::new).toArray(float[][]::new));
    Stream.of(byWord.offsets)
        .forEach(holders -> Arrays.setAll(holders, i -> layout.at(holders[i])));
    int[] filled = new int[frequencies.length];
    for (int passage = 0; passage < passages.words().size(); passage++) {
      int[] entries = passages.words().get(passage);
      for (int i = 0; i < entries.length; i++) {
        byWord.weights[Scored.word(entries[i])][filled[Scored.word(entries[i])]++] =
            byPassage.weights[passage][i];
      }
    }
    try (ProgressBar bar = progress.stage("Topics", ITERATIONS, "rounds")) {
      for (int iteration = 1; iteration <= ITERATIONS; iteration++) {
        words = byWord.times(byPassage.times(words, workers), workers);
        // The lengths here are squared singular values: a power of -1 leaves an orthonormal basis,
        // and -0.75 leaves each axis scaled by the square root of its singular value.
        words =
            words.times(
                Axes.of(words, words.rows).scaled(iteration < ITERATIONS ? -1 : -0.75f), workers);
        bar.step();
      }
    }
    words.centre();
    return words.times(Axes.randomRotation(DIMENSIONS, 0, seed), workers);
  }
}
