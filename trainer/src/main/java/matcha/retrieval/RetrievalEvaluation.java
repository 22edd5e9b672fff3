package matcha.retrieval;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.model.Model;
import matcha.rank.Reading;
import matcha.search.EmbeddedSolr;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Report;
import matcha.support.Workers;
import matcha.text.Language;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.TTest;
import org.apache.commons.math3.util.MathArrays;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrDocumentList;
import org.jspecify.annotations.Nullable;

/** Indexes a collection in embedded Solr and runs each method's searches on it. */
public final class RetrievalEvaluation implements Closeable {
  /** Every method. The first is the one that the others are compared with. */
  public static final List<String> METHODS =
      List.of(
          "bm25",
          "word2vec",
          "wordnet",
          "rm3",
          "spellcheck",
          "matcha-no-context",
          "matcha-no-pairs",
          "matcha-no-parse",
          "matcha");

  private static final int DEPTH = 1000;

  /** A query is helped or hurt if its nDCG@10 moves by more than this. */
  private static final double NOTICEABLE = 0.1;

  private static final int WORST_SHOWN = 5;
  private static final int TIMED_QUERIES = 300;
  private static final Pattern SYNTAX =
      Pattern.compile("[+!(){}\\[\\]^\"~*?:\\\\/&|]|(?<![\\p{L}\\d])-");

  private final TestCollection collection;
  private final Model model;
  private final EmbeddedSolr solr;
  private final Rm3 rm3;

  /** What every search is given beside its query. */
  private final Map<String, String> parameters = new HashMap<>();

  public RetrievalEvaluation(
      TestCollection collection, Path modelFile, List<String> methods, Progress progress)
      throws IOException {
    this.collection = collection;
    model = Model.open(modelFile);
    Language language = model.info().language();
    progress.note("Indexing");
    solr =
        new EmbeddedSolr(
            language,
            modelFile,
            configset -> {
              if (methods.contains("word2vec")) {
                SynonymPeers.addWord2Vec(model.view(), configset);
              }
              if (methods.contains("spellcheck")) {
                Spellchecker.addTo(configset);
              }
              if (methods.contains("wordnet")) {
                SynonymPeers.addWordNet(language, configset);
              }
            });
    rm3 = new Rm3(solr.client(), solr.analyzer(), language);
  }

  /**
   * Gives every search a parameter. With {@code mm}, the report also says which documents match at
   * all.
   */
  public void set(String name, String value) {
    parameters.put(name, value);
  }

  /** Indexes the documents. */
  public void index() throws IOException {
    Set<String> unseen =
        collection.topics().stream()
            .flatMap(topic -> topic.grades().keySet().stream())
            .collect(Collectors.toCollection(HashSet::new));
    int judged = unseen.size();
    collection.forEach(
        (id, title, text, place) -> {
          unseen.remove(id);
          solr.add("id", id, "title", title, "text", text);
        });
    solr.commit();
    if (unseen.size() == judged) {
      throw new InputException(
          collection.documents()
              + ": it holds none of the judged documents; the columns of the judgments must be query id, document id, score");
    }
  }

  /** A query's words without anything that edismax would take for syntax. */
  public static String asWords(String query) {
    return Pattern.compile("\\b(AND|OR|NOT)\\b")
        .matcher(SYNTAX.matcher(query).replaceAll(" "))
        .replaceAll(operator -> operator.group().toLowerCase(Locale.ROOT))
        .strip();
  }

  public SolrDocumentList search(String method, TestCollection.Topic topic, int rows) {
    String words = asWords(topic.text());
    SolrQuery query =
        new SolrQuery(method.equals("rm3") ? rm3.expand(words) : words)
            .setRows(rows)
            .setFields("id", "score")
            .setParam("defType", method.startsWith("matcha") ? "matcha" : "edismax");
    parameters.forEach(query::set);
    if (method.startsWith("word")) {
      query.set("qf", method);
    }
    if (method.startsWith("matcha-")) {
      query.set("matcha.context", method.substring("matcha-".length()));
    }
    return method.equals("spellcheck")
        ? Spellchecker.search(solr, query)
        : solr.search(query).getResults();
  }

  /** Some methods, after the one that they are compared with. */
  public static List<String> withBaseline(List<String> methods) {
    return Stream.concat(Stream.of(METHODS.get(0)), methods.stream()).distinct().toList();
  }

  /** Runs the methods, writing a TREC run file for each into {@code runs} unless that is null. */
  public Report run(List<String> methods, @Nullable Path runs, Workers workers, Progress progress)
      throws IOException {
    List<TestCollection.Topic> topics = collection.topics();
    Report report = new Report();
    Map<String, List<Metrics>> results = new LinkedHashMap<>();
    Map<String, List<Matching>> matchings = new HashMap<>();
    Map<Integer, Set<String>> plainHits = new ConcurrentHashMap<>();
    for (String method : withBaseline(methods)) {
      String[] lines = new String[topics.size()];
      Matching[] matching = new Matching[topics.size()];
      matchings.put(method, Arrays.asList(matching));
      try (ProgressBar bar = progress.stage(method, topics.size(), "queries")) {
        results.put(
            method,
            workers.map(
                topics.size(),
                i -> {
                  SolrDocumentList hits = search(method, topics.get(i), DEPTH);
                  lines[i] = runs == null ? "" : trecLines(topics.get(i), hits, method);
                  if (parameters.containsKey("mm")) {
                    Set<String> all =
                        (hits.getNumFound() > DEPTH
                                ? search(method, topics.get(i), (int) hits.getNumFound())
                                : hits)
                            .stream()
                                .map(hit -> String.valueOf(hit.get("id")))
                                .collect(Collectors.toSet());
                    matching[i] =
                        Matching.of(
                            all,
                            plainHits.computeIfAbsent(i, first -> all),
                            topics.get(i).grades());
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
    double[] plain = column(requireNonNull(results.get(METHODS.get(0))), Metrics::ndcg10);
    results.forEach((method, metrics) -> addRow(report, method, metrics, plain));
    if (parameters.containsKey("mm")) {
      addMatching(report, results, matchings);
    }
    List<Boolean> paired =
        topics.stream()
            .map(topic -> new Reading(model.view(), asWords(topic.text()).toLowerCase(Locale.ROOT)))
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
    List<Matching> plain = requireNonNull(matchings.get(METHODS.get(0)));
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

  private static String trecLines(
      TestCollection.Topic topic, SolrDocumentList hits, String method) {
    return IntStream.range(0, hits.size())
        .mapToObj(
            rank ->
                topic.id()
                    + " Q0 "
                    + hits.get(rank).get("id")
                    + " "
                    + (rank + 1)
                    + " "
                    + hits.get(rank).get("score")
                    + " "
                    + method)
        .collect(Collectors.joining("\n"));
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
                  search(method, topic, 10);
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
                            "; ", new Expander(model).expand(asWords(topic.text())).lines()));
              });
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(solr, model);
  }
}
