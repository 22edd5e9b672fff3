package matcha.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.cli.Main;
import matcha.corpus.Corpus;
import matcha.deploy.Installer;
import matcha.expand.Expander;
import matcha.model.Model;
import matcha.parse.Teacher;
import matcha.rank.Reading;
import matcha.real.SolrNode;
import matcha.retrieval.RetrievalEvaluation;
import matcha.retrieval.Rm3;
import matcha.retrieval.SynonymPeers;
import matcha.search.Configset;
import matcha.search.EmbeddedSolr;
import matcha.solr.MatchaQParserPlugin;
import matcha.support.Report;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.text.Language;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.function.FailableConsumer;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseAnalyzer;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.impl.HttpJdkSolrClient;

/**
 * What runs at query time, beside its peers. Queries are runs of 2 to 5 content words from the
 * corpus.
 */
final class QueryBenchmark {
  private static final int QUERIES = 6000;
  private static final int SEARCHES = 1200;

  private final Path file;
  private final Model model;
  private final Report report;
  private final List<String> paragraphs = new ArrayList<>();
  private final List<String> queries = new ArrayList<>();

  QueryBenchmark(Corpus corpus, Path file, Report report) throws IOException {
    this.file = file;
    this.report = report;
    model = Model.open(file);
    for (Corpus.Part part : corpus.parts()) {
      part.read((text, place) -> text.lines().forEach(paragraphs::add));
    }
    Random random = new Random(7);
    Collections.shuffle(paragraphs, random);
    while (queries.size() < QUERIES) {
      String text = paragraphs.get(random.nextInt(paragraphs.size()));
      List<String> words =
          new Reading(model.view(), text)
              .content().stream().map(word -> text.substring(word.start(), word.end())).toList();
      int length = 2 + random.nextInt(4);
      int from = random.nextInt(Math.max(1, words.size() - length));
      if (words.size() >= length) {
        queries.add(
            RetrievalEvaluation.asWords(
                String.join(" ", words.subList(from, from + length)).toLowerCase(Locale.ROOT)));
      }
    }
  }

  private static void drain(Analyzer analyzer, String text) throws IOException {
    try (TokenStream tokens = analyzer.tokenStream("", text)) {
      tokens.reset();
      while (tokens.incrementToken()) {
        tokens.hasAttributes();
      }
      tokens.end();
    }
  }

  /**
   * Milliseconds for each method on each text. The methods take turns, and the first third only
   * warms up.
   */
  private static double[][] time(
      List<String> texts, List<FailableConsumer<String, Exception>> methods) throws Exception {
    double[][] millis = new double[methods.size()][texts.size()];
    for (int i = 0; i < texts.size(); i++) {
      for (int turn = 0; turn < methods.size(); turn++) {
        int method = (i + turn) % methods.size();
        long start = System.nanoTime();
        methods.get(method).accept(texts.get(i));
        millis[method][i] = (System.nanoTime() - start) / 1e6;
      }
    }
    return Stream.of(millis)
        .map(all -> Arrays.copyOfRange(all, all.length / 3, all.length))
        .toArray(double[][]::new);
  }

  private void comparePercentiles(String work, double[] ours, String peer, double[] theirs) {
    for (int percentile : new int[] {50, 99}) {
      BenchmarkCommand.compare(
          report,
          work + ", p" + percentile,
          "ms",
          StatUtils.percentile(ours, percentile),
          peer,
          StatUtils.percentile(theirs, percentile));
    }
  }

  private double charactersPerSecond(int count, FailableConsumer<String, Exception> method)
      throws Exception {
    List<String> texts = paragraphs.subList(0, Math.min(count, paragraphs.size()));
    return texts.stream().skip(texts.size() / 3).mapToInt(String::length).sum()
        / StatUtils.sum(time(texts, List.of(method))[0]);
  }

  void parser() throws Exception {
    boolean english = model.info().language() == Language.ENGLISH;
    try (Analyzer kuromoji =
        CustomAnalyzer.builder()
            .withTokenizer("japanese", "mode", "normal", "discardPunctuation", "false")
            .build()) {
      double theirs =
          english
              ? charactersPerSecond(400, Teacher.load()::parse)
              : charactersPerSecond(100_000, text -> drain(kuromoji, text));
      BenchmarkCommand.compare(
          report,
          "parsing, one thread",
          "k chars/s",
          charactersPerSecond(100_000, model.parser()::parse),
          english ? "CoreNLP" : "Kuromoji alone",
          theirs);
    }
  }

