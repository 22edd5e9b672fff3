package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import matcha.model.IntList;
import matcha.model.ModelFormat;

/** Sums lists of packed entries, each list under a weight of its own. */
final class ListSum {
  private final List<IntList> lists = new ArrayList<>();
  private final float[] weights;
  private int entries;

  ListSum(int capacity) {
    weights = new float[capacity];
  }

  /** Adds a list, whose weight is not negative. */
  void add(IntList list, float weight) {
    weights[lists.size()] = weight;
    lists.add(list);
    entries += list.size();
  }

  /** The keys with the highest sums, best first, if each list descends by value. */
  List<Weighted> best(int count) {
    float least = 0;
    for (int i = 0; i < lists.size(); i++) {
      if (lists.get(i).size() >= count) {
        least = Math.max(least, weights[i] * ModelFormat.value(lists.get(i).get(count - 1)));
      }
    }
    return reaching(least).best(count, Math.max(0, Math.nextDown(least)));
  }

  /** The keys whose sums are above {@code least}. */
  List<Weighted> above(float least) {
    return reaching(least).above(least);
  }

  /**
   * The sums of the keys that reach {@code least}, and perhaps of others. Most keys fall short, so
   * a first pass lets them share slots, which is quick and can only overstate a sum.
   */
  private Sums reaching(float least) {
    int[] all = new int[entries];
    int[] ends = new int[lists.size()];
    for (int i = 0, end = 0; i < ends.length; i++) {
      lists.get(i).copyTo(all, end);
      end += lists.get(i).size();
      ends[i] = end;
    }
    float[] bounds = new float[Integer.highestOneBit(3 * entries + 1)];
    int mask = bounds.length - 1;
    for (int i = 0, at = 0; i < ends.length; i++) {
      float weight = weights[i];
      for (int end = ends[i]; at < end; at++) {
        bounds[ModelFormat.word(all[at]) & mask] += weight * ModelFormat.value(all[at]);
      }
    }
    int kept = 0;
    // The bits of a float that is not negative rise with it, and their difference needs no branch.
    int below = Float.floatToRawIntBits(least) - 1;
    for (int i = 0, at = 0; i < ends.length; i++) {
      for (int end = ends[i]; at < end; at++) {
        int entry = all[at];
        all[kept] = entry;
        kept += (below - Float.floatToRawIntBits(bounds[ModelFormat.word(entry) & mask])) >>> 31;
      }
      ends[i] = kept;
    }
    Sums sums = new Sums(kept);
    for (int i = 0, at = 0; i < ends.length; i++) {
      for (; at < ends[i]; at++) {
        sums.add(ModelFormat.word(all[at]), weights[i] * ModelFormat.value(all[at]));
      }
    }
    return sums;
  }
}
