package matcha.baselines;

import java.util.Arrays;
import matcha.model.Top;
import matcha.vectors.Kernels;
import matcha.vectors.Matrix;

/**
 * MSSG's senses (Neelakantan and others, 2014): each word's contexts are clustered as they come.
 */
final class ContextClusters implements SenseChooser {
  private static final int SENSES = 3;

  private final Matrix words;
  private final Matrix sums;

  ContextClusters(Matrix unitVectors) {
    words = unitVectors;
    sums = new Matrix(WORDS * SENSES, words.columns);
  }

  @Override
  public int senses() {
    return SENSES;
  }

  @Override
  public int choose(int word, int[] around, int count, boolean training) {
    Matrix context = new Matrix(1, words.columns);
    int[] rows = new int[count];
    Arrays.setAll(rows, i -> words.at(around[i]));
    Kernels.FAST.gather(
        context.data, context.at(0), words.data, rows, count, new float[] {1}, 0, 0, words.width);
    float[] scores = new float[SENSES + Matrix.DOTS_SPARE];
    context.dots(0, sums, word * SENSES, (word + 1) * SENSES, scores);
    for (int sense = 0; sense < SENSES; sense++) {
      float square = sums.dot(word * SENSES + sense, word * SENSES + sense);
      // An empty cluster takes the next context.
      scores[sense] =
          square > 0
              ? scores[sense] / (float) Math.sqrt(square)
              : training ? Float.MAX_VALUE : -Float.MAX_VALUE;
    }
    int best = Top.best(scores, SENSES);
    if (training) {
      sums.add(word * SENSES + best, context, 0);
    }
    return best;
  }
}
