package matcha.model;

import java.util.List;
import matcha.judge.Signal;

/**
 * A word that might replace another, with what the trainer found out about the two.
 *
 * @param word its number
 * @param relation what it is to the other word
 * @param senses a bit for each of the other word's senses in which it is that
 * @param clues a value from 0 to 15 for each of {@link #CLUES}
 */
public record Candidate(int word, Relation relation, int senses, byte[] clues) {
  /**
   * The signals that are stored, as fifteenths, in four bits each. The order is part of the model
   * format.
   */
  public static final List<Signal> CLUES =
      List.of(
          Signal.STRENGTH,
          Signal.USUAL,
          Signal.DOMINANT,
          Signal.STEPS,
          Signal.BREADTH,
          Signal.GROUP,
          Signal.SAME_WORD,
          Signal.COUSINS,
          Signal.OPPOSED,
          Signal.COMPOUND,
          Signal.CORPUS_RANK,
          Signal.ENCODER_RANK,
          Signal.SPELT_LIKENESS,
          Signal.SPELT_RANK,
          Signal.KIN,
          Signal.ENCODER_KIN,
          Signal.OWN_GROUP);

  /** A packed entry of the word, whose value is the relation; the senses; and the clues. */
  public static final int INTS = 2 + CLUES.size() / 8;

  private static final int STEPS = 15;

  /** The last clue is a switch, and is stored as the entry's kind. */
  private static final int SWITCH = CLUES.size() - 1;

  /** Version 3's last relation, which linked a term to the adjectives that define it. */
  private static final int DEFINING = 7;

  /** A candidate with no senses and no clues yet. */
  public static Candidate of(int word, Relation relation) {
    return new Candidate(word, relation, 0, new byte[CLUES.size()]);
  }

  /** Raises a clue to a value from 0 to 1. */
  public Candidate with(Signal clue, double value) {
    int index = CLUES.indexOf(clue);
    clues[index] = (byte) Math.max(clues[index], Math.min(STEPS, Math.round(STEPS * value)));
    return this;
  }

  /** One of the {@link #CLUES}. */
  public float clue(Signal clue) {
    return clue(CLUES.indexOf(clue));
  }

  /** The clue at an index of {@link #CLUES}. */
  public float clue(int index) {
    return (float) clues[index] / STEPS;
  }

  static Candidate unpack(int[] ints, int at) {
    byte[] clues = new byte[CLUES.size()];
    clues[SWITCH] = (byte) (STEPS * ModelFormat.kind(ints[at]));
    for (int i = 0; i < SWITCH; i++) {
      clues[i] = (byte) ((ints[at + 2 + i / 8] >> (4 * (i % 8))) & STEPS);
    }
    return new Candidate(
        ModelFormat.word(ints[at]),
        Relation.ALL.get(ModelFormat.value(ints[at])),
        ints[at + 1],
        clues);
  }

  /** The ints of {@link WordField#CANDIDATES}. */
  public int[] pack() {
    int[] ints = new int[INTS];
    ints[0] = ModelFormat.pack(word, clues[SWITCH] == 0 ? 0 : 1, relation.ordinal());
    ints[1] = senses;
    for (int i = 0; i < SWITCH; i++) {
      ints[2 + i / 8] |= clues[i] << (4 * (i % 8));
    }
    return ints;
  }

  /**
   * Reads the first of the two ints that version 3 has for a candidate: a packed entry whose kind
   * is the relation, and whose value is the strength in seven bits and then a flag.
   *
   * @param place its place in the list, which has the likeliest first
   */
  static Candidate fromVersion3(int entry, int place) {
    int kind = ModelFormat.kind(entry);
    return of(ModelFormat.word(entry), kind == DEFINING ? Relation.SIMILAR : Relation.ALL.get(kind))
        .with(Signal.STRENGTH, (ModelFormat.value(entry) >> 1) / 127.0)
        .with(Signal.USUAL, ModelFormat.value(entry) & 1)
        .with(Signal.CORPUS_RANK, 1 / Math.sqrt(1 + place));
  }
}
