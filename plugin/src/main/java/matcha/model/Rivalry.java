package matcha.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells which words are one word's opposites, or other members of its class. For one thread. */
public final class Rivalry {
  /** Words whose syntax vectors have this cosine stand in the same places in sentences. */
  public static final float SAME_SLOTS = 0.5f;

  private final WordRecord word;
  private final int[] classes;

  /** A bit for each class, modulo 64, which rules most others out. */
  private final long classBits;

  /** A bit for each rival, modulo 64, once they are needed; 0 before. */
  private long rivalBits;

  private @Nullable Mix slots;

  Rivalry(WordRecord word) {
    this.word = word;
    classes = word.list(Field.CLASSES).toArray();
    long bits = 0;
    for (int number : classes) {
      bits |= 1L << number;
    }
    classBits = bits;
  }

  /** Whether a dictionary or the corpus's own lists show a word to be an alternative. */
  public boolean isKnown(WordRecord other) {
    if (classBits != 0 && (classBits & other.rivalry().classBits) != 0) {
      for (int number : other.rivalry().classes) {
        if ((classBits >>> number & 1) != 0 && Arrays.binarySearch(classes, number) >= 0) {
          return true;
        }
      }
    }
    if (rivalBits == 0) {
      rivalBits = 1;
      for (int entry : word.list(Field.RIVALS).toArray()) {
        rivalBits |= 1L << ModelFormat.word(entry);
      }
    }
    return (rivalBits >>> other.number() & 1) != 0
        && word.list(Field.RIVALS).find(other.number()) >= 0;
  }

  /**
   * Whether a word that is not known to be kin may be an alternative. Where many of a word's
   * neighbours are known rivals, so is any other word that fills the same slots.
   */
  public boolean isLikely(WordRecord other) {
    return isKnown(other)
        || ((word.facts().isCrowded() || other.facts().isCrowded()) && fillsSameSlots(other));
  }

  /** Whether a word stands in the same places in sentences, as both synonyms and siblings do. */
  public boolean fillsSameSlots(WordRecord other) {
    if (slots == null) {
      slots = Mix.of(word.vector(Field.SYNTAX));
    }
    return other.cosine(Field.SYNTAX, slots) >= SAME_SLOTS;
  }
}
