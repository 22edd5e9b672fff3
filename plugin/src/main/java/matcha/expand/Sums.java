package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import matcha.model.Top;

/** Sums for a bounded number of non-negative keys, without boxing. */
final class Sums {
  /** For each slot, one more than its key, or 0. */
  private final int[] tags;

  private final float[] sums;

  /** The slots in use, and a spare place. */
  private final int[] used;

  private int size;

  Sums(int capacity) {
    tags = new int[Integer.highestOneBit(3 * capacity + 1)];
    sums = new float[tags.length];
    used = new int[capacity + 1];
  }

  /** Whether a key is new cannot be foreseen, so nothing here branches on that. */
  void add(int key, float value) {
    int slot = slot(key);
    used[size] = slot;
    size += (tags[slot] - 1) >>> 31;
    tags[slot] = key + 1;
    sums[slot] += value;
  }

  /** The keys whose sums are above {@code least}, in the order of their first addition. */
  List<Weighted> above(float least) {
    List<Weighted> found = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      if (sums[used[i]] > least) {
        found.add(new Weighted(tags[used[i]] - 1, sums[used[i]]));
      }
    }
    return found;
  }

  /** The keys with the highest sums above {@code least}, best first. */
  List<Weighted> best(int count, float least) {
    Top top = new Top(Math.max(1, Math.min(count, size)));
    for (int i = 0; i < size; i++) {
      if (sums[used[i]] > least) {
        top.offer(tags[used[i]] - 1, sums[used[i]]);
      }
    }
    List<Weighted> best = new ArrayList<>(count);
    for (int key : top.drain()) {
      best.add(new Weighted(key, sums[slot(key)]));
    }
    return best;
  }

  private int slot(int key) {
    int slot = (key * 0x9E3779B1) >>> 8 & tags.length - 1;
    while ((long) tags[slot] * (tags[slot] - key - 1) != 0) {
      slot = slot + 1 & tags.length - 1;
    }
    return slot;
  }
}
