package matcha.train;

import java.io.IOException;
import matcha.support.InputException;
import matcha.vectors.Matrix;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.VectorUtil;

/** A matrix rounded to bytes, as the vectors structure of {@link ModelFormat} holds it. */
final class ByteVectors {
  private final int dimensions;
  private final byte[][] rows;
  private final float[] lengths;
  private final float[] scales;

  ByteVectors(Matrix matrix) {
    dimensions = matrix.columns;
    rows = new byte[matrix.rows][dimensions];
    lengths = new float[matrix.rows];
    scales = new float[matrix.rows];
    for (int row = 0; row < matrix.rows; row++) {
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
      int square = VectorUtil.dotProduct(rows[row], rows[row]);
      scales[row] = square == 0 ? 0 : (float) (1 / Math.sqrt(square));
    }
  }

  float cosine(int a, int b) {
    return scales[a] * scales[b] * VectorUtil.dotProduct(rows[a], rows[b]);
  }

  /** Writes the rows in some order. */
  void write(DataOutput out, int[] order) throws IOException {
    out.writeInt(order.length);
    out.writeInt(dimensions);
    for (int row : order) {
      out.writeInt(Float.floatToIntBits(lengths[row]));
      out.writeInt(Float.floatToIntBits(scales[row]));
      out.writeBytes(rows[row], dimensions);
    }
  }
}
