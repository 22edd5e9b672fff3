package matcha.vectors;

/**
 * How to train window vectors.
 *
 * @param sample the frequency above which words are thinned out
 */
public record VectorOptions(
    Algorithm algorithm,
    int dimensions,
    int window,
    int epochs,
    int negatives,
    double sample,
    long seed) {
  /** What predicts a word. */
  public enum Algorithm {
    CBOW(0.05f, 10),
    SKIPGRAM(0.025f, 20);

    /** The first learning rate, as in the original word2vec. */
    public final float rate;

    /**
     * All threads together do about this many batches between two merges of one thread's {@link
     * HotRows}. A skip-gram batch changes fewer rows, and by less.
     */
    private final int unmergedBatches;

    Algorithm(float rate, int unmergedBatches) {
      this.rate = rate;
      this.unmergedBatches = unmergedBatches;
    }

    int batchesBetweenMerges(int threads) {
      return Math.max(1, unmergedBatches / threads);
    }
  }

  public VectorOptions withDimensions(int count) {
    return new VectorOptions(algorithm, count, window, epochs, negatives, sample, seed);
  }

  public VectorOptions withEpochs(int count) {
    return new VectorOptions(algorithm, dimensions, window, count, negatives, sample, seed);
  }

  public VectorOptions withAlgorithm(Algorithm other) {
    return new VectorOptions(other, dimensions, window, epochs, negatives, sample, seed);
  }

  /** Settings that suit a corpus's size: a small one needs skip-gram and many epochs. */
  public static VectorOptions suiting(long tokens, long seed) {
    boolean large = tokens >= 30_000_000;
    int epochs =
        (int)
            Math.max(
                tokens < 200_000_000 ? 7 : 3,
                Math.min(40, Math.round(20 / Math.pow((double) tokens / 1e6, 0.3))));
    return new VectorOptions(
        large ? Algorithm.CBOW : Algorithm.SKIPGRAM,
        tokens < 3_000_000 ? 128 : 192,
        5,
        epochs,
        5,
        tokens < 3_000_000 ? 3e-4f : 1e-4,
        seed);
  }
}
