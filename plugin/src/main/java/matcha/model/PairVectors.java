package matcha.model;

import org.jspecify.annotations.Nullable;

/**
 * The sense vector of a word beside a dependency neighbour.
 *
 * <p>It starts at the word's unit vector. A pair that the corpus has shown moves towards the
 * neighbour, the further the more often it was seen; a frequent pair also has an offset of its own,
 * learned from the text around it. An unseen pair is the word's vector.
 */
public final class PairVectors {
  /** How far a sure pair moves towards the neighbour. Chosen on LS-SE trial and CoInCo dev. */
  private static final float PULL = 0.3f;

  private final ModelView model;
  private final boolean onOutput;
  private final Vectors words;

  /** Reads the pairs of a model. */
  public PairVectors(ModelView model) {
    this.model = model;
    onOutput = model.model().info().pairsOnOutput();
    words =
        model.vectors(onOutput ? ModelFormat.Section.WINDOW_OUTPUT : ModelFormat.Section.WINDOW);
  }

  /** The vectors that pairs start from. */
  public Vectors words() {
    return words;
  }

  /** The unit vector of a pair. */
  public float[] vector(int word, int neighbour) {
    return beside(neighbour).vector(word, model.pairCount(word, neighbour));
  }

  /** The pairs of any words with one neighbour. */
  public Beside beside(int neighbour) {
    return new Beside(neighbour);
  }

  /** The pairs that share a neighbour. */
  public final class Beside {
    private final int neighbour;
    private float @Nullable [] towards;

    private Beside(int neighbour) {
      this.neighbour = neighbour;
    }

    /** The unit vector of a pair whose count the caller has looked up. */
    public float[] vector(int word, float count) {
      float[] vector = words.unit(word);
      if (count == 0) {
        return vector;
      }
      float sureness = 1;
      if (!onOutput) {
        // Sightings count as far as they pass chance, so that "year" says little of any verb.
        sureness = (float) (count / (count + 2 + model.chanceCount(word, neighbour)));
        pull(vector, PULL * sureness);
      }
      int offset = model.lists(ModelFormat.Section.PAIRS).find(word, neighbour);
      if (offset >= 0) {
        Vectors offsets = model.vectors(ModelFormat.Section.OFFSETS);
        offsets.addTo(vector, offset, offsets.length(offset) * sureness);
      }
      return Vectors.normalize(vector);
    }

    private void pull(float[] vector, float weight) {
      if (towards == null) {
        towards = words.unit(neighbour);
        model.vectors(ModelFormat.Section.WINDOW_OUTPUT).addTo(towards, neighbour, 1);
      }
      for (int i = 0; i < vector.length; i++) {
        vector[i] += weight * towards[i];
      }
    }
  }
}
