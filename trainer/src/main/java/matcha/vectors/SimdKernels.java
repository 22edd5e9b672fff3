package matcha.vectors;

import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link Kernels} on the Vector API.
 *
 * <p>Masking an offset with {@link #MAX_FLOATS} changes nothing, but shows the compiler that sums
 * cannot overflow, so it folds them into addresses. The loops call no helper: in methods this large
 * the compiler may decline to inline one, and its vectors are then boxed.
 */
final class SimdKernels implements Kernels {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  static final int STEP = 4 * LANES;

  @Override
  public void dot6(
      float[] a, int aRow, float[] b, int[] rows, int first, int n, float[] out, int at) {
    int b0 = rows[first] & MAX_FLOATS;
    int b1 = rows[first + 1] & MAX_FLOATS;
    int b2 = rows[first + 2] & MAX_FLOATS;
    int b3 = rows[first + 3] & MAX_FLOATS;
    int b4 = rows[first + 4] & MAX_FLOATS;
    int b5 = rows[first + 5] & MAX_FLOATS;
    FloatVector s0 = FloatVector.zero(SPECIES);
    FloatVector s1 = s0;
    FloatVector s2 = s0;
    FloatVector s3 = s0;
    FloatVector s4 = s0;
    FloatVector s5 = s0;
    for (int i = 0; i < (n & MAX_FLOATS); i += LANES) {
      FloatVector x = fromArray(SPECIES, a, (aRow & MAX_FLOATS) + i);
      s0 = x.fma(fromArray(SPECIES, b, b0 + i), s0);
      s1 = x.fma(fromArray(SPECIES, b, b1 + i), s1);
      s2 = x.fma(fromArray(SPECIES, b, b2 + i), s2);
      s3 = x.fma(fromArray(SPECIES, b, b3 + i), s3);
      s4 = x.fma(fromArray(SPECIES, b, b4 + i), s4);
      s5 = x.fma(fromArray(SPECIES, b, b5 + i), s5);
    }
    out[at] = s0.reduceLanes(VectorOperators.ADD);
    out[at + 1] = s1.reduceLanes(VectorOperators.ADD);
    out[at + 2] = s2.reduceLanes(VectorOperators.ADD);
    out[at + 3] = s3.reduceLanes(VectorOperators.ADD);
    out[at + 4] = s4.reduceLanes(VectorOperators.ADD);
    out[at + 5] = s5.reduceLanes(VectorOperators.ADD);
  }

  @Override
  public void mean(float[] target, int targetRow, float[] source, int[] rows, int count, int n) {
    FloatVector share = FloatVector.broadcast(SPECIES, 1f / count);
    for (int i = 0; i < n; i += STEP) {
      int from = (rows[0] + i) & MAX_FLOATS;
      FloatVector s0 = fromArray(SPECIES, source, from);
      FloatVector s1 = fromArray(SPECIES, source, from + LANES);
      FloatVector s2 = fromArray(SPECIES, source, from + 2 * LANES);
      FloatVector s3 = fromArray(SPECIES, source, from + 3 * LANES);
      for (int k = 1; k < count; k++) {
        from = (rows[k] + i) & MAX_FLOATS;
        s0 = s0.add(fromArray(SPECIES, source, from));
        s1 = s1.add(fromArray(SPECIES, source, from + LANES));
        s2 = s2.add(fromArray(SPECIES, source, from + 2 * LANES));
        s3 = s3.add(fromArray(SPECIES, source, from + 3 * LANES));
      }
      int to = (targetRow + i) & MAX_FLOATS;
      s0.mul(share).intoArray(target, to);
      s1.mul(share).intoArray(target, to + LANES);
      s2.mul(share).intoArray(target, to + 2 * LANES);
      s3.mul(share).intoArray(target, to + 3 * LANES);
    }
  }

  @Override
  public void add(
      float[] target, int targetRow, float[] source, int sourceRow, float weight, int n) {
    FloatVector w = FloatVector.broadcast(SPECIES, weight);
    for (int i = 0; i < (n & MAX_FLOATS); i += LANES) {
      int to = (targetRow & MAX_FLOATS) + i;
      FloatVector x = fromArray(SPECIES, source, (sourceRow & MAX_FLOATS) + i);
      w.fma(x, fromArray(SPECIES, target, to)).intoArray(target, to);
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
    for (int i = 0; i < n; i += STEP) {
      int to = (targetRow + i) & MAX_FLOATS;
      FloatVector s0 = fromArray(SPECIES, target, to);
      FloatVector s1 = fromArray(SPECIES, target, to + LANES);
      FloatVector s2 = fromArray(SPECIES, target, to + 2 * LANES);
      FloatVector s3 = fromArray(SPECIES, target, to + 3 * LANES);
      for (int k = 0; k < count; k++) {
        FloatVector weight = FloatVector.broadcast(SPECIES, weights[first + k * stride]);
        int from = (rows[k] + i) & MAX_FLOATS;
        s0 = weight.fma(fromArray(SPECIES, source, from), s0);
        s1 = weight.fma(fromArray(SPECIES, source, from + LANES), s1);
        s2 = weight.fma(fromArray(SPECIES, source, from + 2 * LANES), s2);
        s3 = weight.fma(fromArray(SPECIES, source, from + 3 * LANES), s3);
      }
      s0.intoArray(target, to);
      s1.intoArray(target, to + LANES);
      s2.intoArray(target, to + 2 * LANES);
      s3.intoArray(target, to + 3 * LANES);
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
    FloatVector w0 = FloatVector.broadcast(SPECIES, weights[at]);
    FloatVector w1 = FloatVector.broadcast(SPECIES, weights[at + stride]);
    FloatVector w2 = FloatVector.broadcast(SPECIES, weights[at + 2 * stride]);
    FloatVector w3 = FloatVector.broadcast(SPECIES, weights[at + 3 * stride]);
    FloatVector w4 = FloatVector.broadcast(SPECIES, weights[at + 4 * stride]);
    FloatVector w5 = FloatVector.broadcast(SPECIES, weights[at + 5 * stride]);
    for (int i = 0; i < n; i += STEP) {
      int r0 = (rows[first] + i) & MAX_FLOATS;
      int r1 = (rows[first + 1] + i) & MAX_FLOATS;
      int r2 = (rows[first + 2] + i) & MAX_FLOATS;
      int r3 = (rows[first + 3] + i) & MAX_FLOATS;
      int r4 = (rows[first + 4] + i) & MAX_FLOATS;
      int r5 = (rows[first + 5] + i) & MAX_FLOATS;
      FloatVector x0 = w0.mul(fromArray(SPECIES, source, r0));
      FloatVector x1 = w0.mul(fromArray(SPECIES, source, r0 + LANES));
      FloatVector x2 = w0.mul(fromArray(SPECIES, source, r0 + 2 * LANES));
      FloatVector x3 = w0.mul(fromArray(SPECIES, source, r0 + 3 * LANES));
      x0 = w1.fma(fromArray(SPECIES, source, r1), x0);
      x1 = w1.fma(fromArray(SPECIES, source, r1 + LANES), x1);
      x2 = w1.fma(fromArray(SPECIES, source, r1 + 2 * LANES), x2);
      x3 = w1.fma(fromArray(SPECIES, source, r1 + 3 * LANES), x3);
      x0 = w2.fma(fromArray(SPECIES, source, r2), x0);
      x1 = w2.fma(fromArray(SPECIES, source, r2 + LANES), x1);
      x2 = w2.fma(fromArray(SPECIES, source, r2 + 2 * LANES), x2);
      x3 = w2.fma(fromArray(SPECIES, source, r2 + 3 * LANES), x3);
      x0 = w3.fma(fromArray(SPECIES, source, r3), x0);
      x1 = w3.fma(fromArray(SPECIES, source, r3 + LANES), x1);
      x2 = w3.fma(fromArray(SPECIES, source, r3 + 2 * LANES), x2);
      x3 = w3.fma(fromArray(SPECIES, source, r3 + 3 * LANES), x3);
      x0 = w4.fma(fromArray(SPECIES, source, r4), x0);
      x1 = w4.fma(fromArray(SPECIES, source, r4 + LANES), x1);
      x2 = w4.fma(fromArray(SPECIES, source, r4 + 2 * LANES), x2);
      x3 = w4.fma(fromArray(SPECIES, source, r4 + 3 * LANES), x3);
      x0 = w5.fma(fromArray(SPECIES, source, r5), x0);
      x1 = w5.fma(fromArray(SPECIES, source, r5 + LANES), x1);
      x2 = w5.fma(fromArray(SPECIES, source, r5 + 2 * LANES), x2);
      x3 = w5.fma(fromArray(SPECIES, source, r5 + 3 * LANES), x3);
      for (int k = 0; k < count; k++) {
        int to = (targetRows[k] + i) & MAX_FLOATS;
        fromArray(SPECIES, target, to).add(x0).intoArray(target, to);
        fromArray(SPECIES, target, to + LANES).add(x1).intoArray(target, to + LANES);
        fromArray(SPECIES, target, to + 2 * LANES).add(x2).intoArray(target, to + 2 * LANES);
        fromArray(SPECIES, target, to + 3 * LANES).add(x3).intoArray(target, to + 3 * LANES);
      }
    }
  }
}
