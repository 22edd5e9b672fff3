package matcha.model;

/** Tells whether one word is another's opposite, or another member of its class. For one thread. */
public final class Rivalry {
  /** Words whose syntax vectors have this cosine stand in the same places in sentences. */
  public static final float SAME_SLOTS = 0.5f;

  private final ModelView model;
  private final IntLists rivals;
  private final IntLists classes;

  /** Reads the evidence that the trainer gathered. */
  public Rivalry(ModelView model) {
    this.model = model;
    rivals = model.lists(ModelFormat.Section.RIVALS);
    classes = model.lists(ModelFormat.Section.CLASSES);
  }

  /** Whether a dictionary or the corpus's own lists show two words to be alternatives. */
  public boolean isKnown(int a, int b) {
    return intersect(classes.get(a), classes.get(b))
        || rivals.find(a, b) >= 0
        || rivals.find(b, a) >= 0;
  }

  /**
   * Whether two words that are not known to be kin may be alternatives. Where many of a word's
   * neighbours are known rivals, so is any other word that fills the same slots.
   */
  public boolean isLikely(int a, int b) {
    return isKnown(a, b)
        || ((model.facts(a).isCrowded() || model.facts(b).isCrowded()) && fillSameSlots(a, b));
  }

  /** Whether two words stand in the same places in sentences, as both synonyms and siblings do. */
  public boolean fillSameSlots(int a, int b) {
    return model.vectors(ModelFormat.Section.SYNTAX).cosine(a, b) >= SAME_SLOTS;
  }

  /** Whether two ascending lists share a number. */
  public static boolean intersect(int[] a, int[] b) {
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      if (a[i] == b[j]) {
        return true;
      }
      if (a[i] < b[j]) {
        i++;
      } else {
        j++;
      }
    }
    return false;
  }
}
