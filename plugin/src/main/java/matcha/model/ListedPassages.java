package matcha.model;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Passages of which only the most typical words are listed: the clicked ones, and those of version
 * 3.
 */
record ListedPassages(ModelView model, WordField postings, IntLists passages)
    implements PassageIndex {
  /** About what BM25 gives a word that stands once in a passage. */
  private static final float ONCE = 0.45f;

  @Override
  public int head(int word) {
    return word;
  }

  @Override
  public boolean holds(int word) {
    return model.record(word).has(postings);
  }

  @Override
  public Entries holders(int word) {
    return sorted(model.record(word).list(postings), entry -> ModelFormat.value(entry) / 255.0);
  }

  @Override
  public Entries words(int passage) {
    return sorted(passages.get(passage), entry -> ONCE);
  }

  private static Entries sorted(IntList list, IntToDoubleFunction strength) {
    int[] numbers = list.toArray();
    Arrays.sort(numbers);
    float[] strengths = new float[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      strengths[i] = (float) strength.applyAsDouble(numbers[i]);
      numbers[i] = ModelFormat.word(numbers[i]);
    }
    return new Entries(numbers, strengths);
  }

  @Override
  public float rarity(int word) {
    return model.record(word).idf();
  }

  @Override
  public float likeness(int passage, VectorSum query) {
    return 0;
  }
}
