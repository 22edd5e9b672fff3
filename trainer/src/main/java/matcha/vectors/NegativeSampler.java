package matcha.vectors;

import java.util.SplittableRandom;

/**
 * Stochastic gradient steps of word2vec for one thread. Threads share the matrices without locks.
 *
 * <p>Several examples share their negative samples, so that each row is fetched from memory once
 * and used many times (Ji, Satish, Li and Dubey, 2016).
 */
public final class NegativeSampler {
  /** The most input rows of one example. */
  public static final int MAX_INPUTS = 128;

  private static final int BATCH = 8;
  private static final int SHARED_WORDS = 2;
  private static final int CACHE_LINE = 16;
  private static final int SIGMOID_STEPS = 1024;
  private static final float SIGMOID_RANGE = 8;
  private static final float[] SIGMOID = new float[SIGMOID_STEPS + 1];

  static {
    for (int i = 1; i <= SIGMOID_STEPS; i++) {
      SIGMOID[i] =
          (float) (1 / (1 + Math.exp(SIGMOID_RANGE * (1 - (2.0 * i + 1) / SIGMOID_STEPS))));
    }
  }

  private final Kernels kernels;
  private final HotRows inputRows;
  private final HotRows outputRows;
  private final Matrix input;
  private final Matrix output;
  private final Unigrams unigrams;
  private final SplittableRandom random;
  private final int negatives;
  private final int width;

  /** The first rows hold each example's mean input; the others, errors or copies. */
  private final Matrix scratch;

  private final int[] scratchRows;
  private final int[][] bags = new int[BATCH][MAX_INPUTS + 4];
  private final int[] bagSizes = new int[BATCH];
  private final int[] targets = new int[BATCH];

  /** The negative samples, then the true word. */
  private final int[] outputs;

  private final float[] gradients;
  private final float[] weight = new float[1];
  private final int[] oneRow = new int[1];
  private int waiting;

  @SuppressWarnings(
      "UnusedVariable") // Written so that the loads in touch() are not optimised away.
  private int touched;

  private float rate;

  NegativeSampler(
      Kernels kernels,
      HotRows inputRows,
      HotRows outputRows,
      Unigrams unigrams,
      int negatives,
      SplittableRandom random) {
    this.kernels = kernels;
    this.inputRows = inputRows;
    this.outputRows = outputRows;
    input = inputRows.matrix;
    output = outputRows.matrix;
    this.unigrams = unigrams;
    this.negatives = negatives;
    this.random = random;
    width = input.width;
    scratch = new Matrix(BATCH + negatives + 1, input.columns);
    scratchRows = scratch.offsets();
    outputs = new int[negatives + 1];
    gradients = new float[(negatives + 1) * (MAX_INPUTS + 4)];
  }

  /** Sets the learning rate, which falls to nothing as {@code done} goes from 0 to 1. */
  void setRate(float initial, double done) {
    rate = initial * (float) Math.max(1e-3, 1 - done);
  }

  /** CBOW: the mean of the inputs predicts the target. Examples wait until a batch is full. */
  public void bag(int target, int[] inputs, int count) {
    int[] bag = bags[waiting];
    for (int i = 0; i < count; i++) {
      bag[i] = inputRows.at(inputs[i]);
    }
    bagSizes[waiting] = count;
    targets[waiting] = outputRows.at(target);
    if (++waiting == BATCH) {
      waiting = 0;
      stepBatch();
    }
  }

