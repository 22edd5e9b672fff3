package matcha.diagnose;

import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How far a sample lies above a baseline.
 *
 * @param auc the chance that a value of the sample exceeds one of the baseline, ties counting half
 * @param low the lower end of its 95% interval, by DeLong's variance
 * @param p the two-sided p-value of the Mann-Whitney test, by the normal approximation
 */
record Effect(double auc, double low, double high, double p) {
  /** Compares two ascending arrays, neither empty. */
  static Effect of(double[] sample, double[] baseline) {
    double[] above = placements(sample, baseline);
    double auc = StatUtils.mean(above);
    double margin =
        1.96
            * Math.sqrt(
                StatUtils.variance(above) / sample.length
                    + StatUtils.variance(placements(baseline, sample)) / baseline.length);
    double z =
        (auc - 0.5)
            / Math.sqrt(
                (sample.length + baseline.length + 1.0) / 12 / sample.length / baseline.length);
    return new Effect(
        auc,
        Math.max(0, auc - margin),
        Math.min(1, auc + margin),
        Erf.erfc(Math.abs(z) / Math.sqrt(2)));
  }

  /** For each value, the share of the others that lie below it. */
  private static double[] placements(double[] values, double[] others) {
    double[] shares = new double[values.length];
    for (int i = 0, below = 0, upTo = 0; i < values.length; i++) {
      while (below < others.length && others[below] < values[i]) {
        below++;
      }
      while (upTo < others.length && others[upTo] <= values[i]) {
        upTo++;
      }
      shares[i] = (below + upTo) / 2.0 / others.length;
    }
    return shares;
  }
}
