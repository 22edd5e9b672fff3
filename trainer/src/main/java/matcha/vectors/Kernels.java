package matcha.vectors;

/**
 * The inner loops. Rows are given by their offsets in flat arrays, and are {@code n} floats long.
 */
public interface Kernels {
  /** Rows are padded to a multiple of this, which is four registers. */
  int STEP = SimdKernels.STEP;

  /** The loops on the Vector API. */
  Kernels FAST = new SimdKernels();

  /** Sets {@code out[at + k]} to the dot product of row {@code a} and each of four rows of b. */
  void dot4(
      float[] a, int aRow, float[] b, int b0, int b1, int b2, int b3, int n, float[] out, int at);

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

  /** Adds a source row to each of several target rows. */
  void scatter(float[] target, int[] rows, int count, float[] source, int sourceRow, int n);
}