  private void stepBatch() {
    float[] means = scratch.data;
    drawNegatives();
    for (int b = 0; b < BATCH; b++) {
      touch(output.data, targets[b]);
      touch(input.data, bags[b][bagSizes[b] - 1]);
    }
    for (int b = 0; b < BATCH; b++) {
      scratch.clear(b);
      weight[0] = 1f / bagSizes[b];
      kernels.gather(means, scratchRows[b], input.data, bags[b], bagSizes[b], weight, 0, 0, width);
    }
    for (int k = 0; k < negatives; k++) {
      dots(outputs[k], means, scratchRows, BATCH, k * BATCH);
      for (int b = 0; b < BATCH; b++) {
        gradients[k * BATCH + b] =
            outputs[k] == targets[b] ? 0 : gradient(0, gradients[k * BATCH + b]);
      }
    }
    for (int b = 0; b < BATCH; b++) {
      int own = negatives * BATCH + b;
      int mean = scratchRows[b];
      kernels.dot4(output.data, targets[b], means, mean, mean, mean, mean, width, gradients, own);
      gradients[own] = gradient(1, gradients[own]);
      outputs[negatives] = targets[b];
      scratch.clear(BATCH);
      kernels.gather(
          means,
          scratchRows[BATCH],
          output.data,
          outputs,
          negatives + 1,
          gradients,
          b,
          BATCH,
          width);
      kernels.scatter(input.data, bags[b], bagSizes[b], means, scratchRows[BATCH], width);
      oneRow[0] = mean;
      kernels.gather(output.data, targets[b], means, oneRow, 1, gradients, own, 0, width);
    }
    for (int k = 0; k < negatives; k++) {
      kernels.gather(
          output.data, outputs[k], means, scratchRows, BATCH, gradients, k * BATCH, 1, width);
    }
  }

  /** Skip-gram: each input predicts the target on its own. Not to be mixed with {@link #bag}. */
  public void each(int target, int[] inputs, int count) {
    int[] rows = bags[0];
    int stride = count + 3 & ~3;
    for (int i = 0; i < stride; i++) {
      rows[i] = inputRows.at(inputs[Math.min(i, count - 1)]);
    }
    int targetRow = outputRows.at(target);
    outputs[negatives] = targetRow;
    // The negative samples serve a few words in a row, which saves fetching new ones.
    if (waiting++ % SHARED_WORDS == 0) {
      drawNegatives();
    }
    for (int k = 0; k <= negatives; k++) {
      dots(outputs[k], input.data, rows, count, k * stride);
      int label = k == negatives ? 1 : 0;
      for (int i = k * stride; i < k * stride + count; i++) {
        gradients[i] = label == 0 && outputs[k] == targetRow ? 0 : gradient(label, gradients[i]);
      }
      // The inputs learn from the outputs as they were before this step.
      System.arraycopy(output.data, outputs[k], scratch.data, scratchRows[k], width);
      kernels.gather(
          output.data, outputs[k], input.data, rows, count, gradients, k * stride, 1, width);
    }
    for (int i = 0; i < count; i++) {
      kernels.gather(
          input.data,
          rows[i],
          scratch.data,
          scratchRows,
          negatives + 1,
          gradients,
          i,
          stride,
          width);
    }
  }

  private void drawNegatives() {
    for (int k = 0; k < negatives; k++) {
      outputs[k] = outputRows.at(unigrams.noise(random));
    }
    for (int k = 0; k < negatives; k++) {
      touch(output.data, outputs[k]);
    }
  }

  private void dots(int outputRow, float[] source, int[] rows, int count, int at) {
    for (int i = 0; i < count; i += 4) {
      kernels.dot4(
          output.data,
          outputRow,
          source,
          rows[i],
          rows[i + 1],
          rows[i + 2],
          rows[i + 3],
          width,
          gradients,
          at + i);
    }
  }

  /** Java has no prefetch, but loads that nothing waits for overlap their cache misses. */
  private void touch(float[] data, int row) {
    int sum = 0;
    for (int i = 0; i < width; i += CACHE_LINE) {
      sum += Float.floatToRawIntBits(data[row + i]);
    }
    touched += sum;
  }

  private float gradient(int label, float score) {
    return rate * (label - sigmoid(score));
  }

  static float sigmoid(float score) {
    return SIGMOID[
        Math.max(
            0,
            Math.min(
                SIGMOID_STEPS,
                (int) ((score + SIGMOID_RANGE) * (SIGMOID_STEPS / SIGMOID_RANGE / 2))))];
  }
}
