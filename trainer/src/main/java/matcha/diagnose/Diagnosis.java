package matcha.diagnose;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import matcha.expand.Expander;
import matcha.support.InputException;
import matcha.support.Json;
import matcha.support.Progress;
import matcha.support.Report;
import matcha.support.Workers;
import org.jspecify.annotations.Nullable;

/**
 * The findings on one model or vector file.
 *
 * @param report the figures; the table "checks" holds the verdict's grounds
 * @param charts pictures by their names in the report's template
 */
public record Diagnosis(String name, Report report, Map<String, Object> charts) {
  /** A pass means little if WordNet could judge less than this share of the substitutes. */
  private static final double ENOUGH_CHECKED = 0.5;

  /**
   * What to study, and the thresholds that it must pass.
   *
   * @param wordNet a Japanese WordNet file, or null for what the model kept of one
   * @param against an older model, or null
   * @param word the word to map, or null to pick one
   * @param rehearsal the searches to run, or null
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
      double maxChanged,
      Rehearsal.@Nullable Options rehearsal) {}

  /**
   * Studies a model or a vector file.
   *
   * @param expander the model with its rules, or null for a vector file
   */
  public static Diagnosis of(
      Path file, @Nullable Expander expander, Options options, Workers workers, Progress progress)
      throws IOException {
    if (expander == null
        && (options.against() != null || options.word() != null || options.rehearsal() != null)) {
      throw new InputException(
          file + ": --against, --word and --corpus need a Matcha model, and this is a vector file");
    }
    Diagnosis diagnosis =
        new Diagnosis(String.valueOf(file.getFileName()), new Report(), new HashMap<>());
    WordNetStudy.run(diagnosis, file, expander, options, workers);
    if (expander != null && options.rehearsal() != null) {
      Rehearsal.run(diagnosis, file, expander, options, workers, progress);
    }
    return diagnosis;
  }

  void atMost(String what, double value, double limit) {
    check(what, value, "at most " + limit, value <= limit);
  }

  void check(String what, double value, String limit, boolean passed) {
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

  private List<Map<String, Object>> failures() {
    return table("checks").stream().filter(check -> !"pass".equals(check.get("result"))).toList();
  }

  /** Whether every threshold is met. */
  public boolean passed() {
    return failures().isEmpty();
  }

  /** The share of the substitutes whose relation WordNet knows. A vector file has none to know. */
  private double checked() {
    return 1
        - table("expansions").stream()
            .filter(row -> Additions.UNKNOWN.equals(row.get("relation")))
            .mapToDouble(row -> (Double) row.getOrDefault("share", 1.0))
            .sum();
  }

  /** pass, fail or inconclusive. */
  String verdict() {
    return !passed()
        ? "fail"
        : table("queries").isEmpty() && checked() < ENOUGH_CHECKED ? "inconclusive" : "pass";
  }

  /** The verdict and its grounds, in plain words. */
  public String summary() {
    if (!passed()) {
      return "FAIL: do not deploy "
          + name
          + ". "
          + failures().stream()
              .map(
                  check ->
                      check.get("check")
                          + ": "
                          + Report.cell(check.getOrDefault("value", "unknown"))
                          + ", and it must be "
                          + check.get("limit")
                          + ".")
              .collect(Collectors.joining(" "));
    }
    String start = verdict().toUpperCase(Locale.ROOT) + ": " + name + " meets every threshold";
    if (!table("queries").isEmpty()) {
      return start + ", with " + table("queries").get(0).get("run") + " queries searched.";
    }
    return table("expansions").isEmpty()
        ? start + "."
        : String.format(
            Locale.ROOT,
            "%s. WordNet could judge %.0f%% of its substitutes; give --corpus and --queries to see what they all do.",
            start,
            100 * checked());
  }

  public String toJson() {
    Map<String, Object> json = new LinkedHashMap<>(Map.of("verdict", passed() ? "pass" : "fail"));
    json.put("conclusive", !verdict().equals("inconclusive"));
    json.put("summary", summary());
    json.put("rows", report.rows());
    json.putAll(report.extras());
    return Json.line(json);
  }
}
