package matcha.diagnose;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import matcha.expand.Expander;
import matcha.model.Meaning;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.parse.Script;
import matcha.support.InputException;
import matcha.support.Json;
import matcha.support.Report;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import matcha.wordnet.JapaneseWordNet;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;
import org.jspecify.annotations.Nullable;

/**
 * The findings on one model or vector file.
 *
 * @param report the figures; the table "checks" holds the verdict's grounds
 * @param map a word's senses, or null for a plain vector file
 */
public record Diagnosis(
    String name, Report report, Distributions distributions, @Nullable SenseMap map) {
  private static final int CHANGES_SHOWN = 40;

  /**
   * What to study, and the thresholds that it must pass.
   *
   * @param wordNet a Japanese WordNet file, or null for the words that ship
   * @param against an older model, or null
   * @param word the word to map, or null to pick one
   */
  public record Options(
      @Nullable Path wordNet,
      @Nullable Path against,
      @Nullable String word,
      List<String> beside,
      int sample,
      long seed,
      double minAuc,
      double maxAntonyms,
      double maxSiblings,
      double maxChanged) {}

  /**
   * Studies a model or a vector file.
   *
   * @param expander the model with its rules, or null for a vector file
   */
  public static Diagnosis of(
      Path file, @Nullable Expander expander, Options options, Workers workers) throws IOException {
    if (expander == null && (options.against() != null || options.word() != null)) {
      throw new InputException(
          file + ": --against and --word need a Matcha model, and this is a vector file");
    }
    WordVectors vectors =
        expander == null ? VectorFiles.read(file) : WordVectors.of(expander.model().view());
    Language language =
        expander == null ? Script.ofWords(vectors.words()) : expander.model().info().language();
    WordNet wordNet = WordNet.english();
    if (options.wordNet() != null) {
      wordNet = wordNet.translated(JapaneseWordNet.read(options.wordNet()));
    } else if (language == Language.JAPANESE) {
      wordNet =
          wordNet.translated(
              expander == null ? Map.of() : wordsBySense(expander.model().view(), wordNet));
    }
    Sample sample = Sample.draw(vectors, wordNet, options.sample(), options.seed());
    SenseMap map =
        expander == null
            ? null
            : SenseMap.of(expander, wordNet, options.word(), options.beside(), workers);
    Diagnosis diagnosis =
        new Diagnosis(
            String.valueOf(file.getFileName()),
            new Report(),
            Distributions.of(sample, options.seed(), workers),
            map);
    Report report = diagnosis.report;
    double auc = diagnosis.distributions.cosineAuc(Tie.SYNONYM);
    diagnosis.check(
        "Synonyms are closer than random pairs (cosine AUC)",
        auc,
        "at least " + options.minAuc(),
        auc >= options.minAuc());
    report.addTo(
        "coverage",
        "words",
        sample.rows().size(),
        "in WordNet",
        sample.shared(),
        "share",
        (double) sample.shared() / sample.rows().size(),
        "sampled",
        sample.words().size());
    diagnosis.distributions.addTo(report);
    report.extras().put("neighbours", NeighbourRanks.of(sample, workers));
    if (expander != null) {
      diagnosis.addExpansions(
          Additions.of(expander.model(), expander, wordNet, workers), options, workers);
      report.extras().put("sense_separation", SenseSeparation.of(expander.model().view(), sample));
      requireNonNull(map)
          .dots()
          .forEach(
              dot ->
                  report.addTo(
                      "senses",
                      "word",
                      map.word(),
                      "beside",
                      dot.neighbour(),
                      "substitutes",
                      dot.substitutes()));
    }
    return diagnosis;
  }

  private void addExpansions(Additions additions, Options options, Workers workers)
      throws IOException {
    atMost("Substitutes that are antonyms", additions.share("antonym"), options.maxAntonyms());
    atMost("Substitutes that are siblings", additions.share("sibling"), options.maxSiblings());
    report.extras().put("expansions", additions.shares());
    report.extras().put("risks", additions.risks());
    if (options.against() != null) {
      try (Model old = Model.open(options.against())) {
        List<Map<String, Object>> changes = additions.changesFrom(new Expander(old), workers);
        atMost(
            "Frequent words whose first substitute is new",
            (double) changes.size() / additions.words().size(),
            options.maxChanged());
        report.extras().put("changes", changes.subList(0, Math.min(CHANGES_SHOWN, changes.size())));
      }
    }
  }

  private void atMost(String what, double value, double limit) {
    check(what, value, "at most " + limit, value <= limit);
  }

  private void check(String what, double value, String limit, boolean passed) {
    report.addTo(
        "checks",
        "check",
        what,
        "value",
        value,
        "limit",
        limit,
        "result",
        passed ? "pass" : "fail");
  }

  /** One of the report's further tables, perhaps empty. */
  public List<Map<String, Object>> table(String table) {
    return report.extras().getOrDefault(table, List.of());
  }

  public boolean passed() {
    return table("checks").stream().allMatch(check -> "pass".equals(check.get("result")));
  }

  /** The verdict and WordNet's coverage, in plain words. */
  public String summary() {
    Map<String, Object> coverage = table("coverage").get(0);
    return String.format(
        Locale.ROOT,
        "%s WordNet covers %.0f%% of its %,d words, and the checks say nothing of the rest.",
        passed()
            ? "PASS: " + name + " meets every threshold."
            : "FAIL: do not deploy " + name + ".",
        100 * (Double) coverage.getOrDefault("share", 0.0),
        (Integer) coverage.getOrDefault("words", 0));
  }

  public String toJson() {
    Map<String, Object> json = new LinkedHashMap<>(Map.of("verdict", passed() ? "pass" : "fail"));
    json.put("rows", report.rows());
    json.putAll(report.extras());
    return Json.line(json);
  }

  /** What a Japanese model kept of the WordNet that it was trained with. */
  private static Map<String, List<String>> wordsBySense(ModelView model, WordNet wordNet) {
    List<Sense> senses = List.copyOf(wordNet.senses());
    Map<String, List<String>> words = new TreeMap<>();
    for (int word = 0; word < model.size(); word++) {
      for (Meaning meaning : model.record(word).senses()) {
        if (meaning.pos().isContent()) {
          words
              .computeIfAbsent(senses.get(meaning.number()).key, key -> new ArrayList<>())
              .add(model.word(word));
        }
      }
    }
    return words;
  }
}
