package matcha.model;

import matcha.text.Pos;

/**
 * One sense of a word.
 *
 * @param number the sense's number in the dictionary that the model was trained with
 * @param pos its part of speech, or {@link Pos#OTHER} if a thesaurus does not say
 * @param prior its share of the word's uses, by the dictionary
 * @param label the word that tells it best, or {@link ModelFormat#NONE}
 */
public record Meaning(int number, Pos pos, float prior, int label) {
  /** The most senses that a word has: a {@link Candidate} has a bit for each. */
  public static final int MOST = Integer.SIZE;

  static final int INTS = 3;

  static Meaning unpack(int[] ints, int at) {
    return new Meaning(
        ints[at] >>> 3,
        Pos.ALL.get(ints[at] & 7),
        Float.intBitsToFloat(ints[at + 1]),
        ints[at + 2]);
  }

  /** The ints of {@link WordField#SENSES}. */
  public int[] pack() {
    return new int[] {number << 3 | pos.ordinal(), Float.floatToIntBits(prior), label};
  }
}
