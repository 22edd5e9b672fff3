package matcha.model;

import org.apache.lucene.util.LongHeap;
import org.apache.lucene.util.NumericUtils;

/** Keeps the best few of many scored numbers. Of equal scores, the lower number wins. */
public final class Top {
  private final LongHeap heap;
  private final int size;

  /** Keeps up to {@code size}, which is positive. */
  public Top(int size) {
    heap = new LongHeap(size);
    this.size = size;
  }

  /** The index of the highest of the first {@code count} scores. */
  public static int best(float[] scores, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
      best = scores[i] > scores[best] ? i : best;
    }
    return best;
  }

  /** The indexes of the highest scores, the best first. */
  public static int[] of(float[] scores, int count) {
    Top top = new Top(count);
    for (int i = 0; i < scores.length; i++) {
      top.offer(i, scores[i]);
    }
    return top.drain();
  }

  /** Considers a number, which is not negative. */
  public void offer(int number, float score) {
    heap.insertWithOverflow(
        (long) NumericUtils.floatToSortableInt(score) << 32 | Integer.MAX_VALUE - number);
  }

  /** The score that a number must pass to be kept, or 0 while there is room. */
  public float least() {
    return heap.size() < size ? 0 : NumericUtils.sortableIntToFloat((int) (heap.top() >> 32));
  }

  /** Empties the heap, best first. */
  public int[] drain() {
    int[] numbers = new int[heap.size()];
    for (int i = numbers.length - 1; i >= 0; i--) {
      numbers[i] = Integer.MAX_VALUE - (int) heap.pop();
    }
    return numbers;
  }
}
