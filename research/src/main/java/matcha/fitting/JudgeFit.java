package matcha.fitting;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.judge.Judge;
import matcha.judge.Signal;
import matcha.rank.Ranker;
import matcha.support.Workers;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** Fits a judge: first its choice of senses, and then its network on the signals that follow. */
public final class JudgeFit {
  /** The chance that a substitute needs. docs/substitution.md shows what others would give. */
  private static final float THRESHOLD = 0.5f;

  private static final int NETWORKS = 2;

  private JudgeFit() {}

  public static Judge fit(List<Lesson> lessons, Workers workers) throws IOException {
    Judge blank = Judge.read("");
    Judge chooser =
        new Judge(THRESHOLD, SenseFit.fit(lessons, blank), blank.weights(), blank.outputs());
    Map<Lesson.Source, List<Network.Rows>> rows = new EnumMap<>(Lesson.Source.class);
    List<Network.Rows> weighed = workers.map(lessons.size(), i -> rows(lessons.get(i), chooser));
    IntStream.range(0, lessons.size())
        .forEach(
            i ->
                rows.computeIfAbsent(lessons.get(i).source(), key -> new ArrayList<>())
                    .add(weighed.get(i)));
    List<float[]> all =
        rows.values().stream()
            .flatMap(List::stream)
            .flatMap(some -> Stream.of(some.signals()))
            .toList();
    float[] means = new float[Judge.INPUTS];
    float[] spreads = new float[Judge.INPUTS];
    Arrays.fill(spreads, 1);
    for (Signal signal : Signal.ALL) {
      int at = signal.ordinal();
      SummaryStatistics values = new SummaryStatistics();
      all.forEach(row -> values.addValue(row[at]));
      // A signal that is mostly 0 keeps its zeros, which cost nothing.
      means[at] =
          2L * all.stream().filter(row -> row[at] == 0).count() > all.size()
              ? 0
              : (float) values.getMean();
      // A signal that is nearly always 0 must not be blown up.
      spreads[at] =
          (float)
              Math.max(
                  values.getStandardDeviation(),
                  Math.max(1e-3, (values.getMax() - values.getMin()) / 6));
      all.forEach(row -> row[at] = (row[at] - means[at]) / spreads[at]);
    }
    return mean(workers.map(NETWORKS, seed -> new Network(rows, seed)), chooser, means, spreads);
  }

  private static Network.Rows rows(Lesson lesson, Judge chooser) {
    Ranker ranker = new Ranker(lesson.model().model().view(), lesson.context(), chooser);
    return new Network.Rows(
        lesson.votes().keySet().stream()
            .map(word -> ranker.evidence(word).signals())
            .toArray(float[][]::new),
        Ints.toArray(lesson.votes().values()));
  }

  /** One judge that gives the mean of several networks' scores, from signals as they come. */
  private static Judge mean(List<Network> networks, Judge chooser, float[] means, float[] spreads) {
    float[] outputs = new float[1 + networks.size() * (Network.UNITS - 1)];
    float[][] units = new float[Judge.INPUTS][outputs.length];
    int next = 1;
    for (Network network : networks) {
      for (int unit = 0; unit < Network.UNITS; unit++) {
        int into = unit == 0 ? 0 : next++;
        float output = network.outputs.weights[0][unit] / networks.size();
        outputs[into] = unit == 0 ? 1 : output;
        for (int i = 0; i < Judge.INPUTS; i++) {
          float weight = network.units.weights[i][unit] / spreads[i] * (unit == 0 ? output : 1);
          units[i][into] += weight;
          units[Judge.INPUTS - 1][into] -= weight * means[i];
        }
      }
    }
    return new Judge(THRESHOLD, chooser.senses(), units, outputs);
  }
}
