package matcha.model;

import org.apache.lucene.util.VectorUtil;

/** The vectors structure of {@link ModelFormat}. */
public final class Vectors {

  private final Bytes bytes;
  private final int size;

  private final byte[] row;

  /** The same row, which may end in bytes that are not its own; a probe has zeros there. */
  private final int[] packed;

  private int loaded = ModelFormat.NONE;
  private float scale;

  Vectors(Bytes bytes) {
    this.bytes = bytes;
    size = bytes.intAt(0);
    row = new byte[bytes.intAt(4)];
    packed = new int[Probe.ints(row.length)];
  }

  /** The number of vectors. */
  public int size() {
    return size;
  }

  /** The length of each array. */
  public int dimensions() {
    return row.length;
  }

  /** The Euclidean length that a vector had in training. */
  public float length(int index) {
    return bytes.floatAt(position(index));
  }

  /** A vector scaled to unit length, or zeros. */
  public float[] unit(int index) {
    float[] unit = new float[row.length];
    addTo(unit, index, 1);
    return unit;
  }

  /** Adds a unit vector, times a weight, to the leading dimensions of a sum. */
  public void addTo(float[] sum, int index, float weight) {
    bytes.copy(position(index) + 8, row);
    float factor = weight * bytes.floatAt(position(index) + 4);
    for (int i = 0; i < row.length; i++) {
      sum[i] += factor * row[i];
    }
  }

  /** The cosine between two of the vectors. */
  public float cosine(int a, int b) {
    return VectorUtil.dotProduct(unit(a), unit(b));
  }

  /** The cosine between one of the vectors and a probe. */
  public float dot(int index, Probe probe) {
    if (index != loaded) {
      loaded = index;
      scale = bytes.floatAt(position(index) + 4);
      bytes.copy(position(index) + 8, packed);
    }
    return scale * probe.dot(packed);
  }

  /** Scales an array to unit length, unless it is all zeros. */
  public static float[] normalize(float[] vector) {
    float square = VectorUtil.dotProduct(vector, vector);
    float scale = square > 0 ? (float) (1 / Math.sqrt(square)) : 0;
    for (int i = 0; i < vector.length; i++) {
      vector[i] *= scale;
    }
    return vector;
  }

  private long position(int index) {
    return 8 + (8L + row.length) * index;
  }
}
