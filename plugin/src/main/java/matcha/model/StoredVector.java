package matcha.model;

import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.VectorUtil;

/** A vector of {@link ModelFormat}, copied from the file. */
public final class StoredVector {
  /** The root mean square of a vector's values is at most this. */
  public static final int MAX_RMS = 4;

  /** The values, the sum of their squares and the length. */
  final byte[] bytes;

  private final int dimensions;
  private final float scale;

  StoredVector(byte[] bytes, int dimensions) {
    this.bytes = bytes;
    this.dimensions = dimensions;
    scale = scale(bytes, longs(dimensions));
  }

  /** How many longs the values take. */
  static int longs(int dimensions) {
    return (dimensions + 15) >> 4;
  }

  /** How many ints a vector takes. */
  public static int ints(int dimensions) {
    return 2 * longs(dimensions) + 1;
  }

  /** The ints of a vector, from its values and the length that it had in training. */
  public static int[] pack(byte[] values, float length) {
    int[] ints = new int[ints(values.length)];
    for (int i = 0; i < values.length; i++) {
      ints[i >> 3] |= (values[i] & 0xF) << (4 * (i & 7));
    }
    ints[ints.length - 1] =
        ((Float.floatToIntBits(length) + 0x8000) & 0xFFFF0000)
            | VectorUtil.dotProduct(values, values);
    return ints;
  }

  /** What scales the values of a vector, at the start of an array, to unit length. */
  static float scale(byte[] bytes, int longs) {
    int square = Short.toUnsignedInt((short) BitUtil.VH_LE_SHORT.get(bytes, 8 * longs));
    return square == 0 ? 0 : 1 / (float) Math.sqrt(square);
  }

  float scale() {
    return scale;
  }

  /** The number of dimensions. */
  public int dimensions() {
    return dimensions;
  }

  /** The Euclidean length that the vector had in training. */
  public float length() {
    return Float.intBitsToFloat((short) BitUtil.VH_LE_SHORT.get(bytes, bytes.length - 2) << 16);
  }

  /** The vector scaled to unit length, or zeros. */
  public float[] unit() {
    float[] unit = new float[dimensions];
    addTo(unit, 1);
    return unit;
  }

  /** Adds the unit vector, times a weight, to the leading dimensions of a sum. */
  public void addTo(float[] sum, float weight) {
    float factor = weight * scale;
    for (int i = 0; i < dimensions; i++) {
      sum[i] += factor * (bytes[i >> 1] << (28 - 4 * (i & 1)) >> 28);
    }
  }
}
