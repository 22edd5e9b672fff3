package matcha.model;

import java.util.stream.IntStream;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.util.SmallFloat;

/** The corpus's passages with all their words, under BM25 with Lucene's defaults. */
final class CorpusPassages implements PassageIndex {
  private static final float K1 = 1.2f;
  private static final float B = 0.75f;

  private final ModelView model;
  private final IntLists bags;
  private final IntList vectors;
  private final Statistics statistics;

  /**
   * What every query reads all over, and so is kept on the heap.
   *
   * @param lengths see {@link ModelFormat.Section#LENGTHS}
   * @param rarities see {@link ModelFormat.Section#RARITIES}
   * @param norms for each coded length, what BM25 adds to a count
   */
  record Statistics(byte[] lengths, byte[] rarities, float[] norms) {
    static Statistics of(byte[] lengths, byte[] rarities) {
      double mean =
          IntStream.range(0, lengths.length)
              .map(i -> SmallFloat.byte4ToInt(lengths[i]))
              .average()
              .orElse(1);
      float[] norms = new float[256];
      for (int code = 0; code < norms.length; code++) {
        norms[code] = (float) (K1 * (1 - B + B * SmallFloat.byte4ToInt((byte) code) / mean));
      }
      return new Statistics(lengths, rarities, norms);
    }
  }

  CorpusPassages(ModelView model, IntLists bags, IntList vectors, Statistics statistics) {
    this.model = model;
    this.bags = bags;
    this.vectors = vectors;
    this.statistics = statistics;
  }

  @Override
  public int head(int word) {
    return model.record(word).head();
  }

  @Override
  public boolean holds(int word) {
    return model.record(word).has(WordField.HOLDERS);
  }

  @Override
  public Entries holders(int word) {
    return read(model.record(word).list(WordField.HOLDERS), ModelFormat.NONE);
  }

  @Override
  public Entries words(int passage) {
    return read(bags.get(passage), passage);
  }

  /** Reads the counts of one passage's words or, if that is none, of one word's passages. */
  private Entries read(IntList list, int passage) {
    if (list.size() == 0) {
      return Entries.NONE;
    }
    ByteArrayDataInput in = new ByteArrayDataInput(list.borrow(0, list.size()));
    int[] numbers = new int[in.readVInt()];
    float[] strengths = new float[numbers.length];
    for (int i = 0, number = 0; i < numbers.length; i++) {
      int code = in.readVInt();
      number += code >>> 1;
      numbers[i] = number;
      float count = (code & 1) != 0 ? 1 : in.readVInt();
      strengths[i] =
          count
              / (count
                  + statistics.norms[statistics.lengths[passage < 0 ? number : passage] & 0xFF]);
    }
    return new Entries(numbers, strengths);
  }

  @Override
  public float rarity(int word) {
    return word < statistics.rarities.length
        ? (statistics.rarities[word] & 0xFF) / ModelFormat.RARITY_STEPS
        : 0;
  }

  @Override
  public float likeness(int passage, VectorSum query) {
    int ints = StoredVector.ints(model.model().dimensions(WordField.QUERY));
    return vectors.size() == 0
        ? 0
        : query.cosine(vectors.borrow(passage * ints, (passage + 1) * ints));
  }
}
