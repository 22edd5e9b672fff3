package matcha.model;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** The lists and dictionaries of {@link ModelFormat}. */
public final class IntLists {
  private static final int[] ABSENT = {};

  private final IntList section;
  private final int size;
  private final int offsets;

  IntLists(IntList section) {
    this.section = section;
    size = section.size() == 0 ? 0 : section.get(section.size() - 1);
    offsets = section.size() - size - 2;
  }

  /** The number of lists. */
  public int size() {
    return size;
  }

  /** One list. */
  public IntList get(int list) {
    return section.slice(section.get(offsets + list), section.get(offsets + list + 1));
  }

  /** The values of a key in a dictionary, or none. */
  int[] lookUp(String key) {
    int[] bucket = get(ModelFormat.bucket(key, size)).toArray();
    int[] text = ModelFormat.text(key);
    for (int at = 0, end; at < bucket.length; at = end) {
      int count = at + 1 + ModelFormat.ints(bucket[at]);
      end = count + 1 + bucket[count];
      if (Arrays.equals(bucket, at, count, text, 0, text.length)) {
        return Arrays.copyOfRange(bucket, count + 1, end);
      }
    }
    return ABSENT;
  }

  /** All keys of a dictionary, with their values. */
  SortedMap<String, int[]> entries() {
    SortedMap<String, int[]> entries = new TreeMap<>();
    for (int list = 0; list < size; list++) {
      IntList bucket = get(list);
      for (int at = 0, end; at < bucket.size(); at = end) {
        int count = at + 1 + ModelFormat.ints(bucket.get(at));
        end = count + 1 + bucket.get(count);
        entries.put(bucket.slice(at, count).text(), bucket.slice(count + 1, end).toArray());
      }
    }
    return entries;
  }
}
