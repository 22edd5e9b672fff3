package matcha.expand;

import java.util.Arrays;
import java.util.List;

/** A word or a passage of the model, and how much it counts. */
record Weighted(int word, float weight) {
  static int[] words(List<Weighted> all) {
    int[] words = new int[all.size()];
    Arrays.setAll(words, i -> all.get(i).word);
    return words;
  }
}
