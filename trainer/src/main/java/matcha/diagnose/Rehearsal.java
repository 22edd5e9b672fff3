package matcha.diagnose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import matcha.corpus.Corpus;
import matcha.corpus.QueryLog;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.Rules;
import matcha.model.Model;
import matcha.search.IndexedCorpus;
import matcha.search.MadeUpQueries;
import matcha.search.Search;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Report;
import matcha.support.Workers;
import me.tongfei.progressbar.ProgressBar;
import org.apache.solr.common.SolrException;
import org.jspecify.annotations.Nullable;

/** Runs queries through embedded Solr, and finds those that are rescued, flooded or changed. */
public final class Rehearsal {
  /** The most frequent queries that are run. */
  private static final int MOST_QUERIES = 10_000;

  private static final int QUERIES_SHOWN = 50;
  private static final int HITS_SHOWN = 3;

  /**
   * What to rehearse.
   *
   * @param queries a file of queries, or null to make some
   * @param rules the text of a rules file
   */
  public record Options(
      Corpus corpus, @Nullable Path queries, String rules, String mm, double maxFlooded) {}

  /** One query: its hits under each parser, and what each model adds. */
  private record Outcome(
      Search search,
      long count,
      long plain,
      long hits,
      long before,
      Expansion expansion,
      Expansion old) {
    boolean isRescued() {
      return plain == 0 && hits > 0;
    }

    boolean isFlooded() {
      return Search.floods(hits, plain);
    }

    boolean isChanged() {
      return hits != before || !substitutes(expansion).equals(substitutes(old));
    }
  }

  private final IndexedCorpus index;
  private final Report report;

  private Rehearsal(IndexedCorpus index, Report report) {
    this.index = index;
    this.report = report;
  }

  /** Adds the checks and the tables to a diagnosis. */
  static void run(
      Diagnosis diagnosis,
      Path file,
      Expander expander,
      Diagnosis.Options options,
      Workers workers,
      Progress progress)
      throws IOException {
    Options own = requireNonNull(options.rehearsal());
    List<Map.Entry<String, Long>> given = own.queries == null ? null : QueryLog.read(own.queries);
    MadeUpQueries madeUp = new MadeUpQueries(options.seed());
    try (Model old = options.against() == null ? null : Model.open(options.against());
        IndexedCorpus index =
            new IndexedCorpus(
                expander.model().info().language(), file, options.against(), own.rules)) {
      index.add(own.corpus, madeUp, progress);
      List<Map.Entry<String, Long>> queries =
          given != null ? given : madeUp.queries(expander.model().view());
      Expander former =
          old == null
              ? null
              : new Expander(
                  old, Rules.read(new ByteArrayInputStream(own.rules.getBytes(UTF_8)), "rules"));
      Rehearsal rehearsal = new Rehearsal(index, diagnosis.report());
      List<Outcome> outcomes;
      try (ProgressBar bar =
          progress.stage("Searching", Math.min(MOST_QUERIES, queries.size()), "queries")) {
        outcomes =
            workers
                .map(
                    (int) bar.getMax(),
                    i -> {
                      bar.step();
                      return rehearsal.search(queries.get(i), own.mm, expander, former);
                    })
                .stream()
                .flatMap(Optional::stream)
                .toList();
      }
      long answered = outcomes.stream().filter(outcome -> outcome.plain > 0).count();
      if (answered == 0) {
        throw new InputException(
            "plain search finds nothing for any of the queries, so they cannot show a flood; are they for this corpus?");
      }
      diagnosis
          .report()
          .addTo(
              "queries",
              "source",
              given == null ? "made from the corpus" : String.valueOf(own.queries),
              "different",
              queries.size(),
              "run",
              outcomes.size(),
              "mm",
              own.mm,
              "empty without Matcha",
              outcomes.size() - answered,
              "empty with it",
              outcomes.stream().filter(outcome -> outcome.hits == 0).count());
      rehearsal.list("rescued", outcomes, Outcome::isRescued, Search.Parser.PLAIN);
      diagnosis.atMost(
          "Queries that flood",
          (double) rehearsal.list("flooded", outcomes, Outcome::isFlooded, Search.Parser.PLAIN)
              / (double) answered,
          own.maxFlooded);
      if (old != null) {
        diagnosis.atMost(
            "Queries that change",
            (double)
                    rehearsal.list(
                        "changed", outcomes, Outcome::isChanged, Search.Parser.OLD_MATCHA)
                / outcomes.size(),
            options.maxChanged());
      }
    }
  }

  /** Nothing if edismax refuses the query too. */
  private Optional<Outcome> search(
      Map.Entry<String, Long> query, String mm, Expander expander, @Nullable Expander former) {
    Search search = new Search(query.getKey(), Search.Parser.MATCHA, mm);
    long plain;
    try {
      plain = index.count(search.by(Search.Parser.PLAIN));
    } catch (SolrException | IllegalStateException refused) {
      return Optional.empty();
    }
    long hits = index.count(search);
    Expansion expansion = expander.expand(search.query());
    return Optional.of(
        new Outcome(
            search,
            query.getValue(),
            plain,
            hits,
            former == null ? hits : index.count(search.by(Search.Parser.OLD_MATCHA)),
            expansion,
            former == null ? expansion : former.expand(search.query())));
  }

  /** Each typed word's substitutes. A form brings no hit of its own to a stemmed field. */
  private static String substitutes(Expansion expansion) {
    return expansion.terms().stream()
        .flatMap(
            term ->
                term.substitutes().stream()
                    .filter(found -> !found.reason().equals("form"))
                    .map(found -> term.word() + " → " + found.word()))
        .sorted()
        .distinct()
        .collect(Collectors.joining(", "));
  }

  /** Lists the most frequent queries of one kind, and says how many there are. */
  private int list(String kind, List<Outcome> all, Predicate<Outcome> test, Search.Parser other) {
    List<Outcome> found = all.stream().filter(test).toList();
    report.addTo(
        "outcomes",
        "outcome",
        kind,
        "queries",
        found.size(),
        "searches",
        found.stream().mapToLong(Outcome::count).sum());
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Outcome outcome : found.subList(0, Math.min(QUERIES_SHOWN, found.size()))) {
      boolean changed = other == Search.Parser.OLD_MATCHA;
      Map<String, Object> row =
          Report.row(
              "query",
              outcome.search.query(),
              "count",
              outcome.count,
              "before",
              changed ? outcome.before : outcome.plain,
              "hits",
              outcome.hits,
              "substitutes",
              substitutes(outcome.expansion),
              "added",
              samples(outcome.search, outcome.expansion, other));
      if (changed) {
        row.putAll(
            Report.row(
                "old_substitutes",
                substitutes(outcome.old),
                "lost",
                samples(outcome.search.by(other), outcome.old, Search.Parser.MATCHA)));
      }
      rows.add(row);
    }
    report.extras().put(kind, rows);
    return found.size();
  }

  private List<Map<String, Object>> samples(
      Search search, Expansion expansion, Search.Parser other) {
    return index.page(search, expansion, other, true, 0, HITS_SHOWN).shown().stream()
        .map(
            hit ->
                Report.row(
                    "id",
                    hit.id(),
                    "title",
                    hit.title(),
                    "snippet",
                    hit.marked(),
                    "by",
                    String.join(", ", hit.broughtBy())))
        .toList();
  }
}
