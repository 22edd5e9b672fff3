package matcha.model;

/**
 * The model file, version 2.
 *
 * <p>Numbers are little-endian, and strings and maps are written as by Lucene's {@code DataOutput}.
 * The file is:
 *
 * <ol>
 *   <li>Lucene's codec header, with the name {@value #NAME} and the version;
 *   <li>the {@link Section}s, in any order, all present but perhaps empty;
 *   <li>a directory: for each section in the order of that enum, its offset and length as longs;
 *   <li>Lucene's codec footer, with a CRC-32 of all that precedes it.
 * </ol>
 *
 * <p>Sections are made of four structures:
 *
 * <ul>
 *   <li><b>lists</b>: an int count n, n + 1 int offsets counted in entries, then the int entries;
 *   <li><b>tables</b>: lists of packed entries, each in the order of its words' {@link #place}s;
 *   <li><b>strings</b>: an int count n, an int number of slots (a power of two), n + 1 int offsets,
 *       the slots, then UTF-8 bytes. A slot is an int, the index of a string or -1. A string is
 *       found by linear probing from {@link #slot};
 *   <li><b>vectors</b>: an int count, an int number of dimensions, then for each vector its true
 *       length as a float, a float that scales its bytes to unit length, and a signed byte for each
 *       dimension.
 * </ul>
 *
 * <p>Words are numbered from the most frequent; multi-word terms follow the single words. A
 * <b>packed</b> entry is {@code word << 11 | kind << 8 | value}, where value is a byte.
 */
public final class ModelFormat {
  /** The name in the file's header. */
  public static final String NAME = "MatchaModel";

  /** The version that this release writes and reads. */
  public static final int VERSION = 2;

  /** One more than the highest word number that a packed entry can hold. */
  public static final int MAX_WORDS = 1 << 20;

  /** The word number that stands for no word. */
  public static final int NONE = -1;

  /** How many steps of a value make one unit of mutual information. */
  public static final float INFORMATION_STEPS = 32;

  private static final double COUNT_STEPS = 12;

  private ModelFormat() {}

  /** The parts of a model file. */
  public enum Section {
    /** A map of strings that holds at least the keys in {@link ModelInfo}. */
    INFO,
    /**
     * English: see {@link matcha.text.EnglishParser#write}. Japanese: the user dictionary as a
     * string, then see {@link matcha.text.Perceptron#write}.
     */
    PARSER,
    /** Strings: each word's lemma. */
    WORDS,
    /** Lists: for each word, the fields of {@link WordFacts}, in order. */
    FACTS,
    /** Strings: the lower-case forms that lead to words. */
    FORMS,
    /**
     * Lists: for each form, its word (or -1) under each {@link matcha.text.Pos}; or, for a form
     * that the corpus lacks, just the one word that stands in for it.
     */
    FORM_WORDS,
    /** Vectors: each word's word2vec input vector, centred, in the basis of {@link #OFFSETS}. */
    WINDOW,
    /** Vectors: each word's word2vec output vector, in the same basis. */
    WINDOW_OUTPUT,
    /** Vectors: each word as predicted by its {@link Link}s. */
    SYNTAX,
    /** Vectors: row {@code 4 * word + link} for the frequent words, as predictors. */
    SYNTAX_CONTEXT,
    /** Vectors: each word in a latent semantic analysis of passages. */
    TOPIC,
    /** Tables: for each word, its neighbours, each with a {@link Link} and a count. */
    LINKS,
    /** Tables: for each word, the neighbours beside which it has an offset. */
    PAIRS,
    /** Vectors: for each entry of {@link #PAIRS}, what it adds to the word's leading dimensions. */
    OFFSETS,
    /**
     * Lists: for each word, its packed {@link Candidate}s, the likeliest first, each followed by
     * its packed {@link Likeness}.
     */
    CANDIDATES,
    /** Tables: for each word, its opposites and alternatives. Each lists the word in turn. */
    RIVALS,
    /** Lists: for each word, the ascending numbers of the classes that it is a member of. */
    CLASSES,
    /**
     * Tables: for each word, the words that share passages with it, and their pointwise mutual
     * information in {@link #INFORMATION_STEPS}ths.
     */
    COMPANIONS,
    /** Lists: for each word, packed entries of the passages it is most typical of, with weights. */
    POSTINGS,
    /** Lists: for each sampled passage, packed entries of its most typical words, with weights. */
    PASSAGES
  }

  /** The first slot to try for a string, in a table of {@code slots} slots. */
  public static int slot(String key, int slots) {
    return (key.hashCode() * 0x9E3779B1) >>> 4 & slots - 1;
  }

  /** What orders the words of a table: a number that is spread evenly over the positive ints. */
  public static int place(int word) {
    return (word * 0x9E3779B1) >>> 1;
  }

  /** A packed entry. */
  public static int pack(int word, int kind, int value) {
    return word << 11 | kind << 8 | value;
  }

  /** The word of a packed entry. */
  public static int word(int entry) {
    return entry >>> 11;
  }

  /** The kind of a packed entry. */
  public static int kind(int entry) {
    return entry >>> 8 & 7;
  }

  /** The value of a packed entry. */
  public static int value(int entry) {
    return entry & 0xFF;
  }

  /** A count as a value: {@code round(12 * log2(count))}, at most 255. */
  public static int encodeCount(long count) {
    return (int) Math.min(255, Math.round(COUNT_STEPS * Math.log((double) count) / Math.log(2)));
  }

  /** The count that a value stands for. */
  public static float decodeCount(int value) {
    return (float) Math.pow(2, value / COUNT_STEPS);
  }
}
