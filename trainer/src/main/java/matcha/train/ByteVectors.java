package matcha.train;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.stream.IntStream;
import matcha.model.Row;
import matcha.support.InputException;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import org.apache.lucene.util.VectorUtil;

/** A matrix rounded to bytes, which is how it waits to be written. */
final class ByteVectors {
  /**
   * The steps to try for four bits, in units of a vector's root mean square. A finer one would pass
   * {@link Row#MAX_RMS}.
   */
  private static final float[] STEPS = {0.33f, 0.45f};

  private final int dimensions;
  private final byte[][] rows;
  private final float[] lengths;

  ByteVectors(Matrix matrix, Workers workers) throws IOException {
    dimensions = matrix.columns;
    rows = new byte[matrix.rows][dimensions];
    lengths = new float[matrix.rows];
    workers.forEach(matrix.rows, row -> round(matrix, row));
  }

  private void round(Matrix matrix, int row) {
    float[] vector = matrix.row(row);
    lengths[row] = (float) Math.sqrt(matrix.dot(row, row));
    if (!Float.isFinite(lengths[row])) {
      throw new InputException("training diverged; lower --window");
    }
    float largest = Float.MIN_NORMAL;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    for (int i = 0; i < vector.length; i++) {
      rows[row][i] = (byte) Math.round(vector[i] / largest * 127);
    }
  }

  int dimensions() {
    return dimensions;
  }

  float cosine(int a, int b) {
    return cosine(rows[a], rows[b]);
  }

  /** Some rows, one after another, as {@link ModelFormat} holds them. */
  int[] pack(IntStream chosen) {
    return Ints.concat(
        chosen.mapToObj(row -> Row.pack(fourBits(rows[row]), lengths[row])).toArray(int[][]::new));
  }

  /** The closest of a few roundings: fine ones that cut the peaks off, and one that keeps them. */
  private static byte[] fourBits(byte[] row) {
    float rms = (float) Math.sqrt((double) VectorUtil.dotProduct(row, row) / row.length);
    byte[] best = inSteps(row, Math.max(127 / 7f, STEPS[0] * rms));
    float closest = cosine(row, best);
    for (float step : STEPS) {
      byte[] other = inSteps(row, step * rms);
      float closeness = cosine(row, other);
      best = closeness > closest ? other : best;
      closest = Math.max(closest, closeness);
    }
    return best;
  }

  private static byte[] inSteps(byte[] row, float step) {
    byte[] values = new byte[row.length];
    for (int i = 0; i < row.length; i++) {
      values[i] = (byte) Math.max(-8, Math.min(7, Math.round(row[i] / step)));
    }
    return values;
  }

  private static float cosine(byte[] a, byte[] b) {
    float cosine = VectorUtil.cosine(a, b);
    return Float.isNaN(cosine) ? 0 : cosine;
  }
}
