package matcha.count;

import com.carrotsearch.hppc.LongIntHashMap;
import matcha.model.ModelFormat;

/** Finds the vocabulary's multi-word terms in sentences. */
final class Terms {
  private final LongIntHashMap byParts = new LongIntHashMap();

  /** For each word, the length of the longest term that it starts. */
  private final byte[] longest;

  Terms(int words) {
    longest = new byte[words];
  }

  void add(int[] parts, int term) {
    byParts.put(hash(parts, 0, parts.length), term);
    longest[parts[0]] = (byte) Math.max(longest[parts[0]], parts.length);
  }

  /** Notes the longest term that starts at each word of a sentence. */
  void mark(WordCursor sentence) {
    for (int i = 0; i < sentence.size; i++) {
      int first = sentence.words[i];
      int term = ModelFormat.NONE;
      int end = first == ModelFormat.NONE ? i : Math.min(sentence.size, i + longest[first]);
      for (; end > i + 1; end--) {
        term = byParts.getOrDefault(hash(sentence.words, i, end), ModelFormat.NONE);
        if (term != ModelFormat.NONE) {
          break;
        }
      }
      sentence.terms[i] = term;
      sentence.termEnds[i] = end;
    }
  }

  private static long hash(int[] words, int from, int to) {
    long hash = 0;
    for (int i = from; i < to; i++) {
      hash = (hash + words[i] + 2) * 0x9E3779B97F4A7C15L;
    }
    return hash;
  }
}
