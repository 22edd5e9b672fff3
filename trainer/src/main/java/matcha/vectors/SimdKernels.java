package matcha.vectors;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link Kernels} on the Vector API, four registers at a time. */
final class SimdKernels implements Kernels {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();
  static final int STEP = 4 * LANES;

  private static FloatVector load(float[] array, int at) {
    return FloatVector.fromArray(SPECIES, array, at);
  }

  @Override
  public void dot4(
      float[] a, int aRow, float[] b, int b0, int b1, int b2, int b3, int n, float[] out, int at) {
    FloatVector s0 = FloatVector.zero(SPECIES);
    FloatVector s1 = s0;
    FloatVector s2 = s0;
    FloatVector s3 = s0;
    for (int i = 0; i < n; i += LANES) {
      FloatVector x = load(a, aRow + i);
      s0 = x.fma(load(b, b0 + i), s0);
      s1 = x.fma(load(b, b1 + i), s1);
      s2 = x.fma(load(b, b2 + i), s2);
      s3 = x.fma(load(b, b3 + i), s3);
    }
    out[at] = s0.reduceLanes(VectorOperators.ADD);
    out[at + 1] = s1.reduceLanes(VectorOperators.ADD);
    out[at + 2] = s2.reduceLanes(VectorOperators.ADD);
    out[at + 3] = s3.reduceLanes(VectorOperators.ADD);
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
      int to = targetRow + i;
      FloatVector s0 = load(target, to);
      FloatVector s1 = load(target, to + LANES);
      FloatVector s2 = load(target, to + 2 * LANES);
      FloatVector s3 = load(target, to + 3 * LANES);
      for (int k = 0; k < count; k++) {
        FloatVector weight = FloatVector.broadcast(SPECIES, weights[first + k * stride]);
        int from = rows[k] + i;
        s0 = weight.fma(load(source, from), s0);
        s1 = weight.fma(load(source, from + LANES), s1);
        s2 = weight.fma(load(source, from + 2 * LANES), s2);
        s3 = weight.fma(load(source, from + 3 * LANES), s3);
      }
      s0.intoArray(target, to);
      s1.intoArray(target, to + LANES);
      s2.intoArray(target, to + 2 * LANES);
      s3.intoArray(target, to + 3 * LANES);
    }
  }

  @Override
  public void scatter(float[] target, int[] rows, int count, float[] source, int sourceRow, int n) {
    for (int i = 0; i < n; i += STEP) {
      FloatVector x0 = load(source, sourceRow + i);
      FloatVector x1 = load(source, sourceRow + i + LANES);
      FloatVector x2 = load(source, sourceRow + i + 2 * LANES);
      FloatVector x3 = load(source, sourceRow + i + 3 * LANES);
      for (int k = 0; k < count; k++) {
        int to = rows[k] + i;
        load(target, to).add(x0).intoArray(target, to);
        load(target, to + LANES).add(x1).intoArray(target, to + LANES);
        load(target, to + 2 * LANES).add(x2).intoArray(target, to + 2 * LANES);
        load(target, to + 3 * LANES).add(x3).intoArray(target, to + 3 * LANES);
      }
    }
  }
}
