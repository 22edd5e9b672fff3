package matcha.model;

import org.apache.lucene.store.IndexInput;

/** The lists structure of {@link ModelFormat}. Entries are numbered across all lists. */
public final class IntLists {
  private final Bytes bytes;
  private final int size;

  IntLists(IndexInput section) {
    bytes = new Bytes(section);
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

  /** An entry by its number. */
  public int entry(int number) {
    return bytes.intAt(8L + 4L * size + 4L * number);
  }

  /** A copy of a list. */
  public int[] get(int list) {
    int start = start(list);
    int[] entries = new int[start(list + 1) - start];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = entry(start + i);
    }
    return entries;
  }

  /** The number of the first entry of an ascending list that is at least {@code key}. */
  public int ceiling(int list, int key) {
    int low = start(list);
    int high = start(list + 1);
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (entry(middle) < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The number of the entry {@code key} of an ascending list, or -1. */
  public int find(int list, int key) {
    int number = ceiling(list, key);
    return number < start(list + 1) && entry(number) == key ? number : -1;
  }
}
