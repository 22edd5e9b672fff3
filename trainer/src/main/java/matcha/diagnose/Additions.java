package matcha.diagnose;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.deploy.SynonymExport;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.support.Report;
import matcha.support.Workers;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What Solr would add to the most frequent words, each typed alone, and what WordNet makes of it.
 *
 * @param words those words, the most frequent first
 */
record Additions(List<String> words, List<Added> added) {
  static final String UNKNOWN = "unknown";
  private static final String SAME_ROOT = "same root";

  /** A sense in which a word is used less often than this is no reason to fear it. */
  private static final double USUAL = 0.25;

  private static final int WORDS = 5000;
  private static final int RISKS_SHOWN = 30;

  /** One substitute. {@code verdict} is a key of {@link #shares}. */
  record Added(String word, String substitute, float weight, String verdict) {}

  static Additions of(Model model, Expander expander, WordNet wordNet, Workers workers)
      throws IOException {
    ModelView view = model.view();
    List<String> words =
        IntStream.range(0, view.size())
            .filter(word -> view.facts(word).is(WordFacts.OFFERED))
            .limit(WORDS)
            .mapToObj(view::word)
            .distinct()
            .toList();
    return new Additions(
        words,
        workers
            .map(
                words.size(),
                i -> {
                  Map<String, Tie> ties = Tie.around(wordNet, words.get(i));
                  return learned(expander, words.get(i))
                      .map(
                          found ->
                              new Added(
                                  words.get(i),
                                  found.word(),
                                  found.weight(),
                                  verdict(wordNet, words.get(i), found, ties.get(found.word()))))
                      .toList();
                })
            .stream()
            .flatMap(List::stream)
            .toList());
  }

  /** A word's own forms are no risk, and would only make the known share look larger. */
  private static Stream<Expansion.Addition> learned(Expander expander, String word) {
    return expander.substitutes(word).stream().filter(found -> !found.reason().equals("form"));
  }

  private static String verdict(
      WordNet wordNet, String word, Expansion.Addition found, @Nullable Tie tie) {
    if (tie != null && tie != Tie.SIBLING) {
      return tie.label();
    }
    if (wordNet.derived(word).contains(found.word())
        || (tie != null
            && (found.word().startsWith(StringUtils.chop(word))
                || word.startsWith(StringUtils.chop(found.word()))))) {
      return SAME_ROOT;
    }
    return tie != null
            && usualSenses(wordNet, word)
                .flatMap(sense -> sense.broader.stream())
                .anyMatch(
                    parent ->
                        usualSenses(wordNet, found.word()).anyMatch(parent.narrower::contains))
        ? tie.label()
        : UNKNOWN;
  }

  private static Stream<Sense> usualSenses(WordNet wordNet, String word) {
    return wordNet.meanings(word).stream()
        .map(WordNet.Meaning::sense)
        .filter(sense -> wordNet.share(word, sense) >= USUAL);
  }

  double share(String verdict) {
    return (double) added.stream().filter(one -> one.verdict().equals(verdict)).count()
        / Math.max(1, added.size());
  }

  List<Map<String, Object>> shares() {
    return Stream.concat(Stream.of(Tie.values()).map(Tie::label), Stream.of(SAME_ROOT, UNKNOWN))
        .map(
            verdict ->
                Report.row(
                    "relation",
                    verdict,
                    "share",
                    added.isEmpty() && verdict.equals(UNKNOWN) ? 1.0 : share(verdict)))
        .toList();
  }

  /** The antonyms, then the siblings, each from the heaviest, with the rule that would stop it. */
  List<Map<String, Object>> risks() {
    return added.stream()
        .filter(one -> List.of(Tie.ANTONYM.label(), Tie.SIBLING.label()).contains(one.verdict()))
        .sorted(Comparator.comparing(Added::verdict).thenComparingDouble(one -> -one.weight()))
        .limit(RISKS_SHOWN)
        .map(
            one ->
                Report.row(
                    "word",
                    one.word(),
                    "substitute",
                    one.substitute(),
                    "relation",
                    one.verdict(),
                    "weight",
                    (double) one.weight(),
                    "rule",
                    "@block "
                        + SynonymExport.escape(one.word())
                        + " => "
                        + SynonymExport.escape(one.substitute())))
        .toList();
  }

  /**
   * The words whose first substitute is none of those that an older model gave, or that lost them
   * all.
   */
  List<Map<String, Object>> changesFrom(Expander old, Workers workers) throws IOException {
    Map<String, List<String>> now =
        added.stream()
            .collect(
                Collectors.groupingBy(
                    Added::word, Collectors.mapping(Added::substitute, Collectors.toList())));
    return workers
        .map(
            words.size(),
            i -> {
              List<String> before =
                  learned(old, words.get(i)).map(Expansion.Addition::word).toList();
              List<String> after = now.getOrDefault(words.get(i), List.of());
              boolean same = after.isEmpty() ? before.isEmpty() : before.contains(after.get(0));
              return same
                  ? Map.<String, Object>of()
                  : Report.row(
                      "word",
                      words.get(i),
                      "before",
                      String.join(", ", before),
                      "after",
                      String.join(", ", after));
            })
        .stream()
        .filter(row -> !row.isEmpty())
        .toList();
  }
}
