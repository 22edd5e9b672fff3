package matcha.text;

import java.util.List;

/** Coarse parts of speech. The order is part of the model format. */
public enum Pos {
  NOUN,
  VERB,
  ADJECTIVE,
  ADVERB,
  /** Function words, numbers and punctuation. */
  OTHER;

  /** All values, in order. */
  public static final List<Pos> ALL = List.of(values());

  /** Whether words of this kind carry a meaning of their own. */
  public boolean isContent() {
    return this != OTHER;
  }
}
