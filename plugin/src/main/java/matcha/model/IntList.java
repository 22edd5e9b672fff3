package matcha.model;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A run of ints in a model file, read as they are needed. */
public final class IntList {
  private final Bytes bytes;
  private final long position;
  private final int size;

  IntList(Bytes bytes, long position, int size) {
    this.bytes = bytes;
    this.position = position;
    this.size = size;
  }

  /** The number of entries. */
  public int size() {
    return size;
  }

  /** One entry. */
  public int get(int index) {
    return bytes.intAt(position + 4L * index);
  }

  /** A copy of the entries. */
  public int[] toArray() {
    return copyTo(new int[size], 0);
  }

  /** Copies the entries into an array, and returns that. */
  public int[] copyTo(int[] into, int from) {
    return bytes.copy(position, into, from, size);
  }

  /** The bytes of the entries {@code [from, to)}. */
  byte[] bytes(int from, int to) {
    return bytes.copy(position + 4L * from, new byte[4 * (to - from)], 4 * (to - from));
  }

  /** The same, at the start of an array that is valid until any list lends another. */
  byte[] borrow(int from, int to) {
    return bytes.borrow(position + 4L * from, 4 * (to - from));
  }

  /** The entries {@code [from, to)}. */
  IntList slice(int from, int to) {
    return new IntList(bytes, position + 4L * from, to - from);
  }

  /** The string that these ints hold as a text. */
  String text() {
    return new String(borrow(1, size), 0, get(0), UTF_8);
  }

  /**
   * The index of a word's first entry in a table, or -1. Places are spread evenly, so two guesses
   * land close by, where a binary search would miss the cache at every step.
   */
  public int find(int word) {
    if (size == 0 || word == ModelFormat.NONE) {
      return -1;
    }
    int place = ModelFormat.place(word);
    int at = ModelFormat.spread(place, size);
    at = Math.max(0, Math.min(size - 1, at + ModelFormat.spread(place - placeAt(at), size)));
    int found = placeAt(at);
    if (found < place) {
      while (found < place && ++at < size) {
        found = placeAt(at);
      }
    } else {
      for (int before; at > 0 && (before = placeAt(at - 1)) >= place; at--) {
        found = before;
      }
    }
    return found == place ? at : -1;
  }

  private int placeAt(int index) {
    return ModelFormat.place(ModelFormat.word(get(index)));
  }
}
