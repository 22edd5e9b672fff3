package matcha.text;

/** A linear model over hashed features. */
public interface Classifier {
  /** The score of one label; only the order of scores has meaning. */
  int score(Features features, int label);

  /** The best of the labels whose bits are set in {@code allowed}; the lowest wins a tie. */
  default int best(Features features, long allowed) {
    int best = Long.numberOfTrailingZeros(allowed);
    if (Long.bitCount(allowed) == 1) {
      return best;
    }
    int bestScore = Integer.MIN_VALUE;
    for (long rest = allowed; rest != 0; rest &= rest - 1) {
      int label = Long.numberOfTrailingZeros(rest);
      int score = score(features, label);
      if (score > bestScore) {
        bestScore = score;
        best = label;
      }
    }
    return best;
  }
}
