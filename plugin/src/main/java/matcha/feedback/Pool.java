package matcha.feedback;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import matcha.model.Entries;
import matcha.model.PassageIndex;
import matcha.model.Top;

/** The passages that BM25 ranks best for a query, with what each typed word earns in each. */
final class Pool {
  /** Scores are summed for this many passages at a time. */
  private static final int WINDOW = 4096;

  /**
   * Once this many passages are listed, commoner words find no more, and only score those found.
   */
  private static final int ENOUGH_LISTED = 5000;

  final int[] passages;
  final Entries[] bags;

  /** For each typed word, its strength in each passage. */
  final float[][] strengths;

  /** Each typed word's inverse document frequency. */
  final float[] rarities;

  final float[] scores;

  /** A word that matches in the place of a typed one. */
  private record Stand(int slot, int head, float weight, float rarity) {}

  Pool(PassageIndex index, List<Sought> query, int size) {
    rarities = new float[query.size()];
    List<Stand> stands = new ArrayList<>();
    for (int slot = 0; slot < query.size(); slot++) {
      Set<Integer> heads = new HashSet<>();
      for (Map.Entry<Integer, Float> word : query.get(slot).words().entrySet()) {
        int head = index.head(word.getKey());
        if (index.holds(head) && heads.add(head)) {
          // As in the search, a substitute has the rarity of the first word that is found at all.
          rarities[slot] = heads.size() == 1 ? index.rarity(head) : rarities[slot];
          stands.add(new Stand(slot, head, word.getValue(), index.rarity(head)));
        }
      }
    }
    stands.sort(
        Comparator.comparingDouble(
            stand -> -Math.min(stand.rarity, stand.weight * rarities[stand.slot])));
    List<Entries> lists = new ArrayList<>();
    float[] weights = new float[stands.size()];
    Set<Integer> slots = new HashSet<>();
    for (int listed = 0;
        lists.size() < stands.size() && (listed < ENOUGH_LISTED || slots.size() < 2); ) {
      Stand stand = stands.get(lists.size());
      weights[lists.size()] = query.get(stand.slot).weight() * stand.weight * rarities[stand.slot];
      lists.add(index.holders(stand.head));
      listed += lists.get(lists.size() - 1).numbers().length;
      slots.add(stand.slot);
    }
    passages = best(lists, weights, size);
    bags = IntStream.of(passages).mapToObj(index::words).toArray(Entries[]::new);
    strengths = new float[query.size()][passages.length];
    for (int i = 0; i < stands.size(); i++) {
      Stand stand = stands.get(i);
      for (int row = 0; row < passages.length; row++) {
        float listed = i < lists.size() ? lists.get(i).strength(passages[row]) : 0;
        float strength = listed > 0 ? listed : bags[row].strength(stand.head);
        strengths[stand.slot][row] = Math.max(strengths[stand.slot][row], stand.weight * strength);
      }
    }
    scores = new float[passages.length];
    for (int slot = 0; slot < query.size(); slot++) {
      for (int row = 0; row < passages.length; row++) {
        scores[row] += query.get(slot).weight() * rarities[slot] * strengths[slot][row];
      }
    }
  }

  /** For each of some words, in their order, its strength in each passage. */
  Map<Integer, float[]> strengthsOf(Set<Integer> words) {
    Map<Integer, float[]> found = new LinkedHashMap<>();
    BitSet wanted = new BitSet();
    for (int word : words) {
      found.put(word, new float[passages.length]);
      wanted.set(word);
    }
    for (int row = 0; row < bags.length; row++) {
      int[] numbers = bags[row].numbers();
      for (int at = 0; at < numbers.length; at++) {
        if (wanted.get(numbers[at])) {
          requireNonNull(found.get(numbers[at]))[row] = bags[row].strengths()[at];
        }
      }
    }
    return found;
  }

  /** The numbers with the highest weighted sums of strengths, the best first. */
  static int[] best(List<Entries> lists, float[] weights, int size) {
    Top top = new Top(size);
    float least = 0;
    float[] sums = new float[WINDOW];
    int[] next = new int[lists.size()];
    int[] from = new int[lists.size()];
    for (int start = first(lists, next); start < Integer.MAX_VALUE; start = first(lists, next)) {
      for (int i = 0; i < next.length; i++) {
        int[] numbers = lists.get(i).numbers();
        float[] strengths = lists.get(i).strengths();
        int at = next[i];
        from[i] = at;
        for (; at < numbers.length && numbers[at] - start < WINDOW; at++) {
          sums[numbers[at] - start] += weights[i] * strengths[at];
        }
        next[i] = at;
      }
      for (int i = 0; i < next.length; i++) {
        int[] numbers = lists.get(i).numbers();
        for (int at = from[i]; at < next[i]; at++) {
          if (sums[numbers[at] - start] > least) {
            top.offer(numbers[at], sums[numbers[at] - start]);
            least = top.least();
          }
          sums[numbers[at] - start] = 0;
        }
      }
    }
    return top.drain();
  }

  /** The mean of the ten highest scores, or 0. */
  static float meanOfTen(float[] scores) {
    return (float) IntStream.of(Top.of(scores, 10)).mapToDouble(i -> scores[i]).average().orElse(0);
  }

  private static int first(List<Entries> lists, int[] next) {
    int first = Integer.MAX_VALUE;
    for (int i = 0; i < next.length; i++) {
      int[] numbers = lists.get(i).numbers();
      first = next[i] < numbers.length ? Math.min(first, numbers[next[i]]) : first;
    }
    return first;
  }
}
