package matcha.model;

import java.util.Arrays;

/** Tells which words are one word's opposites, or other members of its class. For one thread. */
public final class Rivalry {
  /** Words whose syntax vectors have this cosine stand in the same places in sentences. */
  public static final float SAME_SLOTS = 0.5f;

  private final WordRecord word;
  private final int[] classes;

  Rivalry(WordRecord word) {
    this.word = word;
    classes = word.list(WordField.CLASSES).toArray();
  }

  /** Whether a dictionary or the corpus's own lists show a word to be an alternative. */
  public boolean isKnown(WordRecord other) {
    for (int number : classes) {
      if (Arrays.binarySearch(other.rivalry().classes, number) >= 0) {
        return true;
      }
    }
    return word.list(WordField.RIVALS).find(other.number()) >= 0;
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
  private boolean fillsSameSlots(WordRecord other) {
    return word.cosine(WordField.SYNTAX, other) >= SAME_SLOTS;
  }
}
