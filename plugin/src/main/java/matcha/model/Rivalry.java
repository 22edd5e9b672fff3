package matcha.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells which words are one word's opposites, or other members of its class. For one thread. */
public final class Rivalry {
  /** Words whose syntax vectors have this cosine stand in the same places in sentences. */
  public static final float SAME_SLOTS = 0.5f;

  private final ModelView model;
  private final int word;
  private final boolean crowded;
  private final int[] classes;

  /** A bit for each class, modulo 64, which rules most others out. */
  private long classBits;

  private @Nullable Probe slots;

  /** Reads the evidence that the trainer gathered on a word. */
  public Rivalry(ModelView model, int word) {
    this.model = model;
    this.word = word;
    crowded = model.facts(word).isCrowded();
    classes = model.lists(ModelFormat.Section.CLASSES).get(word);
    for (int number : classes) {
      classBits |= 1L << number;
    }
  }

  /** Whether a dictionary or the corpus's own lists show a word to be an alternative. */
  public boolean isKnown(int other) {
    IntLists lists = model.lists(ModelFormat.Section.CLASSES);
    for (int at = lists.start(other), end = lists.start(other + 1); at < end; at++) {
      int number = lists.entry(at);
      if ((classBits >>> number & 1) != 0 && Arrays.binarySearch(classes, number) >= 0) {
        return true;
      }
    }
    return model.lists(ModelFormat.Section.RIVALS).find(word, other) >= 0;
  }

  /**
   * Whether a word that is not known to be kin may be an alternative. Where many of a word's
   * neighbours are known rivals, so is any other word that fills the same slots.
   */
  public boolean isLikely(int other) {
    return isKnown(other) || ((crowded || model.facts(other).isCrowded()) && fillsSameSlots(other));
  }

  /** Whether a word stands in the same places in sentences, as both synonyms and siblings do. */
  public boolean fillsSameSlots(int other) {
    Vectors syntax = model.vectors(ModelFormat.Section.SYNTAX);
    if (slots == null) {
      slots = new Probe(syntax.unit(word));
    }
    return syntax.dot(other, slots) >= SAME_SLOTS;
  }
}
