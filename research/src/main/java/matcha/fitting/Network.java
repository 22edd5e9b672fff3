package matcha.fitting;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import matcha.judge.Judge;
import org.apache.lucene.util.VectorUtil;

/** One small network in training, on standardised signals. The judge is the mean of several. */
final class Network {
  static final int UNITS = 32;
  private static final int STEPS = 6000;
  private static final double RATE = 0.006;
  private static final double DECAY = 0.1;

  /** How many lessons of each source a step learns from, and what each counts for. */
  private static final Map<Lesson.Source, Integer> BATCH =
      Map.of(
          Lesson.Source.QUERIES,
          32,
          Lesson.Source.SLIPS,
          16,
          Lesson.Source.BENCHMARK,
          8,
          Lesson.Source.WORDNET,
          4);

  private static final Map<Lesson.Source, Float> WEIGHT =
      Map.of(
          Lesson.Source.QUERIES,
          1f,
          Lesson.Source.SLIPS,
          1f,
          Lesson.Source.BENCHMARK,
          3f,
          Lesson.Source.WORDNET,
          0.1f);

  /** A lesson's candidates: the signals of each, and its votes. */
  record Rows(float[][] signals, int[] votes) {}

  final Adam units = new Adam(Judge.INPUTS, UNITS);
  final Adam outputs = new Adam(1, UNITS);

  /**
   * WordNet's labels are of another kind, and get a level of their own that the judge does not
   * keep.
   */
  private final Adam wordNetLevel = new Adam(1, 1);

  Network(Map<Lesson.Source, List<Rows>> lessons, long seed) {
    Random random = new Random(seed);
    for (int unit = 1; unit < UNITS; unit++) {
      outputs.weights[0][unit] = unit % 2 == 0 ? 0.3f : -0.3f;
      for (int i = 0; i < Judge.INPUTS; i++) {
        units.weights[i][unit] = (float) (0.05 * random.nextGaussian());
      }
    }
    outputs.weights[0][0] = 1;
    for (int step = 0; step < STEPS; step++) {
      lessons.forEach(
          (source, rows) ->
              random
                  .ints(BATCH.getOrDefault(source, 0), 0, rows.size())
                  .forEach(i -> learn(source, rows.get(i))));
      double rate = RATE * (1 - (double) step / STEPS);
      units.step(rate, DECAY);
      outputs.step(rate, DECAY);
      wordNetLevel.step(rate, 0);
    }
  }

  private void learn(Lesson.Source source, Rows rows) {
    int count = rows.votes().length;
    float[][] active = new float[count][];
    float[] scores = new float[count];
    for (int row = 0; row < count; row++) {
      active[row] = Judge.units(units.weights, rows.signals()[row]);
      scores[row] =
          VectorUtil.dotProduct(active[row], outputs.weights[0])
              + (source == Lesson.Source.WORDNET ? wordNetLevel.weights[0][0] : 0);
    }
    float total = IntStream.of(rows.votes()).sum();
    float[] shares = Judge.softmax(scores.clone());
    for (int row = 0; row < count; row++) {
      float error =
          WEIGHT.getOrDefault(source, 0f)
              * (source == Lesson.Source.BENCHMARK
                  ? shares[row] - rows.votes()[row] / total
                  : Judge.chance(scores[row]) - (float) rows.votes()[row] / Lesson.YES);
      wordNetLevel.gradient[0][0] += source == Lesson.Source.WORDNET ? error : 0;
      outputs.add(0, active[row], error);
      float[] slopes = new float[UNITS];
      for (int unit = 0; unit < UNITS; unit++) {
        slopes[unit] = unit == 0 || active[row][unit] > 0 ? error * outputs.weights[0][unit] : 0;
      }
      for (int input = 0; input < Judge.INPUTS; input++) {
        if (rows.signals()[row][input] != 0) {
          units.add(input, slopes, rows.signals()[row][input]);
        }
      }
    }
  }
}
