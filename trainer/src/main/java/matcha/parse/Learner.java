package matcha.parse;

import matcha.text.Classifier;
import matcha.text.Features;
import matcha.text.Perceptron;

/** An averaged perceptron in training. It lays weights out as {@link Perceptron} does. */
final class Learner implements Classifier {
  private final int[] weights;

  /** Each update times its step, from which the average follows without visiting every weight. */
  private final long[] timed;

  private final int mask;
  private long step = 1;

  Learner(int bits) {
    weights = new int[1 << bits];
    timed = new long[1 << bits];
    mask = weights.length - 1;
  }

  @Override
  public int score(Features features, int label) {
    int sum = 0;
    for (int i = 0; i < features.size(); i++) {
      sum += weights[features.get(i) + label & mask];
    }
    return sum;
  }

  /** Counts one decision, right or wrong. */
  void tick() {
    step++;
  }

  void update(Features features, int label, int change) {
    for (int i = 0; i < features.size(); i++) {
      int slot = features.get(i) + label & mask;
      weights[slot] += change;
      timed[slot] += change * step;
    }
  }

  /** Counts a decision, and corrects it unless the best good label beats the others by a margin. */
  void learn(Features features, long good, long allowed, int margin) {
    tick();
    if ((allowed & ~good) == 0) {
      return;
    }
    int right = best(features, good);
    int wrong = best(features, allowed & ~good);
    if (score(features, right) <= score(features, wrong) + margin) {
      update(features, right, 1);
      update(features, wrong, -1);
    }
  }

  /** The average weights, scaled to bytes. */
  Perceptron average() {
    double largest = 1e-9;
    for (int i = 0; i < weights.length; i++) {
      largest = Math.max(largest, Math.abs(mean(i)));
    }
    byte[] scaled = new byte[weights.length];
    for (int i = 0; i < weights.length; i++) {
      scaled[i] = (byte) Math.round(127 * mean(i) / largest);
    }
    return new Perceptron(scaled);
  }

  private double mean(int slot) {
    return weights[slot] - (double) timed[slot] / (double) step;
  }
}
