package matcha.diagnose;

import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;
import org.apache.lucene.util.VectorUtil;

/** The paper's nine measures of a pair of vectors, at their true lengths. */
enum Metric {
  COSINE(
      "cosine",
      "Cosine",
      (a, b) ->
          a.l2() * b.l2() == 0
              ? 0
              : VectorUtil.dotProduct(a.values(), b.values()) / a.l2() / b.l2()),
  KL(
      "kl",
      "KL divergence",
      (a, b) -> sum(a, i -> a.shares()[i] * (a.logShares()[i] - b.logShares()[i]))),
  /** A measure of one word: the second of the pair. */
  ENTROPY("entropy", "Entropy", (a, b) -> -sum(b, i -> b.shares()[i] * b.logShares()[i])),
  L1("l1", "Difference of L1 norms", (a, b) -> Math.abs(a.l1() - b.l1())),
  L2("l2", "Difference of L2 norms", (a, b) -> Math.abs(a.l2() - b.l2())),
  LINF("linf", "Difference of L∞ norms", (a, b) -> Math.abs(a.largest() - b.largest())),
  MANHATTAN(
      "manhattan",
      "Manhattan distance",
      (a, b) -> sum(a, i -> Math.abs(a.values()[i] - b.values()[i]))),
  EUCLIDEAN(
      "euclidean",
      "Euclidean distance",
      (a, b) -> Math.sqrt(VectorUtil.squareDistance(a.values(), b.values()))),
  CHEBYSHEV(
      "chebyshev",
      "Chebyshev distance",
      (a, b) ->
          IntStream.range(0, a.values().length)
              .mapToDouble(i -> Math.abs(a.values()[i] - b.values()[i]))
              .max()
              .orElse(0));

  final String key;
  final String title;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a lambda without state.
  private final ToDoubleBiFunction<Point, Point> measure;

  /**
   * A vector with what the metrics need of it.
   *
   * @param shares its sigmoid, scaled to sum 1
   */
  record Point(
      float[] values, double[] shares, double[] logShares, double l1, double l2, double largest) {
    static Point of(float[] values) {
      double[] wide = IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
      double[] shares =
          MathArrays.normalizeArray(
              DoubleStream.of(wide)
                  .map(value -> 1 / (1 + Math.exp(Math.min(50, -value))))
                  .toArray(),
              1);
      RealVector vector = new ArrayRealVector(wide, false);
      return new Point(
          values,
          shares,
          DoubleStream.of(shares).map(Math::log).toArray(),
          vector.getL1Norm(),
          vector.getNorm(),
          vector.getLInfNorm());
    }
  }

  Metric(String key, String title, ToDoubleBiFunction<Point, Point> measure) {
    this.key = key;
    this.title = title;
    this.measure = measure;
  }

  double of(Point a, Point b) {
    return measure.applyAsDouble(a, b);
  }

  private static double sum(Point point, IntToDoubleFunction term) {
    double sum = 0;
    for (int i = 0; i < point.values().length; i++) {
      sum += term.applyAsDouble(i);
    }
    return sum;
  }
}
