package matcha.benchmark;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import matcha.support.Report;
import org.apache.commons.lang3.function.FailableConsumer;
import org.apache.commons.math3.stat.StatUtils;

/** Times work, and notes it beside its peer's. */
record Figures(Report report) {
  /** Adds a row. The last column is above 1 where Matcha is the faster. */
  void compare(String work, String unit, double ours, String peer, double theirs) {
    double ratio = unit.endsWith("/s") ? ours / theirs : theirs / ours;
    report.add(
        "work",
        work,
        "unit",
        unit,
        "matcha",
        ours,
        "peer",
        peer,
        "peer's",
        theirs,
        "times as fast",
        ratio);
  }

  void comparePercentiles(String work, double[] ours, String peer, double[] theirs) {
    for (int percentile : new int[] {50, 99}) {
      compare(
          work + ", p" + percentile,
          "ms",
          StatUtils.percentile(ours, percentile),
          peer,
          StatUtils.percentile(theirs, percentile));
    }
  }

  /** Adds a row for work that has no peer. */
  void note(String work, String unit, double value) {
    report.addTo("without a peer", "work", work, "unit", unit, "matcha", value);
  }

  static double seconds(Callable<?> work) throws Exception {
    long start = System.nanoTime();
    work.call();
    return (System.nanoTime() - start) / 1e9;
  }

  /**
   * Milliseconds for each method on each of the last texts. The methods take turns, and the texts
   * before those only warm up.
   */
  static double[][] millis(
      List<String> texts, int last, List<FailableConsumer<String, Exception>> methods)
      throws Exception {
    double[][] millis = new double[methods.size()][texts.size()];
    for (int i = 0; i < texts.size(); i++) {
      for (int turn = 0; turn < methods.size(); turn++) {
        int method = (i + turn) % methods.size();
        long start = System.nanoTime();
        methods.get(method).accept(texts.get(i));
        millis[method][i] = (System.nanoTime() - start) / 1e6;
      }
    }
    return Stream.of(millis)
        .map(all -> Arrays.copyOfRange(all, all.length - last, all.length))
        .toArray(double[][]::new);
  }
}
