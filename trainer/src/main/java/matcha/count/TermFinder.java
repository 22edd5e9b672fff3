package matcha.count;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import matcha.model.ModelFormat;
import matcha.text.Language;
import matcha.text.Pos;

/** Adds multi-word terms to the vocabulary: collocations, dictionary entries and long forms. */
public final class TermFinder {
  /** A collocation makes up at least this share of the geometric mean of its words' counts. */
  private static final double MIN_COHESION = 0.05;

  private static final int MAX_TERMS = 30_000;
  private static final int BITS = 18;

  /** What may stand between the two content words of an English term, as in "call of duty". */
  private static final List<String> JOINTS = List.of("-", "of", "for");

  private final int[] joints;
  private final WordStream corpus;
  private final Vocabulary vocabulary;
  private final Map<List<Integer>, Integer> added = new HashMap<>();

  /** An abbreviation and its long form, both as words of the vocabulary. */
  public record Abbreviation(int shortForm, int longForm) {}

  private record Found(List<Integer> parts, double merit) {}

  private TermFinder(WordStream corpus) {
    this.corpus = corpus;
    vocabulary = corpus.vocabulary();
    joints =
        (corpus.language() == Language.ENGLISH ? JOINTS : List.<String>of())
            .stream().mapToInt(vocabulary::find).toArray();
  }

  /**
   * Completes the vocabulary with terms and document counts.
   *
   * @param dictionary says whether a term is a known one
   */
  public static List<Abbreviation> run(WordStream corpus, Predicate<String> dictionary)
      throws IOException {
    TermFinder finder = new TermFinder(corpus);
    Definitions definitions = new Definitions(corpus.vocabulary(), corpus.language());
    List<Found> found = finder.collocations(definitions, dictionary);
    List<Abbreviation> abbreviations = finder.abbreviations(definitions.counts());
    found.stream()
        .sorted(
            Comparator.comparingDouble(Found::merit)
                .reversed()
                .thenComparing(term -> term.parts().toString()))
        .limit(MAX_TERMS)
        .forEachOrdered(term -> finder.add(term.parts()));
    Census.take(corpus);
    return abbreviations;
  }

  private List<Found> collocations(Definitions definitions, Predicate<String> dictionary)
      throws IOException {

    List<Found> found = new ArrayList<>();
    try (KeyCounter counter = new KeyCounter(corpus.tokens() / 4)) {
      corpus.scan(
          "Finding terms",
          () -> {
            KeyCounter.Adder adder = counter.adder();
            return sentence -> {
              definitions.collect(sentence);
              int[] words = sentence.words;
              for (int i = 0; i + 1 < sentence.size; i++) {
                boolean third =
                    i + 2 < sentence.size
                        && sentence.isContent(i + 2)
                        && words[i + 1] != ModelFormat.NONE;
                boolean run = isNominal(sentence, i) && isNominal(sentence, i + 1);
                if (run && sentence.pos(i + 1) == Pos.NOUN) {
                  adder.add(key(words[i], words[i + 1], ModelFormat.NONE));
                }
                if (third
                    && (run
                        ? sentence.pos(i + 2) == Pos.NOUN
                        : isJoint(words[i + 1]) && sentence.isContent(i))) {
                  adder.add(key(words[i], words[i + 1], words[i + 2]));
                }
              }
            };
          });
      counter.count(
          corpus.minCount(),
          corpus.workers(),
          (key, count) -> {
            List<Integer> parts =
                IntStream.of(2, 1, 0)
                    .map(i -> (int) (key >>> (i * BITS) & (1 << BITS) - 1) - 1)
                    .filter(word -> word >= 0)
                    .boxed()
                    .toList();
            double mean =
                Math.exp(
                    parts.stream()
                        .filter(word -> !isJoint(word))
                        .mapToDouble(word -> Math.log((double) vocabulary.get(word).count))
                        .average()
                        .orElseThrow());
            String text = lemmas(parts);
            boolean known =
                dictionary.test(text)
                    || (corpus.language() == Language.ENGLISH
                        && vocabulary.find(text.replaceAll("[ -]", "")) != ModelFormat.NONE);
            if (known || (count >= 2 * corpus.minCount() && count / mean >= MIN_COHESION)) {
              found.add(new Found(parts, known ? 10.0 * count : count));
            }
          });
    }
    return found;
  }

  private boolean isJoint(int word) {
    return Ints.contains(joints, word);
  }

  private static boolean isNominal(WordCursor sentence, int i) {
    return sentence.words[i] != ModelFormat.NONE
        && (sentence.pos(i) == Pos.NOUN || sentence.pos(i) == Pos.ADJECTIVE);
  }

  private static long key(int first, int second, int third) {
    return (first + 1L) << (2 * BITS) | (second + 1L) << BITS | third + 1L;
  }

  /** Keeps each abbreviation's main meaning; one that has none is left alone. */
  private List<Abbreviation> abbreviations(Map<List<Integer>, Integer> definitions) {
    Map<Integer, Integer> totals = new HashMap<>();
    definitions.forEach((words, count) -> totals.merge(words.get(0), count, Integer::sum));
    List<Abbreviation> abbreviations = new ArrayList<>();
    definitions.entrySet().stream()
        .filter(found -> 2 * found.getValue() > totals.getOrDefault(found.getKey().get(0), 0))
        .map(Map.Entry::getKey)
        .sorted(Comparator.comparing(words -> words.get(0)))
        .forEachOrdered(
            words ->
                abbreviations.add(
                    new Abbreviation(words.get(0), add(words.subList(1, words.size())))));
    return abbreviations;
  }

  private int add(List<Integer> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : added.computeIfAbsent(
            parts,
            key -> {
              String text = lemmas(parts);
              int[] words = parts.stream().mapToInt(word -> word).toArray();
              int term = vocabulary.find(text);
              if (term == ModelFormat.NONE) {
                term = vocabulary.add(new Word(text, words));
                vocabulary.addForm(text, term);
                corpus.terms().add(words, term);
              }
              return term;
            });
  }

  private String lemmas(List<Integer> parts) {
    return corpus.language().join(parts.stream().map(word -> vocabulary.get(word).text).toList());
  }
}
