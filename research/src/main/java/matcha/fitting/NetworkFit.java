package matcha.fitting;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import matcha.judge.Judge;
import matcha.judge.Network;
import matcha.support.Workers;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.lucene.util.VectorUtil;

/** Fits a small network, as the mean of several that start from different weights. */
final class NetworkFit {
  private static final int NETWORKS = 4;
  private static final double RATE = 0.006;
  private static final double DECAY = 0.1;

  private final Adam units;
  private final Adam outputs;
  private final Adam ownLevel = new Adam(1, 1);

  private NetworkFit(List<Course> courses, int inputs, int size, int steps, long seed) {
    units = new Adam(inputs, size);
    outputs = new Adam(1, size);
    Random random = new Random(seed);
    for (int unit = 1; unit < size; unit++) {
      outputs.weights[0][unit] = unit % 2 == 0 ? 0.3f : -0.3f;
      for (int i = 0; i < inputs; i++) {
        units.weights[i][unit] = (float) (0.05 * random.nextGaussian());
      }
    }
    outputs.weights[0][0] = 1;
    for (int step = 0; step < steps; step++) {
      for (Course course : courses) {
        random
            .ints(course.batch(), 0, course.examples().size())
            .forEach(i -> learn(course, course.examples().get(i)));
      }
      double rate = RATE * (1 - (double) step / steps);
      units.step(rate, DECAY);
      outputs.step(rate, DECAY);
      ownLevel.step(rate, 0);
    }
  }

  /**
   * Fits a network. The examples' signals are standardised in place.
   *
   * @param size the units of each network of the mean
   */
  static Network fit(List<Course> all, int size, int steps, Workers workers) throws IOException {
    List<Course> courses = all.stream().filter(course -> !course.examples().isEmpty()).toList();
    List<float[]> rows =
        courses.stream()
            .flatMap(course -> course.examples().stream())
            .flatMap(example -> Stream.of(example.signals()))
            .toList();
    int inputs = rows.get(0).length;
    float[] means = new float[inputs];
    float[] spreads = new float[inputs];
    spreads[inputs - 1] = 1;
    workers.forEach(
        inputs - 1,
        at -> {
          SummaryStatistics values = new SummaryStatistics();
          rows.forEach(row -> values.addValue(row[at]));
          // A signal that is mostly 0 keeps its zeros, which cost nothing.
          means[at] =
              2L * rows.stream().filter(row -> row[at] == 0).count() > rows.size()
                  ? 0
                  : (float) values.getMean();
          // A signal that is nearly always 0 must not be blown up, and one that never varies gets
          // no weight.
          double range = values.getMax() - values.getMin();
          spreads[at] =
              range == 0
                  ? Float.POSITIVE_INFINITY
                  : (float) Math.max(values.getStandardDeviation(), range / 6);
        });
    for (float[] row : rows) {
      for (int at = 0; at < inputs; at++) {
        row[at] = (row[at] - means[at]) / spreads[at];
      }
    }
    return mean(
        workers.map(NETWORKS, seed -> new NetworkFit(courses, inputs, size, steps, seed)),
        size,
        means,
        spreads);
  }

  private void learn(Course course, Course.Example example) {
    int count = example.wanted().length;
    boolean apart = course.aim() == Course.Aim.OWN_LEVEL;
    float[][] active = new float[count][];
    float[] scores = new float[count];
    for (int row = 0; row < count; row++) {
      active[row] = Network.units(units.weights, example.signals()[row]);
      scores[row] =
          VectorUtil.dotProduct(active[row], outputs.weights[0])
              + (apart ? ownLevel.weights[0][0] : 0);
    }
    float[] errors = errors(course.aim(), scores, example.wanted());
    for (int row = 0; row < count; row++) {
      float error = course.weight() * errors[row];
      ownLevel.gradient[0][0] += apart ? error : 0;
      outputs.add(0, active[row], error);
      float[] slopes = new float[active[row].length];
      for (int unit = 0; unit < slopes.length; unit++) {
        slopes[unit] = unit == 0 || active[row][unit] > 0 ? error * outputs.weights[0][unit] : 0;
      }
      float[] signals = example.signals()[row];
      for (int input = 0; input < signals.length; input++) {
        if (signals[input] != 0) {
          units.add(input, slopes, signals[input]);
        }
      }
    }
  }

  /** The slope of the cross-entropy at each score. */
  private static float[] errors(Course.Aim aim, float[] scores, float[] wanted) {
    boolean compared = aim == Course.Aim.ORDER || aim == Course.Aim.CHOICE;
    float[] errors = Judge.softmax(scores.clone());
    float[] target = wanted.clone();
    float total = Float.MIN_NORMAL;
    for (int i = 0; i < scores.length; i++) {
      target[i] *= aim == Course.Aim.CHOICE ? errors[i] : 1;
      total += target[i];
    }
    for (int i = 0; i < scores.length; i++) {
      errors[i] = compared ? errors[i] - target[i] / total : Judge.chance(scores[i]) - target[i];
    }
    return errors;
  }

  /** One network that gives the mean of several's scores, from signals as they come. */
  private static Network mean(List<NetworkFit> networks, int size, float[] means, float[] spreads) {
    float[] outputs = new float[1 + networks.size() * (size - 1)];
    float[][] units = new float[means.length][outputs.length];
    int next = 1;
    for (NetworkFit network : networks) {
      for (int unit = 0; unit < size; unit++) {
        int into = unit == 0 ? 0 : next++;
        float output = network.outputs.weights[0][unit] / networks.size();
        outputs[into] = unit == 0 ? 1 : output;
        for (int i = 0; i < means.length; i++) {
          float weight = network.units.weights[i][unit] / spreads[i] * (unit == 0 ? output : 1);
          units[i][into] += weight;
          units[means.length - 1][into] -= weight * means[i];
        }
      }
    }
    return new Network(units, outputs);
  }
}
