package matcha.fitting;

/** Kingma and Ba's optimiser with weight decay, for one table of weights. */
final class Adam {
  final float[][] weights;
  final float[][] gradient;
  private final float[][] mean;
  private final float[][] square;
  private int steps;

  Adam(int rows, int columns) {
    weights = new float[rows][columns];
    gradient = new float[rows][columns];
    mean = new float[rows][columns];
    square = new float[rows][columns];
  }

  /** Adds a multiple of a vector to one row of the gradient. */
  void add(int row, float[] vector, float factor) {
    float[] sum = gradient[row];
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * vector[i];
    }
  }

  /** Takes one step, and clears the gradient. */
  void step(double rate, double decay) {
    steps++;
    double size = rate * Math.sqrt(1 - Math.pow(0.99, steps)) / (1 - Math.pow(0.9, steps));
    for (int row = 0; row < weights.length; row++) {
      for (int i = 0; i < weights[row].length; i++) {
        float slope = gradient[row][i];
        mean[row][i] += 0.1f * (slope - mean[row][i]);
        square[row][i] += 0.01f * (slope * slope - square[row][i]);
        weights[row][i] -=
            (float)
                (size * mean[row][i] / (Math.sqrt(square[row][i]) + 1e-6)
                    + rate * decay * weights[row][i]);
        gradient[row][i] = 0;
      }
    }
  }
}
