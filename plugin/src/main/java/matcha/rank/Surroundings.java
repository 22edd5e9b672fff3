package matcha.rank;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import matcha.model.ModelView;
import matcha.model.StoredVector;
import matcha.model.VectorSum;
import matcha.model.WordField;
import matcha.model.WordRecord;

/** A mention's context, as vectors and records to compare with. For one thread. */
final class Surroundings {
  /** Brings mutual information to about the size of a cosine. */
  static final float INFORMATION_SCALE = 5;

  final ModelView model;
  final Context context;
  final WordRecord word;
  final List<WordRecord> partners = new ArrayList<>();

  /** The word itself. */
  final Bearings own;

  /** The nearby words. */
  final Bearings nearby;

  /** The same, by their output vectors. */
  final VectorSum nearbyOutputs;

  /** The term that the word is a part of, or nothing. */
  final Bearings term;

  /** What the linked words predict among syntax vectors. */
  final VectorSum syntax;

  /** What the word's pairs add to it, and how far that is to be trusted. */
  private final VectorSum offsets;

  private float offsetLength;

  /** A weighted sum of words, in three spaces. */
  record Bearings(VectorSum window, VectorSum topic, VectorSum encoder) {
    static Bearings of(ModelView model, Map<WordRecord, Float> words) {
      return new Bearings(
          mix(model, WordField.WINDOW, words),
          mix(model, WordField.TOPIC, words),
          mix(model, WordField.ENCODER, words));
    }

    private static VectorSum mix(ModelView model, WordField field, Map<WordRecord, Float> words) {
      List<VectorSum.Part> parts = new ArrayList<>(words.size());
      words.forEach((word, weight) -> parts.add(new VectorSum.Part(word.vector(field), weight)));
      return new VectorSum(model.model().dimensions(field), parts);
    }

    /** How near a word is by the corpus alone. */
    float inCorpus(WordRecord other) {
      return (other.cosine(WordField.WINDOW, window) + other.cosine(WordField.TOPIC, topic)) / 2;
    }

    float byEncoder(WordRecord other) {
      return other.cosine(WordField.ENCODER, encoder);
    }

    /** How near one of a word's senses is by the corpus alone. */
    float inCorpus(WordRecord owner, int sense) {
      return owner.cosine(WordField.SENSE_WINDOW, sense, window);
    }

    float byEncoder(WordRecord owner, int sense) {
      return owner.cosine(WordField.SENSE_ENCODER, sense, encoder);
    }
  }

  Surroundings(ModelView model, Context context) {
    this.model = model;
    this.context = context;
    word = model.record(context.target().word(), context.written().text());
    own = Bearings.of(model, Map.of(word, 1f));
    Mention whole = context.term();
    term = Bearings.of(model, whole == null ? Map.of() : Map.of(model.record(whole.word()), 1f));
    Map<WordRecord, Float> near = new LinkedHashMap<>();
    for (int rank = 0; rank < context.nearby().size(); rank++) {
      WordRecord other = model.record(context.nearby().get(rank).word());
      near.merge(other, (1 + other.idf()) / (rank + 3), Float::sum);
    }
    nearby = Bearings.of(model, near);
    nearbyOutputs = Bearings.mix(model, WordField.WINDOW_OUTPUT, near);
    List<VectorSum.Part> added = new ArrayList<>();
    for (Mention partner : context.partners()) {
      partners.add(model.record(partner.word()));
      StoredVector offset = word.offset(partner.word());
      if (offset != null) {
        added.add(new VectorSum.Part(offset, offset.length() * model.record(partner.word()).idf()));
        offsetLength = Math.max(offsetLength, offset.length());
      }
    }
    offsets = new VectorSum(model.model().dimensions(WordField.WINDOW), added);
    List<VectorSum.Part> predictors = new ArrayList<>();
    for (Context.Linked linked : context.linked()) {
      WordRecord neighbour = model.record(linked.neighbour().word());
      if (neighbour.has(WordField.SYNTAX_CONTEXT)) {
        StoredVector row = neighbour.vector(WordField.SYNTAX_CONTEXT, linked.link().ordinal());
        predictors.add(new VectorSum.Part(row, row.length()));
      }
    }
    syntax = new VectorSum(model.model().dimensions(WordField.SYNTAX), predictors);
  }

  boolean isAlone() {
    return context.nearby().isEmpty();
  }

  /** How near one of a word's vectors in the window space is to what the pairs add. */
  float pairFit(WordRecord owner, WordField field, int index) {
    return offsetLength == 0
        ? 0
        : Math.min(1, 2 * offsetLength) * owner.cosine(field, index, offsets);
  }

  /** Smoothed pointwise mutual information of two words that were seen together so often. */
  static float information(float seen, WordRecord a, WordRecord b) {
    return (float) Math.log((seen + 1) / (a.chanceCount(b) + 1)) / INFORMATION_SCALE;
  }

  /** How strongly two words share passages. Each lists only its best companions. */
  static float company(WordRecord a, WordRecord b) {
    return Math.max(a.company(b.number()), b.company(a.number())) / INFORMATION_SCALE;
  }
}
