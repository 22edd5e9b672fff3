package matcha.count;

import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import matcha.model.ModelFormat;
import matcha.model.Neighbours;
import matcha.support.Scored;
import me.tongfei.progressbar.ProgressBar;

/**
 * How often each content word has each neighbour.
 *
 * @param links for each word, the entries of {@link matcha.model.WordField#LINKS}, ascending
 * @param coordinated for each word, {@link Scored} entries of the words that it is listed with, and
 *     counts
 */
public record LinkCounts(int[][] links, int[][] coordinated) {
  private static final int MAX_LINKS = 4_000_000;

  /** A small corpus has no evidence to spare, so its single sightings count. */
  private static final long SMALL_CORPUS = 30_000_000;

  private static final int COORDINATED = 4;
  private static final Set<String> CONJUNCTIONS =
      Set.of(
          "and", "or", "nor", "vs", "vs.", "versus", "/", "&", ",", "と", "や", "か", "とか", "、", "・",
          "および", "及び", "または", "又は", "あるいは");
  private static final Set<String> ARTICLES = Set.of("the", "a", "an");

  public static LinkCounts of(WordStream corpus) throws IOException {
    Vocabulary vocabulary = corpus.vocabulary();
    boolean[] conjunction = new boolean[vocabulary.size()];
    boolean[] filler = new boolean[vocabulary.size()];
    for (int word = 0; word < vocabulary.size(); word++) {
      conjunction[word] = CONJUNCTIONS.contains(vocabulary.get(word).text);
      filler[word] = conjunction[word] || ARTICLES.contains(vocabulary.get(word).text);
    }
    try (KeyCounter links = new KeyCounter(corpus.tokens() * 5 / 2);
        KeyCounter lists = new KeyCounter(corpus.tokens() / 10)) {
      corpus.scan(
          "Counting pairs",
          () -> {
            KeyCounter.Adder linkAdder = links.adder();
            KeyCounter.Adder listAdder = lists.adder();
            return sentence ->
                sentence.forEachContent(
                    (word, from, to) -> {
                      Neighbours neighbours = sentence.neighbours(from, to);
                      for (int i = 0; i < neighbours.size(); i++) {
                        int neighbour = sentence.words[neighbours.position(i)];
                        if (neighbour != ModelFormat.NONE) {
                          linkAdder.add(key(word, neighbour, neighbours.link(i).ordinal()));
                        }
                      }
                      if (to + 1 < sentence.size
                          && sentence.words[to] != ModelFormat.NONE
                          && conjunction[sentence.words[to]]) {
                        int next =
                            sentence.words[to + 1] != ModelFormat.NONE
                                    && filler[sentence.words[to + 1]]
                                    && to + 2 < sentence.size
                                ? to + 2
                                : to + 1;
                        int other =
                            sentence.terms[next] != ModelFormat.NONE
                                ? sentence.terms[next]
                                : sentence.pos(next) == sentence.pos(to - 1)
                                    ? sentence.words[next]
                                    : ModelFormat.NONE;
                        if (other != ModelFormat.NONE && other != word) {
                          listAdder.add(key(word, other, COORDINATED));
                          listAdder.add(key(other, word, COORDINATED));
                        }
                      }
                    });
          });
      try (ProgressBar bar = corpus.progress().stage("Sorting pairs", 2, "tables")) {
        int least = corpus.tokens() < SMALL_CORPUS ? 1 : 2;
        int[][] linked =
            byWord(links.mostFrequent(least, MAX_LINKS, corpus.workers()), vocabulary.size());
        bar.step();
        int[][] listed =
            byWord(lists.mostFrequent(1, MAX_LINKS, corpus.workers()), vocabulary.size());
        bar.step();
        return new LinkCounts(linked, listed);
      }
    }
  }

  /** With a count in a further byte, the low half of this key is a {@link Scored} entry. */
  private static long key(int word, int neighbour, int kind) {
    return (long) word << 24 | Scored.of(neighbour, kind, 0) >>> 8;
  }

  private static int[][] byWord(long[] sorted, int words) {
    int[][] lists = new int[words][];
    for (int word = 0, end = 0; word < words; word++) {
      int start = end;
      while (end < sorted.length && sorted[end] >>> 32 == word) {
        end++;
      }
      lists[word] = Arrays.stream(sorted, start, end).mapToInt(entry -> (int) entry).toArray();
    }
    return lists;
  }
}
