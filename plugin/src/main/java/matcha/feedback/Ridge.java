package matcha.feedback;

import java.util.List;
import org.apache.lucene.util.VectorUtil;

/** Ridge regression with an intercept and bounds, by coordinate descent. */
final class Ridge {
  private static final int SWEEPS = 20;

  /**
   * One weight to fit.
   *
   * @param values its feature in each row. The fit centres them, in place
   * @param prior what it is drawn towards
   * @param stiffness how hard
   */
  record Column(float[] values, float prior, float stiffness, float least, float most) {}

  private Ridge() {}

  /** The weights under which the columns' sum follows a target best. */
  static float[] fit(List<Column> columns, float[] target) {
    float[] residual = centre(target.clone());
    float[] weights = new float[columns.size()];
    float[] squares = new float[columns.size()];
    for (int i = 0; i < weights.length; i++) {
      float[] values = centre(columns.get(i).values());
      squares[i] = VectorUtil.dotProduct(values, values);
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int i = 0; i < weights.length; i++) {
        Column column = columns.get(i);
        float best =
            (VectorUtil.dotProduct(column.values(), residual)
                    + squares[i] * weights[i]
                    + column.stiffness() * column.prior())
                / (squares[i] + column.stiffness());
        float step = Math.max(column.least(), Math.min(column.most(), best)) - weights[i];
        weights[i] += step;
        for (int row = 0; step != 0 && row < residual.length; row++) {
          residual[row] -= step * column.values()[row];
        }
      }
    }
    return weights;
  }

  private static float[] centre(float[] values) {
    float sum = 0;
    for (float value : values) {
      sum += value;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] -= sum / values.length;
    }
    return values;
  }
}
