package matcha.vectors;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.function.IntPredicate;
import matcha.model.Top;
import matcha.support.Scored;
import matcha.support.Workers;

/** Finds the words that share passages with each word far more often than chance. */
public final class Companions {
  private static final int MAX_COMPANIONS = 64;

  /** A frequent word is judged on this many of its passages. */
  private static final int MAX_PASSAGES = 400;

  private static final double MIN_INFORMATION = Math.log(2);

  private final Passages passages;
  private final int[] counts;
  private final IntArrayList seen = new IntArrayList();

  private Companions(Passages passages) {
    this.passages = passages;
    counts = new int[passages.frequencies().length];
  }

  /**
   * The entries of {@link matcha.model.WordField#COMPANIONS}, empty for the words that are not
   * wanted.
   */
  public static int[][] of(Passages passages, IntPredicate wanted, Workers workers)
      throws IOException {
    int[][] holders = passages.holders();
    int[][] companions = new int[holders.length][0];
    workers.forEachWithState(
        holders.length,
        () -> {
          Companions finder = new Companions(passages);
          return word ->
              companions[word] =
                  wanted.test(word) ? finder.find(word, holders[word]) : companions[word];
        });
    return companions;
  }

  private int[] find(int word, int[] holders) {
    int sampled = Math.min(MAX_PASSAGES, holders.length);
    for (int i = 0; i < sampled; i++) {
      for (int entry : passages.words().get(holders[(int) ((long) i * holders.length / sampled)])) {
        if (counts[Scored.word(entry)]++ == 0) {
          seen.add(Scored.word(entry));
        }
      }
    }
    Top top = new Top(Math.min(MAX_COMPANIONS, 4 + sampled / 2));
    for (int i = 0; i < seen.size(); i++) {
      int other = seen.get(i);
      double information =
          counts[other] < 3 || other == word
              ? 0
              : Math.log(
                  (counts[other] + 1)
                      / (1
                          + (double) sampled
                              * passages.frequencies()[other]
                              / passages.words().size()));
      if (information > MIN_INFORMATION) {
        top.offer(
            Scored.of(other, 0, Scored.levelOfInformation(information)),
            (float) (counts[other] * information));
      }
      counts[other] = 0;
    }
    seen.elementsCount = 0;
    return top.drain();
  }
}
