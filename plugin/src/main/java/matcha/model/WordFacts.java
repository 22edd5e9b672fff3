package matcha.model;

import java.util.function.ToDoubleFunction;
import matcha.text.Pos;

/**
 * What the corpus says of one word.
 *
 * @param count how often it occurs
 * @param documents how many documents hold it
 * @param posShares a byte for each content part of speech, lowest first: its share of 255
 * @param flags {@link #OFFERED}, {@link #NAME}, {@link #TERM} and {@link #PERSON}
 * @param crowding the share of its nearest words that are known rivals, in thousandths
 */
public record WordFacts(int count, int documents, int posShares, int flags, int crowding) {
  /** The word may be added to a query. */
  public static final int OFFERED = 1;

  /** The word is mostly a name or a code. */
  public static final int NAME = 2;

  /** The word is a multi-word term. */
  public static final int TERM = 4;

  /** The word is mostly a kind of person. */
  public static final int PERSON = 8;

  static WordFacts unpack(int[] ints) {
    return new WordFacts(ints[0], ints[1], ints[2], ints[3], ints[4]);
  }

  /** The ints of {@link WordField#FACTS}. */
  public int[] pack() {
    return new int[] {count, documents, posShares, flags, crowding};
  }

  /**
   * Whether it is one of a class, such as a colour: a good part of its nearest words are rivals.
   */
  public boolean isCrowded() {
    return crowding >= 400;
  }

  /** A byte of {@code posShares} for each content part of speech. */
  public static int posShares(ToDoubleFunction<Pos> share) {
    int shares = 0;
    for (Pos pos : Pos.ALL) {
      shares |=
          pos.isContent()
              ? (int) Math.round(255 * share.applyAsDouble(pos)) << (8 * pos.ordinal())
              : 0;
    }
    return shares;
  }

  /** Whether a flag is set. */
  public boolean is(int flag) {
    return (flags & flag) != 0;
  }

  /** The share of the word's occurrences that have a content part of speech. */
  public float share(Pos pos) {
    return pos.isContent() ? (posShares >>> (8 * pos.ordinal()) & 0xFF) / 255f : 0;
  }

  /** The most frequent content part of speech. */
  public Pos mainPos() {
    Pos main = Pos.NOUN;
    for (Pos pos : Pos.ALL) {
      main = share(pos) > share(main) ? pos : main;
    }
    return main;
  }

  /** Whether the word is mostly a content word. */
  public boolean isContent() {
    return share(Pos.NOUN) + share(Pos.VERB) + share(Pos.ADJECTIVE) + share(Pos.ADVERB) > 0.5f;
  }
}
