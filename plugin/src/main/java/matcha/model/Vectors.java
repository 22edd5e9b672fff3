package matcha.model;

import org.apache.lucene.store.IndexInput;
import org.apache.lucene.util.VectorUtil;

/** The vectors structure of {@link ModelFormat}. */
public final class Vectors {
  private final Bytes bytes;
  private final int size;
  private final byte[] row;
  private final byte[] otherRow;

  Vectors(IndexInput section) {
    bytes = new Bytes(section);
    size = bytes.intAt(0);
    row = new byte[bytes.intAt(4)];
    otherRow = row.clone();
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
    return unit(index, new float[row.length]);
  }

  /** Overwrites an array with a unit vector. */
  public float[] unit(int index, float[] into) {
    float scale = load(index);
    for (int i = 0; i < row.length; i++) {
      into[i] = scale * row[i];
    }
    return into;
  }

  /** Adds a unit vector, times a weight, to the leading dimensions of a sum. */
  public void addTo(float[] sum, int index, float weight) {
    float scale = weight * load(index);
    for (int i = 0; i < row.length; i++) {
      sum[i] += scale * row[i];
    }
  }

  /** The cosine between two of the vectors. */
  public float cosine(int a, int b) {
    float scale = load(a);
    bytes.copy(position(b) + 8, otherRow);
    return scale * bytes.floatAt(position(b) + 4) * VectorUtil.dotProduct(row, otherRow);
  }

  /** The dot product of a unit vector and an array. */
  public float dot(int index, float[] other) {
    return VectorUtil.dotProduct(unit(index), other);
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

  private float load(int index) {
    bytes.copy(position(index) + 8, row);
    return bytes.floatAt(position(index) + 4);
  }

  private long position(int index) {
    return 8 + (8L + row.length) * index;
  }
}
