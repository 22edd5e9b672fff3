package matcha.model;

import java.util.ArrayList;
import java.util.List;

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

  /** A pair seen this many times as often as by chance is half sure. Chosen likewise. */
  private static final float CHANCE = 3;

  private final ModelView model;
  private final WordField field;

  /** Reads the pairs of a model. */
  public PairVectors(ModelView model) {
    this.model = model;
    field = model.model().info().pairsOnOutput() ? WordField.WINDOW_OUTPUT : WordField.WINDOW;
  }

  /** The field whose vectors pairs start from. */
  public WordField field() {
    return field;
  }

  /** The vector that a word's pairs start from. */
  public StoredVector start(int word) {
    return model.record(word).vector(field);
  }

  /** The unit vector of a pair. */
  public float[] vector(int word, int neighbour) {
    return of(model.record(word), model.record(neighbour), model.pairCount(word, neighbour)).unit();
  }

  /** The direction of a pair whose count the caller has looked up. */
  public VectorSum of(WordRecord record, WordRecord beside, float count) {
    List<VectorSum.Part> parts = new ArrayList<>(4);
    parts.add(new VectorSum.Part(record.vector(field), 1));
    if (count > 0) {
      float sureness = 1;
      if (field == WordField.WINDOW) {

        // Sightings count as far as they pass chance, so that "year" says little of any verb.
        sureness = (float) (count / (count + 1 + CHANCE * record.chanceCount(beside)));
        parts.add(new VectorSum.Part(beside.vector(WordField.WINDOW), PULL * sureness));
        parts.add(new VectorSum.Part(beside.vector(WordField.WINDOW_OUTPUT), PULL * sureness));
      }
      StoredVector offset = record.offset(beside.number());
      if (offset != null) {
        parts.add(new VectorSum.Part(offset, offset.length() * sureness));
      }
    }
    return new VectorSum(model.model().dimensions(field), parts);
  }
}
