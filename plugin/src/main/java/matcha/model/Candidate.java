package matcha.model;

/**
 * An entry of {@link Field#CANDIDATES}.
 *
 * @param word the word that might replace another
 * @param relation why
 * @param strength how sure that evidence is, from 0 to 1
 * @param vouched whether the evidence alone is enough to let the word match
 */
public record Candidate(int word, Relation relation, float strength, boolean vouched) {
  private static final int STEPS = 127;

  /** Reads a packed entry, whose value is the strength in seven bits and then the flag. */
  public static Candidate unpack(int entry) {
    int value = ModelFormat.value(entry);
    return new Candidate(
        ModelFormat.word(entry),
        Relation.ALL.get(ModelFormat.kind(entry)),
        (float) (value >> 1) / STEPS,
        (value & 1) != 0);
  }

  /** The packed entry. */
  public int pack() {
    return ModelFormat.pack(
        word, relation.ordinal(), Math.round(strength * STEPS) << 1 | (vouched ? 1 : 0));
  }
}
