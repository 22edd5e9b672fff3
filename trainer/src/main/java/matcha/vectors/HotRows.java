package matcha.vectors;

import java.util.stream.IntStream;

/**
 * One thread's own copies of a matrix's first rows, those of the most frequent words.
 *
 * <p>When every thread writes these rows, they spend their time passing cache lines between cores.
 * So each thread trains a copy, and adds its changes to the shared row after every few uses.
 */
final class HotRows {
  private static final int USES_BETWEEN_MERGES = 96;
  private static final float[] DIFFERENCE = {1, -1};

  final Matrix matrix;
  private final int first;
  private final byte[] usesLeft;
  private final int[] copyAndStart = new int[2];

  /**
   * Claims spare rows of the matrix: for each hot row, its copy and its state at the last merge.
   */
  HotRows(Matrix matrix, int rows) {
    this.matrix = matrix;
    first = matrix.claimSpare(2 * rows);
    usesLeft = new byte[first < 0 ? 0 : Math.min(rows, matrix.rows)];
  }

  /** How many rows each thread copies. */
  static int count(int threads) {
    return threads == 1 ? 0 : Math.min(4096, 16_384 / threads);
  }

  /** Where this thread reads and writes a row. */
  int at(int row) {
    if (row >= usesLeft.length) {
      return matrix.at(row);
    }
    if (--usesLeft[row] < 0) {
      merge(row);
    }
    return matrix.at(first + 2 * row);
  }

  /** Adds every outstanding change to the shared rows. */
  void flush() {
    IntStream.range(0, usesLeft.length).forEach(this::merge);
  }

  private void merge(int row) {
    copyAndStart[0] = matrix.at(first + 2 * row);
    copyAndStart[1] = copyAndStart[0] + matrix.width;
    Kernels.FAST.gather(
        matrix.data, matrix.at(row), matrix.data, copyAndStart, 2, DIFFERENCE, 0, 1, matrix.width);
    System.arraycopy(matrix.data, matrix.at(row), matrix.data, copyAndStart[0], matrix.width);
    System.arraycopy(matrix.data, copyAndStart[0], matrix.data, copyAndStart[1], matrix.width);
    usesLeft[row] = USES_BETWEEN_MERGES;
  }
}
