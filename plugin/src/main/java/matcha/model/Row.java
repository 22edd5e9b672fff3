package matcha.model;

import org.apache.lucene.util.BitUtil;

/** A vector of {@link ModelFormat}, copied from the file. */
public final class Row {
  /** The values, the scale and the length. */
  final byte[] bytes;

  private final int dimensions;

  Row(byte[] bytes, int dimensions) {
    this.bytes = bytes;
    this.dimensions = dimensions;
  }

  /** How many bytes the values take, with their padding. */
  static int width(int dimensions) {
    return dimensions + 7 & -8;
  }

  /** How many ints a vector takes. */
  public static int ints(int dimensions) {
    return width(dimensions) / 4 + 2;
  }

  /** The number of dimensions. */
  public int dimensions() {
    return dimensions;
  }

  /** The Euclidean length that the vector had in training. */
  public float length() {
    return (float) BitUtil.VH_LE_FLOAT.get(bytes, bytes.length - 4);
  }

  float scale() {
    return (float) BitUtil.VH_LE_FLOAT.get(bytes, bytes.length - 8);
  }

  /** The vector scaled to unit length, or zeros. */
  public float[] unit() {
    float[] unit = new float[dimensions];
    addTo(unit, 1);
    return unit;
  }

  /** Adds the unit vector, times a weight, to the leading dimensions of a sum. */
  public void addTo(float[] sum, float weight) {
    float factor = weight * scale();
    for (int i = 0; i < dimensions; i++) {
      sum[i] += factor * bytes[i];
    }
  }
}
