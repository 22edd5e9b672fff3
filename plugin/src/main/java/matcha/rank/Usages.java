package matcha.rank;

import java.util.ArrayList;
import java.util.List;
import matcha.judge.Judge;
import matcha.model.StoredVector;
import matcha.model.VectorSum;
import matcha.model.WordField;
import matcha.model.WordRecord;

/** The clusters of a word's pair vectors, and which of them a context points to. For one thread. */
final class Usages {
  /** A lead of a tenth in the cosine makes a cluster e times as likely. */
  private static final float SHARPNESS = 10;

  private final List<VectorSum> clusters = new ArrayList<>();
  private final float[] chances;

  /** How near the context is to the nearest cluster. */
  private float bestFit;

  Usages(Surroundings around) {
    WordRecord word = around.word;
    chances = new float[word.vectors(WordField.USAGES)];
    for (int i = 0; i < chances.length; i++) {
      StoredVector cluster = word.vector(WordField.USAGES, i);
      clusters.add(VectorSum.of(cluster));
      float fit =
          word.cosine(WordField.USAGES, i, around.nearby.window())
              + around.pairFit(word, WordField.USAGES, i);
      bestFit = Math.max(bestFit, fit);
      chances[i] = SHARPNESS * fit + (float) Math.log(cluster.length());
    }
    Judge.softmax(chances);
  }

  float bestFit() {
    return bestFit;
  }

  /**
   * How near a vector in the window space is.
   *
   * @param chosen to the clusters that context chose
   * @param nearest to the nearest cluster
   */
  record Nearness(float chosen, float nearest) {}

  Nearness nearness(WordRecord owner, WordField field, int index) {
    float chosen = 0;
    float nearest = chances.length == 0 ? 0 : -1;
    for (int i = 0; i < chances.length; i++) {
      float cosine = owner.cosine(field, index, clusters.get(i));
      chosen += chances[i] * cosine;
      nearest = Math.max(nearest, cosine);
    }
    return new Nearness(chosen, nearest);
  }
}
