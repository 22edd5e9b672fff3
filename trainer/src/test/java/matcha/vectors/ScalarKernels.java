package matcha.vectors;

import java.util.Arrays;

/** The plain loops that the fast ones must agree with. */
public final class ScalarKernels implements Kernels {
  @Override
  public void dot6(
      float[] a, int aRow, float[] b, int[] rows, int first, int n, float[] out, int at) {
    for (int k = 0; k < 6; k++) {
      float sum = 0;
      for (int i = 0; i < n; i++) {
        sum += a[aRow + i] * b[rows[first + k] + i];
      }
      out[at + k] = sum;
    }
  }

  @Override
  public void mean(float[] target, int targetRow, float[] source, int[] rows, int count, int n) {
    Arrays.fill(target, targetRow, targetRow + n, 0);
    gather(target, targetRow, source, rows, count, new float[] {1f / count}, 0, 0, n);
  }

  @Override
  public void add(
      float[] target, int targetRow, float[] source, int sourceRow, float weight, int n) {
    for (int i = 0; i < n; i++) {
      target[targetRow + i] += weight * source[sourceRow + i];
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
      add(target, targetRow, source, rows[k], weights[first + k * stride], n);
    }
  }

  @Override
  public void spread6(
      float[] target,
      int[] targetRows,
      int count,
      float[] source,
      int[] rows,
      int first,
      float[] weights,
      int at,
      int stride,
      int n) {
    float[] sum = new float[n];
    gather(sum, 0, source, Arrays.copyOfRange(rows, first, first + 6), 6, weights, at, stride, n);
    for (int k = 0; k < count; k++) {
      add(target, targetRows[k], sum, 0, 1, n);
    }
  }
}
