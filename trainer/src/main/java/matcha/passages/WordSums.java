package matcha.passages;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import matcha.model.Vectors;
import matcha.support.Scored;
import matcha.vectors.Matrix;

/** Vectors for words, whose weighted sum stands for a text. */
record WordSums(Matrix vectors, float[] weights) {
  private static final int SWEEPS = 6;

  /** The direction of a bag's sum. */
  float[] sum(int[] bag) {
    Matrix sum = new Matrix(1, vectors.columns);
    float[] shares = shares(bag);
    for (int i = 0; i < bag.length; i++) {
      sum.add(0, vectors, Scored.word(bag[i]), shares[i]);
    }
    return Vectors.normalize(sum.row(0));
  }

  private float[] shares(int[] bag) {
    float[] shares = new float[bag.length];
    for (int i = 0; i < bag.length; i++) {
      shares[i] = weights[Scored.word(bag[i])] * (float) Math.sqrt(Scored.level(bag[i]));
    }
    return Vectors.normalize(shares);
  }

  private record Use(int bag, float share) {}

  /**
   * Refits the vectors by ridge regression, so that each bag's sum comes near its row of a matrix.
   *
   * @param stiffness how hard each vector is drawn back to where it is
   */
  WordSums fitted(List<int[]> bags, Matrix wanted, float stiffness) {
    Matrix fitted = vectors.copy();
    Matrix residual = new Matrix(bags.size(), vectors.columns);
    Map<Integer, List<Use>> uses = new TreeMap<>();
    for (int row = 0; row < bags.size(); row++) {
      int[] bag = bags.get(row);
      float[] shares = shares(bag);
      for (int i = 0; i < bag.length; i++) {
        uses.computeIfAbsent(Scored.word(bag[i]), word -> new ArrayList<>())
            .add(new Use(row, shares[i]));
        residual.add(row, vectors, Scored.word(bag[i]), -shares[i]);
      }
      // Only the direction is wanted, so the sum keeps its length.
      residual.add(row, wanted, row, (float) Math.sqrt(residual.dot(row, row)));
    }
    Matrix step = new Matrix(1, vectors.columns);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      uses.forEach(
          (word, own) -> {
            float total =
                stiffness + (float) own.stream().mapToDouble(use -> use.share * use.share).sum();
            step.clear(0);
            step.add(0, vectors, word, stiffness / total);
            step.add(0, fitted, word, -stiffness / total);
            own.forEach(use -> step.add(0, residual, use.bag, use.share / total));
            fitted.add(word, step, 0);
            own.forEach(use -> residual.add(use.bag, step, 0, -use.share));
          });
    }
    return new WordSums(fitted, weights);
  }
}
