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
import matcha.wordnet.WordNet;
import org.jspecify.annotations.Nullable;

/**
 * What Solr would add to the most frequent words, each typed alone, and what WordNet makes of it.
 *
 * @param words those words, the most frequent first
 */
record Additions(List<String> words, List<Added> added) {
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
                  return expander.substitutes(words.get(i)).stream()
                      .map(
                          found ->
                              new Added(
                                  words.get(i),
                                  found.word(),
                                  found.weight(),
                                  verdict(ties.get(found.word()))))
                      .toList();
                })
            .stream()
            .flatMap(List::stream)
            .toList());
  }

  private static String verdict(@Nullable Tie tie) {
    return tie == null
        ? "unknown"
        : switch (tie) {
          case SYNONYM -> "synonym";
          case HYPERNYM -> "broader";
          case HYPONYM -> "narrower";
          case MERONYM, HOLONYM -> "part or whole";
          case CO_HYPONYM -> "sibling";
          case ANTONYM -> "antonym";
        };
  }

  double share(String verdict) {
    return (double) added.stream().filter(one -> one.verdict().equals(verdict)).count()
        / Math.max(1, added.size());
  }

  List<Map<String, Object>> shares() {
    return Stream.of(
            "synonym", "broader", "narrower", "part or whole", "sibling", "antonym", "unknown")
        .map(verdict -> Report.row("relation", verdict, "share", share(verdict)))
        .toList();
  }

  /** The antonyms, then the siblings, each from the heaviest, with the rule that would stop it. */
  List<Map<String, Object>> risks() {
    return added.stream()
        .filter(one -> one.verdict().equals("antonym") || one.verdict().equals("sibling"))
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
                  old.substitutes(words.get(i)).stream().map(Expansion.Addition::word).toList();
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
