package matcha.text;

/** One word of a sentence. Each stage of a {@link SentenceParser} fills in more of it. */
public final class Token {
  /** The head of a word that depends on no other. */
  public static final int ROOT = -1;

  /** The word in NFKC and lower case; in Japanese, its dictionary form. */
  public final String form;

  /** Where the word starts in the text as given. */
  public int start;

  /** Where the word ends in the text as given. */
  public int end;

  /** The word's capitals and digits. */
  public final Shape shape;

  /** A fine part of speech: an index of {@link PennTags} in English, a hash in Japanese. */
  public int tag;

  /** The coarse part of speech. */
  public Pos pos = Pos.OTHER;

  /** Whether the word is used as a name. */
  public boolean name;

  /** The index of the word that this one depends on, or {@link #ROOT}. */
  public int head = ROOT;

  /** A word not yet tagged or attached. */
  public Token(String form, int start, int end, Shape shape) {
    this.form = form;
    this.start = start;
    this.end = end;
    this.shape = shape;
  }

  /** What a word is written with. */
  public enum Shape {
    LOWER,
    CAPITALISED,
    UPPER,
    NUMBER,
    CODE,
    SYMBOL;

    /** The shape of a word as written. */
    public static Shape of(String word) {
      int letters = 0;
      int capitals = 0;
      int digits = 0;
      for (int i = 0; i < word.length(); i++) {
        char c = word.charAt(i);
        if (c >= 'a' && c <= 'z') {
          letters++;
        } else if (Character.isLetter(c) || Character.isSurrogate(c)) {
          letters++;
          capitals += Character.isUpperCase(c) ? 1 : 0;
        } else if (Character.isDigit(c)) {
          digits++;
        }
      }
      if (letters == 0) {
        return digits == 0 ? SYMBOL : NUMBER;
      }
      if (digits > 0) {
        return CODE;
      }
      if (capitals == 0) {
        return LOWER;
      }
      return capitals > 1 && capitals >= letters - 1 ? UPPER : CAPITALISED;
    }
  }
}
