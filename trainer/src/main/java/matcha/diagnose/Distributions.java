package matcha.diagnose;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.support.Report;
import matcha.support.Workers;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Each metric over the pairs of each relation, and over random pairs of the sample.
 *
 * @param values for each relation's label, an ascending array for each metric
 * @param selfPairs how many pairs of a word with itself a synset-by-synset listing would add to the
 *     synonyms
 */
record Distributions(Map<String, double[][]> values, int selfPairs) {
  static final String BASELINE = "baseline";

  /** The size of the baseline, and the most pairs of one relation; more are sampled. */
  static final int MAX_PAIRS = 200_000;

  static Distributions of(Sample sample, long seed, Workers workers) throws IOException {
    Map<Integer, Metric.Point> points = new ConcurrentHashMap<>();
    IntFunction<Metric.Point> point =
        row ->
            points.computeIfAbsent(
                row, key -> Metric.Point.of(sample.vectors().vectors().row(row)));
    Random random = new Random(seed);
    Map<String, List<int[]>> pairs = new LinkedHashMap<>();
    List<String> words = sample.words();
    for (Tie tie : Tie.values()) {
      List<int[]> found =
          words.stream()
              .flatMap(
                  word ->
                      tie.of(sample.wordNet(), word).stream()
                          .map(other -> new int[] {sample.row(word), sample.row(other)}))
              .filter(pair -> pair[1] != ModelFormat.NONE && pair[0] != pair[1])
              .collect(Collectors.toCollection(ArrayList::new));
      Collections.shuffle(found, random);
      if (!found.isEmpty()) {
        pairs.put(tie.label(), found.subList(0, Math.min(MAX_PAIRS, found.size())));
      }
    }
    pairs.put(
        BASELINE,
        Stream.generate(
                () ->
                    random
                        .ints(0, words.size())
                        .distinct()
                        .limit(2)
                        .map(i -> sample.row(words.get(i)))
                        .toArray())
            .limit(Math.min(MAX_PAIRS, (long) words.size() * words.size() / 2))
            .toList());
    Map<String, double[][]> values = new LinkedHashMap<>();
    for (Map.Entry<String, List<int[]>> relation : pairs.entrySet()) {
      values.put(
          relation.getKey(),
          workers
              .map(
                  Metric.values().length,
                  metric ->
                      relation.getValue().stream()
                          .mapToDouble(
                              pair ->
                                  Metric.values()[metric].of(
                                      point.apply(pair[0]), point.apply(pair[1])))
                          .sorted()
                          .toArray())
              .toArray(double[][]::new));
    }
    return new Distributions(
        values, words.stream().mapToInt(word -> sample.wordNet().meanings(word).size()).sum());
  }

  double[] get(String relation, Metric metric) {
    return values.containsKey(relation) ? values.get(relation)[metric.ordinal()] : new double[0];
  }

  /** The cosine AUC of a relation, or NaN if it has no pairs. */
  double cosineAuc(Tie tie) {
    return values.containsKey(tie.label())
        ? Effect.of(get(tie.label(), Metric.COSINE), get(BASELINE, Metric.COSINE)).auc()
        : Double.NaN;
  }

  void addTo(Report report) {
    for (Metric metric : Metric.values()) {
      for (String relation : values.keySet()) {
        double[] sample = get(relation, metric);
        Effect effect = Effect.of(sample, get(BASELINE, metric));
        report.add(
            "relation",
            relation,
            "metric",
            metric.key,
            "pairs",
            sample.length,
            "mean",
            StatUtils.mean(sample),
            "auc",
            effect.auc(),
            "auc_low",
            effect.low(),
            "auc_high",
            effect.high(),
            "p",
            effect.p());
      }
    }
    double[] synonyms = get(Tie.SYNONYM.label(), Metric.COSINE);
    addSynonyms(report, "left out", synonyms);
    addSynonyms(
        report,
        "included",
        DoubleStream.concat(
                DoubleStream.of(synonyms), DoubleStream.generate(() -> 1).limit(selfPairs))
            .toArray());
  }

  private static void addSynonyms(Report report, String selfPairs, double[] cosines) {
    report.addTo(
        "self_pairs",
        "pairs of a word with itself",
        selfPairs,
        "pairs",
        cosines.length,
        "mean cosine",
        StatUtils.mean(cosines),
        "share above 0.95",
        (double) DoubleStream.of(cosines).filter(cosine -> cosine > 0.95).count() / cosines.length);
  }
}
