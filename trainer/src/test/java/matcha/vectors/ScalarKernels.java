package matcha.vectors;

/** The plain loops that the fast ones must agree with. */
public final class ScalarKernels implements Kernels {
  @Override
  public void dot4(
      float[] a, int aRow, float[] b, int b0, int b1, int b2, int b3, int n, float[] out, int at) {
    int[] rows = {b0, b1, b2, b3};
    for (int k = 0; k < rows.length; k++) {
      float sum = 0;
      for (int i = 0; i < n; i++) {
        sum += a[aRow + i] * b[rows[k] + i];
      }
      out[at + k] = sum;
    }
  }

  @Override
  public void gather(
      float[] target,
      int targetRow,
      float[] source,
      int[] rows,
      int count,
      float[] weights,
      int first,
      int stride,
      int n) {
    for (int k = 0; k < count; k++) {
      for (int i = 0; i < n; i++) {
        target[targetRow + i] += weights[first + k * stride] * source[rows[k] + i];
      }
    }
  }

  @Override
  public void scatter(float[] target, int[] rows, int count, float[] source, int sourceRow, int n) {
    for (int k = 0; k < count; k++) {
      for (int i = 0; i < n; i++) {
        target[rows[k] + i] += source[sourceRow + i];
      }
    }
  }
}
