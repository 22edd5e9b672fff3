package matcha.retrieval;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.rank.Reading;
import matcha.support.Progress;
import matcha.support.Report;
import matcha.support.Workers;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.TTest;
import org.apache.commons.math3.util.MathArrays;
import org.apache.solr.common.SolrDocumentList;
import org.jspecify.annotations.Nullable;

/** Runs each method's searches on a collection that is indexed, and measures them. */
public record RetrievalEvaluation(TestCollection collection, Methods methods) {
  private static final int DEPTH = 1000;

  /** A query is helped or hurt if its nDCG@10 moves by more than this. */
  private static final double NOTICEABLE = 0.1;

  private static final int WORST_SHOWN = 5;
  private static final int TIMED_QUERIES = 300;

  /** Runs the methods, writing a TREC run file for each into {@code runs} unless that is null. */
  public Report run(@Nullable Path runs, Workers workers, Progress progress) throws IOException {
    List<TestCollection.Topic> topics = collection.topics();
    Report report = new Report();
    Map<String, List<Metrics>> results = new LinkedHashMap<>();
    Map<String, List<Matching>> matchings = new HashMap<>();

    Map<Integer, Set<String>> plainHits = new ConcurrentHashMap<>();
    for (String method : methods.names) {
      String[] lines = new String[topics.size()];
      Matching[] matching = new Matching[topics.size()];
      matchings.put(method, Arrays.asList(matching));

      try (ProgressBar bar = progress.stage(method, topics.size(), "queries")) {
        results.put(
            method,
            workers.map(
                topics.size(),
                i -> {
                  SolrDocumentList hits = methods.search(method, topics.get(i), DEPTH);
                  lines[i] = runs == null ? "" : RunFile.lines(topics.get(i).id(), hits, method);
                  if (methods.parameters.containsKey("mm")) {
                    Set<String> all =
                        (hits.getNumFound() > DEPTH
                                ? methods.search(method, topics.get(i), (int) hits.getNumFound())
                                : hits)
                            .stream()
                                .map(hit -> String.valueOf(hit.get("id")))
                                .collect(Collectors.toSet());
                    matching[i] =
                        Matching.of(
                            all,
                            plainHits.computeIfAbsent(i, first -> all),
                            topics.get(i).grades(),
                            methods.putsPartialFirst(method, topics.get(i), hits));
                  }
                  bar.step();
                  return Metrics.of(
                      hits.stream().map(hit -> String.valueOf(hit.get("id"))).toList(),
                      topics.get(i).grades());
                }));
      }
      if (runs != null) {
        Files.write(
            Files.createDirectories(runs).resolve(method + ".run"),
            Stream.of(lines).filter(line -> !line.isEmpty()).toList());
      }
    }
    double[] plain = column(requireNonNull(results.get(Methods.ALL.get(0))), Metrics::ndcg10);
    results.forEach((method, metrics) -> addRow(report, method, metrics, plain));
    if (methods.parameters.containsKey("mm")) {
      addMatching(report, results, matchings);
    }
    List<Boolean> paired =
        topics.stream()
            .map(
                topic ->
                    new Reading(
                        methods.model.view(),
                        Methods.asWords(topic.text()).toLowerCase(Locale.ROOT)))
            .filter(reading -> reading.content().size() > 1)
            .map(Reading::hasPair)
            .toList();
    report.addTo(
        "coverage",
        "queries",
        topics.size(),
        "of several words",
        paired.size(),
        "of those, with a known pair",
        (double) Collections.frequency(paired, true) / paired.size());
    return report;
  }

  /** Adds to each method's row which documents match, and the same for each kind of query. */
  private void addMatching(
      Report report, Map<String, List<Metrics>> results, Map<String, List<Matching>> matchings) {
    List<TestCollection.Topic> topics = collection.topics();
    List<Matching> plain = requireNonNull(matchings.get(Methods.ALL.get(0)));
    report
        .rows()
        .forEach(
            row ->
                row.putAll(
                    Report.row(
                        Matching.cells(
                                requireNonNull(matchings.get(String.valueOf(row.get("method")))),
                                plain)
                            .toArray())));
    Map<String, List<Integer>> kinds =
        IntStream.range(0, topics.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> topics.get(i).kind(), TreeMap::new, Collectors.toList()));
    kinds.remove("");
    kinds.forEach(
        (kind, some) ->
            results.forEach(
                (method, metrics) -> {
                  List<Object> cells =
                      new ArrayList<>(
                          List.of(
                              "kind",
                              kind,
                              "method",
                              method,
                              "queries",
                              some.size(),
                              "ndcg@10",
                              some.stream()
                                  .mapToDouble(i -> metrics.get(i).ndcg10())
                                  .average()
                                  .orElseThrow()));
                  cells.addAll(
                      Matching.cells(
                          some.stream().map(requireNonNull(matchings.get(method))::get).toList(),
                          some.stream().map(plain::get).toList()));
                  report.addTo("kinds", cells.toArray());
                }));
  }

  private static double[] column(List<Metrics> metrics, ToDoubleFunction<Metrics> value) {
    return metrics.stream().mapToDouble(value).toArray();
  }

  private void addRow(Report report, String method, List<Metrics> metrics, double[] plain) {
    double[] ndcg = column(metrics, Metrics::ndcg10);
    double[] change = MathArrays.ebeSubtract(ndcg, plain);
    // Timed apart from the run above: warm, on one thread, and for a page of ten.
    double[] millis =
        collection.topics().stream()
            .limit(TIMED_QUERIES)
            .mapToDouble(
                topic -> {
                  long start = System.nanoTime();
                  methods.search(method, topic, 10);
                  return (System.nanoTime() - start) / 1e6;
                })
            .toArray();
    report.add(
        "method",
        method,
        "ndcg@10",
        StatUtils.mean(ndcg),
        "recall@100",
        StatUtils.mean(column(metrics, Metrics::recall100)),
        "map",
        StatUtils.mean(column(metrics, Metrics::averagePrecision)),
        "helped",
        (double) DoubleStream.of(change).filter(value -> value > NOTICEABLE).count()
            / change.length,
        "hurt",
        (double) DoubleStream.of(change).filter(value -> value < -NOTICEABLE).count()
            / change.length,
        "p",
        change.length < 2 ? Double.NaN : new TTest().pairedTTest(ndcg, plain),
        "median_ms",
        StatUtils.percentile(millis, 50),
        "p99_ms",
        StatUtils.percentile(millis, 99));
    if (method.equals("matcha")) {
      IntStream.range(0, change.length)
          .filter(i -> change[i] < 0)
          .boxed()
          .sorted(Comparator.comparingDouble(i -> change[i]))
          .limit(WORST_SHOWN)
          .forEach(
              i -> {
                TestCollection.Topic topic = collection.topics().get(i);
                report.addTo(
                    "worst",
                    "id",
                    topic.id(),
                    "change",
                    change[i],
                    "expansion",
                    topic.text()
                        + " => "
                        + String.join(
                            "; ",
                            new Expander(methods.model)
                                .expand(Methods.asWords(topic.text()))
                                .lines()));
              });
    }
  }
}
