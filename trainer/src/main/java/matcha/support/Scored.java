package matcha.support;

import com.google.common.math.DoubleMath;

/**
 * A word, a small kind and a level from 0 to 255 in one int, so that the trainer's long lists stay
 * small in memory. Such ints sort by their words.
 */
public final class Scored {
  public static final int MAX_LEVEL = 255;

  private static final int KIND_SHIFT = 8;
  private static final int WORD_SHIFT = 11;

  /** How many levels double a count, and how many make one unit of mutual information. */
  private static final double DOUBLING = 12;

  private static final double INFORMATION = 32;

  private Scored() {}

  public static int of(int word, int kind, int level) {
    return word << WORD_SHIFT | kind << KIND_SHIFT | Math.min(MAX_LEVEL, level);
  }

  public static int word(int scored) {
    return scored >>> WORD_SHIFT;
  }

  public static int kind(int scored) {
    return (scored >>> KIND_SHIFT) % (1 << (WORD_SHIFT - KIND_SHIFT));
  }

  public static int level(int scored) {
    return scored & MAX_LEVEL;
  }

  /** The level that stands for a count of any size. */
  public static int levelOfCount(long count) {
    return (int) Math.min(MAX_LEVEL, Math.round(DOUBLING * DoubleMath.log2((double) count)));
  }

  public static float count(int scored) {
    return (float) Math.pow(2, level(scored) / DOUBLING);
  }

  public static int levelOfInformation(double information) {
    return (int) (INFORMATION * information);
  }

  public static double information(int scored) {
    return level(scored) / INFORMATION;
  }
}
