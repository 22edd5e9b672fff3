package matcha.model;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The strings structure of {@link ModelFormat}. */
final class Strings {
  private final Bytes bytes;
  private final int size;
  private final int slots;

  Strings(Bytes bytes) {
    this.bytes = bytes;
    size = bytes.intAt(0);
    slots = bytes.intAt(4);
  }

  int size() {
    return size;
  }

  String get(int index) {
    int start = bytes.intAt(8L + 4L * index);
    int end = bytes.intAt(12L + 4L * index);
    return new String(
        bytes.copy(12L + 4L * size + 4L * slots + start, new byte[end - start]), UTF_8);
  }

  /** The index of a string, or -1. */
  int find(String key) {
    for (int slot = ModelFormat.slot(key, slots); ; slot = slot + 1 & slots - 1) {
      int index = bytes.intAt(12L + 4L * size + 4L * slot);
      if (index < 0 || get(index).equals(key)) {
        return index;
      }
    }
  }
}
