package matcha.feedback;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import matcha.model.Entries;
import matcha.model.PassageIndex;
import matcha.model.Top;
import matcha.model.Vectors;

/**
 * How the best passages elect their typical words.
 *
 * @param voters how many passages vote
 * @param sharpness the power of its score, as a share of the best, that a passage's vote counts for
 */
record Ballot(int voters, int sharpness) {
  /** The elected words in order, each with a weight on the scale of the pool's scores. */
  Map<Integer, Float> elect(
      PassageIndex index, Pool pool, float[] scores, IntPredicate allowed, int count) {
    int[] best = Top.of(scores, voters);
    List<Entries> typical = new ArrayList<>();
    float[] votes = new float[best.length];
    float total = 0;
    for (int i = 0; i < best.length; i++) {
      Entries bag = pool.bags[best[i]];
      float[] weights = bag.strengths().clone();
      for (int at = 0; at < weights.length; at++) {
        weights[at] *= index.rarity(bag.numbers()[at]);
      }
      typical.add(new Entries(bag.numbers(), Vectors.normalize(weights)));
      votes[i] =
          scores[best[i]] > 0 ? (float) Math.pow(scores[best[i]] / scores[best[0]], sharpness) : 0;
      total += votes[i];
    }
    Map<Integer, Float> elected = new LinkedHashMap<>();
    float level = Pool.meanOfTen(pool.scores);
    for (int word : Pool.best(typical, votes, 3 * count + pool.rarities.length + 1)) {
      if (elected.size() < count && allowed.test(word)) {
        float sum = 0;
        for (int i = 0; i < best.length; i++) {
          sum += votes[i] * typical.get(i).strength(word);
        }
        // The votes hold the word's rarity already, and the search will apply it again.
        elected.put(word, sum / total * level / Math.max(1, index.rarity(word)));
      }
    }
    return elected;
  }
}
