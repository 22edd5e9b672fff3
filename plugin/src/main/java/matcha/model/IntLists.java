package matcha.model;

/** The lists and tables of {@link ModelFormat}. Entries are numbered across all lists. */
public final class IntLists {
  private final Bytes bytes;
  private final int size;

  IntLists(Bytes bytes) {
    this.bytes = bytes;
    size = bytes.intAt(0);
  }

  /** The number of lists. */
  public int size() {
    return size;
  }

  /** The number of a list's first entry; for {@link #size}, the number of entries. */
  public int start(int list) {
    return bytes.intAt(4L + 4L * list);
  }

  /** The number of entries in a list. */
  public int length(int list) {
    return start(list + 1) - start(list);
  }

  /** An entry by its number. */
  public int entry(int number) {
    return bytes.intAt(position(number));
  }

  /** A copy of a list. */
  public int[] get(int list) {
    return bytes.copy(position(start(list)), new int[length(list)]);
  }

  /**
   * The number of a word's first entry in a table, or -1. Places are spread evenly, so a guess
   * lands close by, where a binary search would miss the cache at every step.
   */
  public int find(int table, int word) {
    int from = start(table);
    int to = start(table + 1);
    int place = ModelFormat.place(word);
    int at = from + (int) (((long) place * (to - from)) >>> 31);
    while (at < to && placeOf(at) < place) {
      at++;
    }
    while (at > from && placeOf(at - 1) >= place) {
      at--;
    }
    return at < to && placeOf(at) == place ? at : -1;
  }

  private long position(int number) {
    return 8L + 4L * size + 4L * number;
  }

  private int placeOf(int number) {
    return ModelFormat.place(ModelFormat.word(entry(number)));
  }
}
