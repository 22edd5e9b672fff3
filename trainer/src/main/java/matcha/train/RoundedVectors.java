package matcha.train;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.stream.IntStream;
import matcha.model.StoredVector;
import matcha.model.Vectors;
import matcha.support.InputException;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import org.apache.lucene.util.VectorUtil;

/** A matrix rounded to four bits, as the vectors of {@link ModelFormat} hold it. */
final class RoundedVectors {
  /**
   * The steps to try, in units of a vector's root mean square. The first bounds that of the result.
   */
  private static final float[] STEPS = {0.33f, 0.45f};

  private final int dimensions;
  private final byte[][] rows;
  private final float[] lengths;

  RoundedVectors(Matrix matrix, Workers workers) throws IOException {
    dimensions = matrix.columns;
    rows = new byte[matrix.rows][];
    lengths = new float[matrix.rows];
    workers.forEach(
        matrix.rows,
        row -> {
          lengths[row] = (float) Math.sqrt(matrix.dot(row, row));
          if (!Float.isFinite(lengths[row])) {
            throw new InputException("training diverged; lower --window");
          }
          rows[row] = round(Vectors.normalize(matrix.row(row)));
        });
  }

  /** The closest of a few roundings: one that keeps the peaks, and finer ones that cut them off. */
  private static byte[] round(float[] unit) {
    float rms = (float) (1 / Math.sqrt(unit.length));
    float peak = 0;
    for (float value : unit) {
      peak = Math.max(peak, Math.abs(value));
    }
    byte[] best = inSteps(unit, Math.max(peak / 7, STEPS[0] * rms));
    float closest = cosine(unit, best);
    for (float step : STEPS) {
      byte[] other = inSteps(unit, step * rms);
      float closeness = cosine(unit, other);
      best = closeness > closest ? other : best;
      closest = Math.max(closest, closeness);
    }
    return best;
  }

  private static byte[] inSteps(float[] vector, float step) {
    byte[] values = new byte[vector.length];
    for (int i = 0; i < vector.length; i++) {
      values[i] = (byte) Math.max(-8, Math.min(7, Math.round(vector[i] / step)));
    }
    return values;
  }

  private static float cosine(float[] unit, byte[] values) {
    float dot = 0;
    for (int i = 0; i < unit.length; i++) {
      dot += unit[i] * values[i];
    }
    return dot / norm(values);
  }

  /** For a row of zeros, any divisor will do. */
  private static float norm(byte[] values) {
    return (float) Math.sqrt(Math.max(1, VectorUtil.dotProduct(values, values)));
  }

  /** The ints of one vector. */
  static int[] pack(float[] unit, float length) {
    return StoredVector.pack(round(unit), length);
  }

  int dimensions() {
    return dimensions;
  }

  /** Some rows, one after another. */
  int[] pack(IntStream chosen) {
    return Ints.concat(
        chosen.mapToObj(row -> StoredVector.pack(rows[row], lengths[row])).toArray(int[][]::new));
  }
}
