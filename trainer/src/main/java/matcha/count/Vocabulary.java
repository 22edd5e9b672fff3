package matcha.count;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.parse.Entry;
import matcha.text.Pos;
import matcha.text.Token;

/** The words that are frequent enough to learn, and the forms that lead to them. */
public final class Vocabulary {
  /** The most single words in a model; rarer ones are dropped. */
  public static final int MAX_WORDS = 250_000;

  private final List<Word> words = new ArrayList<>();
  private final Map<String, int[]> forms = new TreeMap<>();
  private final Map<String, Integer> byText = new HashMap<>();
  private final int[] wordOfEntry;

  /**
   * Numbers the lemmas that occur at least {@code minCount} times.
   *
   * @param byPos whether each part of speech of a lemma is a word of its own
   */
  Vocabulary(List<Entry> entries, long[] counts, int minCount, boolean byPos) {
    Map<String, List<Integer>> byForm = new HashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      if (counts[i] > 0 && Entry.isWord(entry.form())) {
        byForm.computeIfAbsent(entry.form(), form -> new ArrayList<>(1)).add(i);
      }
    }
    Map<String, String[]> keysOfForm = new HashMap<>();
    Map<String, Long> keyCounts = new HashMap<>();
    byForm.forEach(
        (form, uses) -> {
          String[] keys = keys(form, uses, entries, counts, byPos);
          keysOfForm.put(form, keys);
          uses.forEach(
              use ->
                  keyCounts.merge(keys[entries.get(use).pos().ordinal()], counts[use], Long::sum));
        });
    Map<String, Integer> numbers = new HashMap<>();
    keyCounts.entrySet().stream()
        .filter(key -> key.getValue() >= minCount)
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MAX_WORDS)
        .forEachOrdered(
            key ->
                numbers.put(
                    key.getKey(), add(new Word(key.getKey().split("\t", 2)[0], new int[0]))));
    wordOfEntry = new int[entries.size()];
    Arrays.fill(wordOfEntry, ModelFormat.NONE);
    byForm.forEach(
        (form, uses) -> {
          int[] found =
              Stream.of(requireNonNull(keysOfForm.get(form)))
                  .mapToInt(key -> numbers.getOrDefault(key, ModelFormat.NONE))
                  .toArray();
          if (IntStream.of(found).anyMatch(word -> word != ModelFormat.NONE)) {
            forms.put(form, found);
          }
          for (int use : uses) {
            wordOfEntry[use] = found[entries.get(use).pos().ordinal()];
            if (wordOfEntry[use] != ModelFormat.NONE) {
              words.get(wordOfEntry[use]).add(entries.get(use), counts[use]);
            }
          }
        });
    for (int word = 0; word < words.size(); word++) {
      addForm(words.get(word).text, word);
    }
  }

  /**
   * A form's usual lemma under each part of speech. A rare reading is taken for a tagger's slip.
   */
  private static String[] keys(
      String form, List<Integer> uses, List<Entry> entries, long[] counts, boolean byPos) {
    long total = 0;
    long[] byPosCount = new long[Pos.ALL.size()];
    int[] usual = new int[Pos.ALL.size()];
    Arrays.fill(usual, -1);
    int main = 0;
    for (int use : uses) {
      int pos = entries.get(use).pos().ordinal();
      total += counts[use];
      byPosCount[pos] += counts[use];
      usual[pos] = usual[pos] < 0 || counts[use] > counts[usual[pos]] ? use : usual[pos];
      main = byPosCount[pos] > byPosCount[main] ? pos : main;
    }
    String[] keys = new String[usual.length];
    for (int pos = 0; pos < keys.length; pos++) {
      Entry entry = entries.get(usual[byPosCount[pos] * 20 > total ? pos : main]);
      String lemma = entry.shape() == Token.Shape.NUMBER ? form : entry.lemma();
      keys[pos] = byPos ? lemma + "\t" + entry.pos() : lemma;
    }
    return keys;
  }

  int add(Word word) {
    byText.putIfAbsent(word.text, words.size());
    words.add(word);
    return words.size() - 1;
  }

  /** Lets a form lead to a word, unless it leads somewhere already. */
  void addForm(String form, int word) {
    byText.putIfAbsent(form, word);
    forms.computeIfAbsent(
        form, key -> IntStream.generate(() -> word).limit(Pos.ALL.size()).toArray());
  }

  public int size() {
    return words.size();
  }

  public Word get(int word) {
    return words.get(word);
  }

  /** The word or term with this lemma, or {@link ModelFormat#NONE}. */
  public int find(String lemma) {
    return byText.getOrDefault(lemma, ModelFormat.NONE);
  }

  /** Each form's word under each part of speech, sorted by form. */
  public Map<String, int[]> forms() {
    return Collections.unmodifiableMap(forms);
  }

  int wordOf(int entry) {
    return wordOfEntry[entry];
  }
}
