package matcha.vectors;

import java.util.stream.IntStream;

/**
 * One thread's own copies of a matrix's first rows, those of the most frequent words.
 *
 * <p>When every thread writes these rows, they spend their time passing cache lines between cores.
 * So each thread trains a copy, and now and then adds its changes to the shared row.
 */
final class HotRows {
  private static final float[] DIFFERENCE = {1, -1};

  final Matrix matrix;
  private final int count;
  private final int first;
  private final int[] copyAndStart = new int[2];

  /**
   * Claims spare rows of the matrix: for each hot row, its copy and its state at the last merge.
   */
  HotRows(Matrix matrix, int rows) {
    this.matrix = matrix;
    count = Math.min(rows, matrix.rows);
    first = matrix.claimSpare(2 * count);
    mergeAll();
  }

  /** How many rows each thread copies. */
  static int count(int threads) {
    return threads == 1 ? 0 : 32_768 / threads;
  }

  /** Where this thread reads and writes a row. It has no branch, which would be a coin toss. */
  int at(int row) {
    return matrix.at(row + ((row - count) >> 31 & first));
  }

  void mergeAll() {
    IntStream.range(0, count).forEach(this::merge);
  }

  /** Adds this thread's changes to the shared row, and takes the others' changes from it. */
  void merge(int row) {
    if (row < count) {
      copyAndStart[0] = at(row);
      copyAndStart[1] = at(row) + count * matrix.width;
      Kernels.FAST.gather(
          matrix.data,
          matrix.at(row),
          matrix.data,
          copyAndStart,
          2,
          DIFFERENCE,
          0,
          1,
          matrix.width);
      System.arraycopy(matrix.data, matrix.at(row), matrix.data, copyAndStart[0], matrix.width);
      System.arraycopy(matrix.data, copyAndStart[0], matrix.data, copyAndStart[1], matrix.width);
    }
  }
}
