package matcha.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/**
 * Counts the different texts that hold each word, as far as is needed to know that it is no one's
 * secret. A sentence that was copied, forwarded or quoted is one text.
 */
final class Witnesses {
  /** Sentences that share this much of their words are copies. */
  private static final double SAME = 0.75;

  /**
   * For each word, the sorted words of the sentences counted so far; null once there are enough.
   */
  private final AtomicReferenceArray<List<int[]>> sentences;

  Witnesses(int words) {
    sentences = new AtomicReferenceArray<>(words);
    IntStream.range(0, words).forEach(word -> sentences.set(word, new ArrayList<>(0)));
  }

  /** Takes a word's first sentence in a document. */
  void see(int word, WordCursor sentence) {
    List<int[]> seen = sentences.get(word);
    if (seen == null) {
      return;
    }
    int[] words =
        IntStream.range(0, sentence.size)
            .filter(sentence::isContent)
            .map(i -> sentence.words[i])
            .sorted()
            .distinct()
            .toArray();
    synchronized (seen) {
      if (seen.stream().noneMatch(other -> areCopies(words, other))) {
        seen.add(words);
      }
      if (seen.size() >= Word.ENOUGH_TEXTS) {
        sentences.set(word, null);
      }
    }
  }

  private static boolean areCopies(int[] a, int[] b) {
    return IntStream.of(a).filter(word -> Arrays.binarySearch(b, word) >= 0).count()
        >= SAME * Math.max(a.length, b.length);
  }

  boolean areEnough(int word) {
    return sentences.get(word) == null;
  }
}
