package matcha.vectors;

/**
 * The inner loops. Rows are given by their offsets in flat arrays, and are {@code n} floats long.
 */
public interface Kernels {
  /** Rows are padded to a multiple of this, which is four registers. */
  int STEP = SimdKernels.STEP;

  /** No array may be longer than this. */
  int MAX_FLOATS = (1 << 30) - 1;

  /** The loops on the Vector API. */
  Kernels FAST = new SimdKernels();

  /**
   * Sets {@code out[at + k]} to the dot product of a row and {@code rows[first + k]}, for six k.
   */
  void dot6(float[] a, int aRow, float[] b, int[] rows, int first, int n, float[] out, int at);

  /** Sets a target row to the mean of some source rows. */
  void mean(float[] target, int targetRow, float[] source, int[] rows, int count, int n);

  /** Adds a source row, times a weight, to a target row. */
  void add(float[] target, int targetRow, float[] source, int sourceRow, float weight, int n);

  /**
   * Adds {@code weights[first + k * stride]} times {@code rows[k]} of the source to a target row.
   */
  void gather(
      float[] target,
      int targetRow,
      float[] source,
      int[] rows,
      int count,
      float[] weights,
      int first,
      int stride,
      int n);

  /**
   * Sums {@code weights[at + k * stride]} times {@code rows[first + k]} of the source for six k,
   * and adds that to each of {@code count} target rows.
   */
  void spread6(
      float[] target,
      int[] targetRows,
      int count,
      float[] source,
      int[] rows,
      int first,
      float[] weights,
      int at,
      int stride,
      int n);
}
