package matcha.lexicon;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import matcha.count.LinkCounts;
import matcha.count.TermFinder;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.count.WordStream;
import matcha.model.Candidate;
import matcha.model.ModelFormat;
import matcha.model.Relation;
import matcha.model.Top;
import matcha.vectors.Matrix;
import matcha.vectors.Nearest;
import matcha.wordnet.WordNet;
import me.tongfei.progressbar.ProgressBar;

/**
 * For each word, what may replace it and what must not.
 *
 * @param candidates for each word, its packed {@link Candidate}s, the likeliest first
 * @param rivals for each word, the ascending words that are its opposites or alternatives
 * @param classes as {@link matcha.model.Field#CLASSES} has them
 * @param crowding for each word, the share of its nearest words that are rivals
 * @param offered for each word, whether it may be added to a query
 * @param standIns for words that the corpus lacks, the word that it uses instead
 */
public record Candidates(
    int[][] candidates,
    int[][] rivals,
    int[][] classes,
    float[] crowding,
    boolean[] offered,
    Map<String, Integer> standIns) {
  private static final int NEAREST = 48;
  private static final int KEPT = 48;
  private static final int CROWD = 12;
  private static final float DEFINING_CLOSENESS = 0.5f;

  /** Of the unexplained neighbours, only the nearest are worth their space. */
  private static final int KEPT_SIMILAR = 16;

  private static final Pattern IDENTIFIER =
      Pattern.compile(".*(\\d{5}|\\S{31}).*|(?=.*\\d)\\S{13,}|(\\D*\\d){7}.*");

  /** Whether a word is common property, and no one's phone number, identifier or secret. */
  public static boolean isCommon(Word word) {
    return word.widespread
        && word.isContent()
        && !IDENTIFIER.matcher(word.text).matches()
        && (word.text.length() > 1 || Character.isIdeographic(word.text.charAt(0)));
  }

  /**
   * Judges each word's nearest words and its relatives.
   *
   * @param space unit vectors of all words
   */
  public static Candidates find(
      WordStream corpus,
      Matrix space,
      WordNet wordNet,
      LinkCounts counts,
      List<TermFinder.Abbreviation> abbreviations)
      throws IOException {
    Vocabulary vocabulary = corpus.vocabulary();
    int size = vocabulary.size();
    int[] content =
        IntStream.range(0, size)
            .filter(word -> vocabulary.get(word).isContent() && vocabulary.get(word).count > 0)
            .toArray();
    boolean[] offered = new boolean[size];

    int[][] nearest = Nearest.among(space, content, NEAREST, corpus.workers(), corpus.progress());
    Lexicon lexicon = new Lexicon(corpus, wordNet, counts.coordinated(), abbreviations);
    IntStream.of(content)
        .forEach(
            word ->
                offered[word] =
                    isCommon(vocabulary.get(word)) && !lexicon.profile(word).isOffensive());
    Candidates found =
        new Candidates(
            new int[size][0],
            new int[size][0],
            new int[size][],
            new float[size],
            offered,
            StandIns.find(lexicon, offered));
    try (ProgressBar bar = corpus.progress().stage("Candidates", size, "words")) {
      corpus
          .workers()
          .forEach(
              size,
              word -> {
                found.classes[word] = lexicon.classes(word);
                if (vocabulary.get(word).isContent()) {
                  Set<Integer> others = lexicon.relatives(word);
                  IntStream.of(nearest[word]).forEach(others::add);
                  others.removeIf(other -> !offered[other] || overlap(vocabulary, word, other));
                  IntStream definers =
                      lexicon
                          .definers(word)
                          .filter(other -> offered[other] && !overlap(vocabulary, word, other));
                  found.judge(word, others, definers.toArray(), lexicon, space);
                  int[] closest =
                      IntStream.of(nearest[word]).filter(others::contains).limit(CROWD).toArray();
                  found.crowding[word] =
                      (float)
                              IntStream.of(closest)
                                  .filter(
                                      other -> Arrays.binarySearch(found.rivals[word], other) >= 0)
                                  .count()
                          / CROWD;
                  // A rival that shares a class needs no entry of its own.
                  found.rivals[word] =
                      IntStream.of(found.rivals[word])
                          .filter(other -> !lexicon.shareClass(word, other))
                          .toArray();
                }
                bar.step();
              });
    }
    return found;
  }

  /** A term adds no hits to a word that it holds, and a part alone loses the term's meaning. */
  private static boolean overlap(Vocabulary vocabulary, int a, int b) {
    List<Integer> first = partsOf(vocabulary, a);
    List<Integer> second = partsOf(vocabulary, b);
    return first.containsAll(second)
        || second.containsAll(first)
        || vocabulary.get(a).text.equals(vocabulary.get(b).text);
  }

  private static List<Integer> partsOf(Vocabulary vocabulary, int word) {
    return vocabulary.get(word).isTerm() ? Ints.asList(vocabulary.get(word).parts) : List.of(word);
  }

  private void judge(int word, Set<Integer> others, int[] definers, Lexicon lexicon, Matrix space) {
    IntStream.Builder against = IntStream.builder();
    lexicon.opponents(word).forEach(against);
    Top top = new Top(KEPT);
    Top similar = new Top(KEPT_SIMILAR);
    IntStream.of(definers)
        .filter(other -> space.dot(word, other) > DEFINING_CLOSENESS)
        .forEach(other -> top.offer(new Candidate(other, Relation.DEFINING, 1, true).pack(), 1));
    for (int other : others) {
      float closeness = space.dot(word, other);
      new Kinship(lexicon)
          .judge(word, other, closeness)
          .ifPresentOrElse(
              found ->
                  (found.relation() == Relation.SIMILAR ? similar : top)
                      .offer(found.pack(), closeness + found.strength() / 2),
              () -> against.add(other));
    }
    IntStream.of(similar.drain())
        .forEach(entry -> top.offer(entry, space.dot(word, ModelFormat.word(entry))));
    candidates[word] = top.drain();

    rivals[word] = against.build().sorted().distinct().toArray();
  }
}
