package matcha.rank;

import java.util.List;
import java.util.stream.IntStream;
import matcha.judge.Judge;
import matcha.model.StoredVector;
import matcha.model.VectorSum;
import matcha.model.WordField;
import matcha.model.WordRecord;

/** The clusters of a word's pair vectors, and which of them a context points to. For one thread. */
final class Usages {
  /** A lead of a tenth in the cosine makes a cluster e times as likely. */
  private static final float SHARPNESS = 10;

  private final WordRecord word;

  /** The clusters, each as far as context chose it. */
  private final VectorSum chosen;

  /** How near the context is to the nearest cluster. */
  private float bestFit;

  Usages(Surroundings around) {
    word = around.word;
    List<StoredVector> clusters =
        IntStream.range(0, word.vectors(WordField.USAGES))
            .mapToObj(i -> word.vector(WordField.USAGES, i))
            .toList();
    float[] chances = new float[clusters.size()];
    for (int i = 0; i < chances.length; i++) {
      float fit =
          word.cosine(WordField.USAGES, i, around.nearby.window())
              + around.pairFit(word, WordField.USAGES, i);
      bestFit = Math.max(bestFit, fit);
      chances[i] = SHARPNESS * fit + (float) Math.log(clusters.get(i).length());
    }
    Judge.softmax(chances);
    chosen =
        new VectorSum(
            around.model.model().dimensions(WordField.WINDOW),
            IntStream.range(0, chances.length)
                .mapToObj(i -> new VectorSum.Part(clusters.get(i), chances[i]))
                .toList());
  }

  float bestFit() {
    return bestFit;
  }

  /** How near a vector in the window space is to the clusters that context chose. */
  float fit(WordRecord owner, WordField field, int index) {
    return owner.cosine(field, index, chosen);
  }

  /** How near a word is to the nearest cluster. */
  float nearest(WordRecord other) {
    return word.nearest(WordField.USAGES, other.direction(WordField.WINDOW));
  }
}
