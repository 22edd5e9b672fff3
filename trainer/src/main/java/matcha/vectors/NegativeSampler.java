package matcha.vectors;

import java.util.Arrays;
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

  /** The kernels take rows in sixes: the examples of a batch, or a word and five negatives. */
  static final int BATCH = 6;

  /** Unused rows on both sides of a batch, so that prefetching does not reach another thread's. */
  private static final int MARGIN = 8;

  /** How many spare rows of the output matrix a sampler claims. */
  static final int SPARE_ROWS = BATCH + 2 * MARGIN;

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
  private final float[] input;
  private final float[] output;
  private final Unigrams unigrams;
  private final SplittableRandom random;
  private final int negatives;
  private final int width;
  private final int batchesBetweenMerges;

  /** Each example's mean input. The rows lie in the output matrix, where they are aligned. */
  private final int[] means = new int[BATCH];

  private final int[][] bags = new int[BATCH][MAX_INPUTS];
  private final int[] bagSizes = new int[BATCH];
  private final int[] targets = new int[BATCH];

  /** The true word, then the negative samples, then padding up to a multiple of six. */
  private final int[] outputs;

  /** For each example, a value for each of the outputs. */
  private final float[] gradients;

  private final int[] oneRow = new int[1];
  private final int[] noise;
  private int drawn;
  private int waiting;
  private long batches;

  private float rate;

  NegativeSampler(
      Kernels kernels,
      HotRows inputRows,
      HotRows outputRows,
      Unigrams unigrams,
      int negatives,
      int batchesBetweenMerges,
      SplittableRandom random) {
    this.kernels = kernels;
    this.inputRows = inputRows;
    this.outputRows = outputRows;
    input = inputRows.matrix.data;
    output = outputRows.matrix.data;
    this.unigrams = unigrams;
    this.negatives = negatives;
    this.random = random;
    this.batchesBetweenMerges = batchesBetweenMerges;
    width = inputRows.matrix.width;
    int first = outputRows.matrix.claimSpare(SPARE_ROWS) + MARGIN;
    Arrays.setAll(means, b -> outputRows.matrix.at(first + b));
    outputs = new int[(negatives / BATCH + 1) * BATCH];
    Arrays.fill(outputs, means[0]);
    gradients = new float[BATCH * outputs.length];
    noise = new int[64 * negatives];
    drawn = noise.length;
  }

  /** Sets the learning rate, which falls to nothing as {@code done} goes from 0 to 1. */
  void setRate(float initial, double done) {
    rate = initial * (float) Math.max(1e-3, 1 - done);
  }

  /** CBOW: the mean of the inputs predicts the target. Examples wait until a batch is full. */
  public void bag(int target, int[] inputs, int count) {
    queue(target, inputs, 0, count);
  }

  /** Skip-gram: each input predicts the target on its own. */
  public void each(int target, int[] inputs, int count) {
    for (int i = 0; i < count; i++) {
      queue(target, inputs, i, 1);
    }
  }

  private void queue(int target, int[] inputs, int from, int count) {
    int[] bag = bags[waiting];
    for (int i = 0; i < count; i++) {
      bag[i] = inputRows.at(inputs[from + i]);
    }
    bagSizes[waiting] = count;
    targets[waiting] = outputRows.at(target);
    if (++waiting == BATCH) {
      waiting = 0;
      drawNegatives();
      forward();
      backward();
      // A row is thus merged about as often as it is used.
      if (++batches % batchesBetweenMerges == 0) {
        inputRows.merge(inputs[from + random.nextInt(count)]);
        outputRows.merge(random.nextBoolean() ? target : noise[drawn - 1]);
      }
    }
  }

  /** Draws many at once, so that their cache misses overlap. */
  private void drawNegatives() {
    if (drawn == noise.length) {
      for (int i = 0; i < noise.length; i++) {
        noise[i] = unigrams.noise(random);
      }
      drawn = 0;
    }
    for (int k = 1; k <= negatives; k++) {
      outputs[k] = outputRows.at(noise[drawn++]);
    }
  }

  private void forward() {
    for (int b = 0; b < BATCH; b++) {
      kernels.mean(output, means[b], input, bags[b], bagSizes[b], width);
      outputs[0] = targets[b];
      for (int k = 0; k < outputs.length; k += BATCH) {
        kernels.dot6(
            output, means[b], output, outputs, k, width, gradients, b * outputs.length + k);
      }
    }
    for (int b = 0, at = 0; b < BATCH; b++) {
      gradients[at] = rate * (1 - sigmoid(gradients[at]));
      at++;
      for (int k = 1; k < outputs.length; k++, at++) {
        gradients[at] =
            k > negatives || outputs[k] == targets[b] ? 0 : -rate * sigmoid(gradients[at]);
      }
    }
  }

  private void backward() {
    int stride = outputs.length;
    for (int b = 0; b < BATCH; b++) {
      outputs[0] = targets[b];
      for (int k = 0; k < stride; k += BATCH) {
        kernels.spread6(
            input, bags[b], bagSizes[b], output, outputs, k, gradients, b * stride + k, 1, width);
      }
      kernels.add(output, targets[b], output, means[b], gradients[b * stride], width);
    }
    for (int k = 1; k <= negatives; k++) {
      oneRow[0] = outputs[k];
      kernels.spread6(output, oneRow, 1, output, means, 0, gradients, k, stride, width);
    }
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
