package matcha.lexicon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.Field;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.model.WordRecord;
import matcha.text.Pos;
import matcha.wordnet.WordNet;
import org.apache.commons.lang3.ArrayUtils;

/** The words of a model in memory: the corpus's, and then those that only a dictionary has. */
public final class Words {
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
      add(record.lemma(), record.facts(), record.forms(), record.list(Field.PARTS).toArray());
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
      List<WordNet.Meaning> meanings = dictionary.meanings(lemma);
      if (lemma.length() > 1
          && find(lemma) == ModelFormat.NONE
          && size() < ModelFormat.MAX_WORDS
          && (common.test(lemma)
              || meanings.stream()
                  .anyMatch(
                      meaning ->
                          offered(dictionary.words(meaning.sense())).findAny().isPresent()))) {
        double total = meanings.stream().mapToDouble(WordNet.Meaning::weight).sum();
        int shares =
            WordFacts.posShares(
                pos ->
                    meanings.stream()
                        .filter(
                            meaning ->
                                meaning.sense().pos == pos
                                    || (pos == Pos.NOUN && !meaning.sense().pos.isContent()))
                        .mapToDouble(meaning -> meaning.weight() / total)
                        .sum());
        int[] own = new int[Pos.ALL.size()];
        Arrays.fill(own, size());
        byForm.put(lemma, own);
        int[] words =
            lemma.contains(" ")
                ? Stream.of(lemma.split(" "))
                    .mapToInt(this::find)
                    .filter(word -> word != ModelFormat.NONE)
                    .toArray()
                : new int[0];
        add(
            lemma,
            new WordFacts(0, 0, shares, lemma.contains(" ") ? WordFacts.TERM : 0, 0),
            List.of(lemma),
            words);
      }
    }
  }

  public int size() {
    return lemmas.size();
  }

  /** The word with a lemma or else a form, or {@link ModelFormat#NONE}. */
  int find(String text) {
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
}
