package matcha.vectors;

import java.io.IOException;
import java.util.stream.IntStream;
import matcha.model.ModelFormat;
import matcha.model.Tune;
import matcha.support.Workers;

/**
 * A latent semantic analysis of passages, by randomised subspace iteration.
 *
 * @param words a vector for each word
 * @param focus for each word, the mean cosine between two passages that hold it
 */
public record Topics(Matrix words, float[] focus) {
  private static final int ITERATIONS = 3;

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

  public static Topics of(Passages passages, int dimensions, long seed, Workers workers)
      throws IOException {
    int[] frequencies = passages.frequencies();
    Matrix basis = new Matrix(frequencies.length, dimensions).randomize(1, seed);
    Sparse byPassage =
        new Sparse(
            passages.words().stream()
                .map(
                    entries ->
                        IntStream.of(entries).map(ModelFormat::word).map(basis::at).toArray())
                .toArray(int[][]::new),
            workers.map(passages.words().size(), passages::weights).toArray(float[][]::new));
    Sparse byWord =
        new Sparse(
            IntStream.of(frequencies).mapToObj(int[]::new).toArray(int[][]::new),
            IntStream.of(frequencies).mapToObj(float[]::new).toArray(float[][]::new));
    int[] filled = new int[frequencies.length];
    for (int passage = 0; passage < passages.words().size(); passage++) {
      int[] entries = passages.words().get(passage);
      for (int i = 0; i < entries.length; i++) {
        int word = ModelFormat.word(entries[i]);
        byWord.offsets[word][filled[word]] = basis.at(passage);
        byWord.weights[word][filled[word]++] = byPassage.weights[passage][i];
      }
    }
    Matrix words = basis;
    for (int iteration = 1; iteration <= ITERATIONS; iteration++) {
      words = byWord.times(byPassage.times(words, workers), workers);
      // The lengths here are squared singular values: -1 leaves an orthonormal basis.
      words =
          words.times(
              Axes.of(words, words.rows)
                  .scaled(iteration < ITERATIONS ? -1 : Tune.f("lsap", -0.75f)),
              workers);
    }
    words.centre();
    Matrix texts = byPassage.times(words, workers);
    texts.centre();
    return new Topics(words, focus(byWord, texts.unitRows()));
  }

  private static float[] focus(Sparse byWord, Matrix passages) {
    float[] focus = new float[byWord.offsets.length];
    Matrix sum = new Matrix(1, passages.columns);
    for (int word = 0; word < focus.length; word++) {
      int n = byWord.offsets[word].length;
      sum.clear(0);
      Kernels.FAST.gather(
          sum.data,
          sum.at(0),
          passages.data,
          byWord.offsets[word],
          n,
          new float[] {1},
          0,
          0,
          sum.width);
      focus[word] = n < 2 ? 0 : Math.max(0, (sum.dot(0, 0) - n) / n / (n - 1));
    }
    return focus;
  }
}
