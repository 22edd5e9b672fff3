package matcha.expand;

import matcha.model.Top;

/** Sums for a bounded number of non-negative keys, without boxing. */
final class Sums {
  private final int[] keys;
  private final float[] sums;

  Sums(int capacity) {
    keys = new int[Integer.highestOneBit(3 * capacity + 1)];
    sums = new float[keys.length];
  }

  void add(int key, float value) {
    int slot = slot(key);
    keys[slot] = key + 1;
    sums[slot] += value;
  }

  float get(int key) {
    return sums[slot(key)];
  }

  /** The keys with the highest sums, best first. */
  int[] best(int count) {
    Top top = new Top(count);
    for (int slot = 0; slot < keys.length; slot++) {
      if (sums[slot] > 0) {
        top.offer(keys[slot] - 1, sums[slot]);
      }
    }
    return top.drain();
  }

  private int slot(int key) {
    int slot = (key * 0x9E3779B1) >>> 8 & keys.length - 1;
    while (keys[slot] != 0 && keys[slot] != key + 1) {
      slot = slot + 1 & keys.length - 1;
    }
    return slot;
  }
}
