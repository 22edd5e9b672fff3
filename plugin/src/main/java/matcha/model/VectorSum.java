package matcha.model;

import java.util.List;
import org.apache.lucene.util.VectorUtil;

/** The direction of a weighted sum of unit vectors, made ready for many cosines. */
public final class VectorSum {
  /** The unit vector is rounded to whole multiples of one over this. */
  private static final int STEPS = 4096;

  private final float[] unit;

  /** Its even and its odd dimensions, to meet the halves of a stored vector's bytes. */
  private final short[] even;

  private final short[] odd;

  /** A unit vector and its weight. It may lack the last dimensions. */
  public record Part(StoredVector row, float weight) {}

  /** Sums some parts, or none. */
  public VectorSum(int dimensions, List<Part> parts) {
    this(sum(dimensions, parts));
  }

  private VectorSum(float[] vector) {
    unit = Vectors.normalize(vector);
    even = new short[8 * StoredVector.longs(unit.length)];
    odd = new short[even.length];
    for (int i = 0; i < unit.length; i++) {
      (i % 2 == 0 ? even : odd)[i / 2] = (short) (STEPS * unit[i]);
    }
  }

  private static float[] sum(int dimensions, List<Part> parts) {
    float[] sum = new float[dimensions];
    parts.forEach(part -> part.row().addTo(sum, part.weight()));
    return sum;
  }

  /** The direction of one stored vector. */
  public static VectorSum of(StoredVector row) {
    return new VectorSum(row.unit());
  }

  /** The direction of a vector, which is scaled in place. */
  public static VectorSum of(float[] vector) {
    return new VectorSum(vector);
  }

  /** The cosine with a stored vector of the same dimensions, at the start of an array. */
  float cosine(byte[] row) {
    int sum = 0;
    for (int i = 0; i < even.length; i++) {
      sum += even[i] * (row[i] << 28 >> 28) + odd[i] * (row[i] >> 4);
    }
    return sum * StoredVector.scale(row, even.length / 8) / STEPS;
  }

  /** The cosine with another sum of the same dimensions. */
  public float cosine(VectorSum other) {
    return VectorUtil.dotProduct(unit, other.unit);
  }

  /** The direction, as a unit vector or zeros. */
  public float[] unit() {
    return unit;
  }
}
