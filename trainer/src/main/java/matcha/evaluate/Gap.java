package matcha.evaluate;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Generalized average precision (Kishida, 2005): average precision with weighted answers. */
final class Gap {
  private Gap() {}

  /** From 0 to 1. {@code gold} gives how many annotators chose each answer. */
  static double of(List<String> ranked, Map<String, Integer> gold) {
    return precisionSum(ranked.stream().map(word -> gold.getOrDefault(word, 0)).toList())
        / precisionSum(gold.values().stream().sorted(Comparator.reverseOrder()).toList());
  }

  private static double precisionSum(List<Integer> weights) {
    double sum = 0;
    double found = 0;
    for (int i = 0; i < weights.size(); i++) {
      found += weights.get(i);
      sum += weights.get(i) > 0 ? found / (i + 1) : 0;
    }
    return sum;
  }
}
