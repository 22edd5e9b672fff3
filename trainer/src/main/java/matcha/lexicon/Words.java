package matcha.lexicon;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.text.Pos;
import matcha.text.WordRules;
import matcha.wordnet.WordNet;
import org.apache.commons.lang3.ArrayUtils;

/** The words of a model in memory: the corpus's, and then those that only a dictionary has. */
public final class Words {
  /** Of the words with one reading, this many of the commonest are kept. */
  private static final int MOST_READINGS = 16;

  public final List<String> lemmas = new ArrayList<>();
  public final List<WordFacts> facts = new ArrayList<>();

  /** How many of them the corpus has. */
  public final int inCorpus;

  final List<List<String>> forms = new ArrayList<>();
  final List<int[]> parts = new ArrayList<>();

  /** Each form's word under each part of speech. */
  public final SortedMap<String, int[]> byForm;

  private final Map<String, Integer> byLemma = new HashMap<>();

  public Words(ModelView corpus) {
    inCorpus = corpus.size();
    byForm = corpus.allForms();
    byForm.values().removeIf(words -> words[0] >= inCorpus);
    for (int word = 0; word < inCorpus; word++) {
      WordRecord record = corpus.record(word);
      add(record.lemma(), record.facts(), record.forms(), record.words(WordField.PARTS));
    }
  }

  private void add(String lemma, WordFacts known, List<String> written, int[] words) {
    byLemma.putIfAbsent(lemma, lemmas.size());
    lemmas.add(lemma);
    facts.add(known);
    forms.add(written);
    parts.add(words);
  }

  /**
   * Adds the dictionary's words that users may type for one of the corpus's: those with a synonym
   * there, and the common ones.
   */
  public void addOutsiders(WordNet dictionary, Predicate<String> common) {
    for (String lemma : new TreeSet<>(dictionary.lemmas())) {
      if (common.test(lemma)
          || dictionary.meanings(lemma).stream()
              .anyMatch(
                  meaning -> offered(dictionary.words(meaning.sense())).findAny().isPresent())) {
        addOutsider(lemma, dictionary);
      }
    }
  }

  /** Adds a word that the corpus lacks, unless it is here already. It is never offered. */
  public void addOutsider(String lemma, WordNet dictionary) {
    if (lemma.length() < 2 || find(lemma) != ModelFormat.NONE || size() >= ModelFormat.MAX_WORDS) {
      return;
    }
    Map<Pos, Double> uses = new EnumMap<>(Map.of(Pos.NOUN, 1e-6));
    dictionary
        .meanings(lemma)
        .forEach(
            meaning ->
                uses.merge(
                    meaning.sense().pos.isContent() ? meaning.sense().pos : Pos.NOUN,
                    (double) meaning.weight(),
                    Double::sum));
    double total = uses.values().stream().mapToDouble(share -> share).sum();
    int[] own = new int[Pos.ALL.size()];
    Arrays.fill(own, size());
    byForm.put(lemma, own);
    boolean term = lemma.contains(" ");
    int[] words =
        term
            ? Stream.of(lemma.split(" "))
                .mapToInt(this::find)
                .filter(word -> word != ModelFormat.NONE)
                .toArray()
            : new int[0];
    add(
        lemma,
        new WordFacts(
            0,
            0,
            WordFacts.posShares(pos -> uses.getOrDefault(pos, 0.0) / total),
            term ? WordFacts.TERM : 0,
            0),
        List.of(lemma),
        words);
  }

  public int size() {
    return lemmas.size();
  }

  /** The word with a lemma or else a form, or {@link ModelFormat#NONE}. */
  public int find(String text) {
    Integer word = byLemma.get(text);
    int[] asForm = word == null ? byForm.get(text) : null;
    return word != null ? word : asForm == null ? ModelFormat.NONE : asForm[0];
  }

  boolean isOffered(int word) {
    return word != ModelFormat.NONE && facts.get(word).is(WordFacts.OFFERED);
  }

  /** Those of some texts that are words which may be added to a query. */
  IntStream offered(Collection<String> texts) {
    return texts.stream().mapToInt(this::find).filter(this::isOffered);
  }

  /** A term adds no hits to a word that it holds, and a part alone loses the term's meaning. */
  boolean overlap(int a, int b) {
    return a == b || lemmas.get(a).equals(lemmas.get(b)) || holds(a, b) || holds(b, a);
  }

  private boolean holds(int term, int other) {
    int[] own = parts.get(term);
    return parts.get(other).length == 0
        ? ArrayUtils.contains(own, other)
        : other < inCorpus
            && IntStream.of(parts.get(other)).allMatch(part -> ArrayUtils.contains(own, part));
  }

  /**
   * The forms that a misspelling may stand for: those in letters of the words that may be offered.
   */
  public SortedSet<String> spellings() {
    return IntStream.range(0, inCorpus)
        .filter(this::isOffered)
        .boxed()
        .flatMap(word -> forms.get(word).stream())
        .filter(
            form ->
                form.length() > 2
                    && form.chars()
                        .allMatch(c -> Character.isLetter(c) && !Character.isIdeographic(c)))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * The words that may be offered: Japanese ones by their readings, and English terms by their
   * initials.
   */
  public SortedMap<String, int[]> readings(WordRules language) {
    SortedMap<String, int[]> readings = new TreeMap<>();
    IntStream.range(0, inCorpus)
        .filter(this::isOffered)
        .boxed()
        .sorted(Comparator.comparingInt(word -> -facts.get(word).count()))
        .forEachOrdered(
            word -> {
              String key = language.key(lemmas.get(word));
              if (key.length() > 1) {
                readings.merge(
                    key,
                    new int[] {word},
                    (known, next) ->
                        known.length < MOST_READINGS ? Ints.concat(known, next) : known);
              }
            });
    return readings;
  }
}