  void expand() throws Exception {
    try (Scratch folder = Scratch.folder()) {
      SynonymPeers.writeVectors(model.view(), folder.path().resolve("vectors.zip"));
      Analyzer[] filter = new Analyzer[1];
      double theirs =
          BenchmarkCommand.seconds(
              () -> {
                filter[0] =
                    CustomAnalyzer.builder(folder.path())
                        .withTokenizer(
                            model.info().language() == Language.ENGLISH ? "standard" : "japanese")
                        .addTokenFilter("Word2VecSynonym", "model", "vectors.zip")
                        .build();
                drain(filter[0], queries.get(0));
                return null;
              });
      // Ours starts cold, in a process of its own, and so includes the JVM's start.
      double ours =
          BenchmarkCommand.seconds(
              () ->
                  matcha.testing.Command.spawn(
                          Map.of(),
                          ProcessHandle.current().info().command().orElseThrow(),
                          "-XX:+UseSerialGC",
                          "-cp",
                          System.getProperty("java.class.path"),
                          Main.class.getName(),
                          "suggest",
                          file,
                          queries.get(0))
                      .succeeded());
      BenchmarkCommand.compare(
          report, "opening until the first answer", "s", ours, "Word2VecSynonymFilter", theirs);
      Expander expander = new Expander(model);
      double[][] millis =
          time(queries, List.of(expander::expand, query -> drain(filter[0], query)));
      comparePercentiles("expanding a query", millis[0], "Word2VecSynonymFilter", millis[1]);
    }
  }

  /**
   * Whole searches over HTTP in real Solr 9, a paragraph to a document. The index is kept for the
   * next run.
   */
  void search(Path home) throws Exception {
    Language language = model.info().language();
    boolean fresh = !Files.exists(home);
    try (SolrNode node = new SolrNode(9, home);
        SolrClient solr =
            new HttpJdkSolrClient.Builder(node.url())
                .useHttp1_1(true)
                .withDefaultCollection("bench")
                .build();
        Analyzer analyzer =
            language == Language.ENGLISH ? new EnglishAnalyzer() : new JapaneseAnalyzer()) {
      Installer.install(home, file, "site.matcha");
      node.start();
      if (fresh) {
        index(node, language);
      }
      Rm3 rm3 = new Rm3(solr, analyzer, language);
      BiConsumer<String, String> search =
          (parser, query) ->
              EmbeddedSolr.search(
                  solr, new SolrQuery(query).setFields("id", "score").setParam("defType", parser));
      double[][] millis =
          time(
              queries.subList(0, SEARCHES),
              List.of(
                  query -> search.accept("matcha", query),
                  query -> search.accept("edismax", query),
                  query -> search.accept("edismax", rm3.expand(query))));
      comparePercentiles("a search over HTTP", millis[0], "edismax", millis[1]);
      comparePercentiles("a search over HTTP", millis[0], "RM3", millis[2]);
      long before = node.heapBytes();
      node.call(
          "bench/config",
          Map.of(
              "add-queryparser",
              Map.of(
                  "name",
                  "second",
                  "class",
                  MatchaQParserPlugin.class.getName(),
                  "model",
                  "matcha/site.matcha")));
      search.accept("second", queries.get(0));
      report.addTo(
          "Solr heap",
          "paragraphs",
          paragraphs.size(),
          "MB for one more copy of the model",
          (node.heapBytes() - before) / 1e6);
      node.call("bench/config", Map.of("delete-queryparser", "second"));
    }
  }

  private void index(SolrNode node, Language language) throws Exception {
    Configset.copy(language, node.home.resolve("bench/conf"))
        .edit(
            "schema.xml",
            schema -> schema.expectFirst("field[name=text]").attr("indexed", "false"));
    node.call(
        "admin/cores?action=CREATE&name=bench&property.matcha.caches=false&property.matcha.updateLog=false");
    int batch = 2000;
    Workers.allCores()
        .map(
            (paragraphs.size() + batch - 1) / batch,
            part ->
                Failable.get(
                    () ->
                        node.call(
                            "bench/update",
                            IntStream.range(
                                    part * batch, Math.min(paragraphs.size(), (part + 1) * batch))
                                .mapToObj(i -> Map.of("id", "" + i, "text", paragraphs.get(i)))
                                .toList())));
    node.call("bench/update?commit=true");
  }
}
