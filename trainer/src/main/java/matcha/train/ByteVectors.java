package matcha.train;

import java.io.IOException;
import java.util.stream.IntStream;
import matcha.model.ModelFormat;
import matcha.model.Row;
import matcha.support.InputException;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import org.apache.lucene.util.VectorUtil;

/** A matrix rounded to bytes, as the vectors of {@link ModelFormat} hold it. */
final class ByteVectors {
  private final int dimensions;
  private final byte[][] rows;
  private final float[] lengths;
  private final float[] scales;

  ByteVectors(Matrix matrix, Workers workers) throws IOException {
    dimensions = matrix.columns;
    rows = new byte[matrix.rows][dimensions];
    lengths = new float[matrix.rows];
    scales = new float[matrix.rows];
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
    int square = VectorUtil.dotProduct(rows[row], rows[row]);
    scales[row] = square == 0 ? 0 : (float) (1 / Math.sqrt(square));
  }

  int dimensions() {
    return dimensions;
  }

  float cosine(int a, int b) {
    return scales[a] * scales[b] * VectorUtil.dotProduct(rows[a], rows[b]);
  }

  /** Some rows, one after another. */
  int[] pack(IntStream chosen) {
    int[] order = chosen.toArray();
    int width = Row.ints(dimensions);
    int[] packed = new int[order.length * width];
    for (int i = 0, end = width; i < order.length; i++, end += width) {
      ModelFormat.fill(packed, end - width, rows[order[i]]);
      packed[end - 2] = Float.floatToIntBits(scales[order[i]]);
      packed[end - 1] = Float.floatToIntBits(lengths[order[i]]);
    }
    return packed;
  }
}
