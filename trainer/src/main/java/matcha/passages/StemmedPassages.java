package matcha.passages;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import matcha.model.Top;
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
  /** A word is very common if one passage in this many holds it, and they are more than a few. */
  private static final int COMMON = 30;

  private static final int FEW_HOLDERS = 5000;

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

  /**
   * Each head's passages, ascending. A very common word keeps those of which it is the greatest
   * share.
   */
  public int[][] holders() {
    int[][] holders = Passages.of(bags, heads.length).holders();
    int most = Math.max(FEW_HOLDERS, bags.size() / COMMON);
    int[] lengths = bags.stream().mapToInt(StemmedPassages::length).toArray();
    for (int word = 0; word < holders.length; word++) {
      if (holders[word].length > most) {
        Top top = new Top(most);
        for (int passage : holders[word]) {
          top.offer(passage, (float) Passages.count(bags.get(passage), word) / lengths[passage]);
        }
        holders[word] = IntStream.of(top.drain()).sorted().toArray();
      }
    }
    return holders;
  }

  /** How many words a bag holds. */
  public static int length(int[] bag) {
    return IntStream.of(bag).map(Scored::level).sum();
  }
}
