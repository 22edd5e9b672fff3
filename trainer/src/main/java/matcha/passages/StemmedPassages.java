package matcha.passages;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.List;
import matcha.support.Scored;
import matcha.support.Workers;
import matcha.vectors.Passages;

/**
 * Passages as a stemmed field would hold them: each word stands under its head, the commonest word
 * with its stem.
 *
 * @param heads each word's head
 * @param bags for each passage, ascending scored entries of its heads and their counts
 * @param rarities each word's inverse document frequency, which is that of its head
 */
public record StemmedPassages(int[] heads, List<int[]> bags, float[] rarities) {
  public static StemmedPassages of(List<int[]> passages, int[] heads, Workers workers)
      throws IOException {
    List<int[]> bags =
        workers.map(
            passages.size(),
            passage -> {
              IntArrayList words = new IntArrayList();
              for (int entry : passages.get(passage)) {
                for (int left = Scored.level(entry); left > 0; left--) {
                  words.add(heads[Scored.word(entry)]);
                }
              }
              return Passages.bag(words.toArray());
            });
    int[] frequencies = Passages.of(bags, heads.length).frequencies();
    float[] rarities = new float[heads.length];
    for (int word = 0; word < heads.length; word++) {
      rarities[word] = (float) Math.log((bags.size() + 1) / (frequencies[heads[word]] + 0.5));
    }
    return new StemmedPassages(heads, bags, rarities);
  }
}
