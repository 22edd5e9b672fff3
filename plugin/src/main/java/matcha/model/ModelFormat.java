package matcha.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.lucene.store.ByteArrayDataOutput;

/**
 * The model file, version 4.
 *
 * <p>Numbers are little-endian, and strings and maps are written as by Lucene's {@code DataOutput}.
 * The file is:
 *
 * <ol>
 *   <li>Lucene's codec header, with the name {@value #NAME} and the version;
 *   <li>the {@link Section}s, in any order, each starting at a multiple of four bytes;
 *   <li>a directory: for each section in the order of that enum, its offset and length as longs;
 *       then the number of sections, as an int;
 *   <li>Lucene's codec footer, with a CRC-32 of all that precedes it.
 * </ol>
 *
 * <p>Most of it is ints, in these structures:
 *
 * <ul>
 *   <li><b>lists</b>: the entries of n lists, then n + 1 offsets counted in ints, then n;
 *   <li>a <b>text</b>: a count of UTF-8 bytes, then those bytes, four to an int;
 *   <li>a <b>dictionary</b>: at least one list, each a {@link #bucket}. For each of its keys, a
 *       list holds the text, a count of values, and the values;
 *   <li>a <b>table</b>: packed entries, in the order of their words' {@link #place}s;
 *   <li><b>counts</b>: Lucene's variable-length ints, four bytes to an int. First comes the number
 *       of entries. Each is then twice the step from the previous number (or from 0), plus 1 if its
 *       count is 1; any other count follows;
 *   <li>a <b>vector</b>: four signed bits for each dimension, whose root mean square is at most
 *       {@link StoredVector#MAX_RMS}, and zeros up to a multiple of 16 dimensions. An int follows:
 *       its low half is the sum of the values' squares, and its high half that of a float, the
 *       vector's true length.
 * </ul>
 *
 * <p>Bytes and nibbles fill an int from its low end, and zeros fill the last. Words are numbered
 * from the most frequent; multi-word terms follow the single words, and words that the corpus lacks
 * come last. A <b>packed</b> entry is {@code word << 11 | kind << 8 | value}, where value is a
 * byte.
 *
 * <p>Version 3 has the sections up to {@link Section#PASSAGES} and does not store their number. It
 * has the fields up to {@link WordField#OFFSETS}. What a file lacks reads as empty.
 */
public final class ModelFormat {
  /** The name in the file's header. */
  public static final String NAME = "MatchaModel";

  /** The version that this release writes. */
  public static final int VERSION = 4;

  /** The first version that was released. */
  public static final int OLDEST_VERSION = 3;

  /** One more than the highest word number that a packed entry can hold. */
  public static final int MAX_WORDS = 1 << 20;

  /** The word number that stands for no word. */
  public static final int NONE = -1;

  /** How many steps of a value make one unit of mutual information. */
  public static final float INFORMATION_STEPS = 32;

  /** How many steps of a byte make one unit of inverse document frequency. */
  public static final float RARITY_STEPS = 16;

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
    /**
     * Lists: for each word, the number of ints in each {@link WordField}, {@link #shortened}; then
     * the fields. All that is known of a word lies together, so a query touches few pages. Version
     * 3 has an int for each field instead: where it ends, counted from the list's start.
     */
    WORDS,
    /** An int for each {@link WordField}: the dimensions of its vectors, or 0. */
    DIMENSIONS,
    /** A dictionary of lemmas, each with its word. */
    LEMMAS,
    /**
     * A dictionary of lower-case forms, each with its word (or -1) under each {@link
     * matcha.text.Pos}. In version 3, a form that the corpus lacks has just one, its synonym.
     */
    FORMS,
    /**
     * Only in version 3. Lists: for each sampled passage, packed entries of its most typical words.
     */
    PASSAGES,
    /** See {@link Judge#write}. */
    JUDGE,
    /**
     * A dictionary of the ways to write a number with its unit, such as "0gb", each with its count.
     */
    UNITS,
    /** The ascending {@link #fingerprint}s of the forms that are too rare to be words. */
    RARE_FORMS,
    /** The same for the words of the dictionary and of the encoder. */
    ESTABLISHED_FORMS,
    /**
     * A Lucene FST without outputs, over UTF-16 units, of the forms that a misspelling may stand
     * for.
     */
    SPELLINGS,
    /**
     * A dictionary of words: in Japanese by their {@link matcha.text.JapaneseWords#key}s, in
     * English by their initials.
     */
    READINGS,
    /** Like {@link #PASSAGES}, for the documents that were clicked. */
    CLICKED,
    /**
     * Lists: for each passage, the counts of its words. Of words with one stem, only the head is
     * named.
     */
    BAGS,
    /** A byte for each passage: its length, as Lucene's {@code SmallFloat.intToByte4} codes it. */
    LENGTHS,
    /**
     * A byte for each of the corpus's words: its inverse document frequency among the passages, in
     * {@link #RARITY_STEPS}ths.
     */
    RARITIES,
    /** For each passage, a vector like {@link WordField#QUERY}. */
    PASSAGE_VECTORS
  }

  /** The list of a dictionary that holds a key. */
  public static int bucket(String key, int buckets) {
    return spread(place(key.hashCode()), buckets);
  }

  /** What stands for a form that is not stored. Many others have the same. */
  public static int fingerprint(String form) {
    return place(form.hashCode()) >>> 3;
  }

  /** What orders the words of a table: a number that is spread evenly over the positive ints. */
  public static int place(int word) {
    return (word * 0x9E3779B1) >>> 1;
  }

  /** How many of {@code count} even steps a place, or a difference of places, amounts to. */
  static int spread(int place, int count) {
    return (int) (((long) place * count) >> 31);
  }

  /** A string as a text. */
  public static int[] text(String string) {
    byte[] bytes = string.getBytes(UTF_8);
    int[] text = new int[1 + ints(bytes.length)];
    text[0] = bytes.length;
    for (int i = 0; i < bytes.length; i++) {
      text[1 + (i >> 2)] |= (bytes[i] & 0xFF) << (8 * (i & 3));
    }
    return text;
  }

  /** Ascending numbers as counts, given the count at each index. */
  public static int[] counts(int[] numbers, IntUnaryOperator countAt) {
    IntStream.Builder codes = IntStream.builder().add(numbers.length);
    for (int i = 0; i < numbers.length; i++) {
      int count = countAt.applyAsInt(i);
      codes.add(2 * (numbers[i] - (i == 0 ? 0 : numbers[i - 1])) + (count == 1 ? 1 : 0));
      if (count != 1) {
        codes.add(count);
      }
    }
    return numbers.length == 0 ? new int[0] : shortened(codes.build().toArray());
  }

  /** Numbers as Lucene's variable-length ints, four bytes to an int. */
  public static int[] shortened(int[] numbers) {
    byte[] bytes = new byte[8 * numbers.length];
    ByteArrayDataOutput out = new ByteArrayDataOutput(bytes);
    try {
      for (int number : numbers) {
        out.writeVInt(number);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int[] ints = new int[ints(out.getPosition())];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ints);
    return ints;
  }

  /** How many ints hold some bytes. */
  static int ints(int bytes) {
    return (bytes + 3) >> 2;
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
  public static int encodeCount(double count) {
    return (int) Math.min(255, Math.round(COUNT_STEPS * Math.log(count) / Math.log(2)));
  }

  /** The count that a value stands for. */
  public static float decodeCount(int value) {
    return (float) Math.pow(2, value / COUNT_STEPS);
  }
}
