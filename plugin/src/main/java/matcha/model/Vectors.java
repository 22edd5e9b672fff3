package matcha.model;

import org.apache.lucene.util.VectorUtil;

/** Arithmetic on plain vectors. */
public final class Vectors {
  private Vectors() {}

  /** Scales an array to unit length, unless it is all zeros. */
  public static float[] normalize(float[] vector) {
    float square = VectorUtil.dotProduct(vector, vector);
    float scale = square > 0 ? (float) (1 / Math.sqrt(square)) : 0;
    for (int i = 0; i < vector.length; i++) {
      vector[i] *= scale;
    }
    return vector;
  }
}
