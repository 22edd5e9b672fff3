package matcha.benchmark;

import com.google.common.collect.Lists;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import matcha.deploy.Installer;
import matcha.encoder.Encoder;
import matcha.expand.Expander;
import matcha.lucene.MatchaQueryBuilder;
import matcha.real.SolrNode;
import matcha.retrieval.Hybrid;
import matcha.retrieval.Rm3;
import matcha.score.ExpandedQuery;
import matcha.search.Configset;
import matcha.support.Workers;
import matcha.text.Language;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.function.FailableConsumer;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseAnalyzer;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.QueryBuilder;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.impl.HttpJdkSolrClient;

/**
 * Whole searches, with a paragraph to a document: in real Solr 9, and then on its index in Lucene.
 */
record SearchBenchmark(Workload load, Figures figures) {
  private static final int SEARCHES = 1800;
  private static final int TIMED = 800;
  private static final int BATCH = 2000;
  private static final int CLIENTS = 8;
  private static final int TITLE_CHARACTERS = 50;

  /** Hybrid search is measured if it need encode no more than this. */
  private static final long MOST_ENCODED_CHARACTERS = 30_000_000;

  /** Keeps the index in the Solr home for the next run. */
  void run(Path home) throws Exception {
    boolean fresh = !Files.exists(home);
    boolean english = load.language() == Language.ENGLISH;
    try (Analyzer analyzer = english ? new EnglishAnalyzer() : new JapaneseAnalyzer();
        Encoder encoder =
            english
                    && load.paragraphs().stream().mapToLong(String::length).sum()
                        < MOST_ENCODED_CHARACTERS
                ? Encoder.builtIn()
                : null) {
      Hybrid hybrid = encoder == null ? null : new Hybrid(encoder);
      try (SolrNode node = new SolrNode(9, home);
          SolrClient solr =
              new HttpJdkSolrClient.Builder(node.url())
                  .useHttp1_1(true)
                  .withDefaultCollection("bench")
                  .build()) {
        new Installer(home, false).model(load.file(), "site.matcha");
        node.start();
        if (fresh) {
          index(node, hybrid);
        }
        node.await("bench/select?q=*:*");
        Rm3 rm3 = new Rm3(solr, analyzer, load.language());
        overHttp("a full request", SearchBenchmark::fullRequest, 0, solr, rm3, hybrid);
        overHttp("any word in one field", SolrQuery::new, 1, solr, rm3, hybrid);
        manyClients(solr);
      }
      inLucene(home.resolve("bench/data/index"), analyzer);
    }
  }

  /** What a site's search page sends. */
  private static SolrQuery fullRequest(String query) {
    return new SolrQuery(query)
        .setParam("qf", "title^2 text")
        .setParam("mm", "2<-1 5<80%")
        .addFilterQuery("open_s:yes")
        .addFacetField("group_s");
  }

  private static SolrQuery by(String parser, SolrQuery request) {
    return request.setRows(10).setFields("id", "score").setParam("defType", parser);
  }

  /** Each round has queries of its own, so that none comes from a cache. */
  private List<String> queries(int round) {
    return load.queries().subList(round * SEARCHES, (round + 1) * SEARCHES);
  }

  private void overHttp(
      String work,
      Function<String, SolrQuery> request,
      int round,
      SolrClient solr,
      Rm3 rm3,
      Hybrid hybrid)
      throws Exception {
    Map<String, FailableConsumer<String, Exception>> methods = new LinkedHashMap<>();
    methods.put("matcha", query -> solr.query(by("matcha", request.apply(query))));
    methods.put("edismax", query -> solr.query(by("edismax", request.apply(query))));
    methods.put(
        "matcha.related=0",
        query ->
            solr.query(
                by(
                    "matcha",
                    request
                        .apply(query)
                        .setParam("matcha.related", "0")
                        .setParam("matcha.reweight", false))));
    methods.put(
        "RM3",
        query -> solr.query(by("edismax", request.apply(rm3.expand(query)).setParam("mm", "1"))));
    if (hybrid != null) {
      methods.put("hybrid", query -> hybrid.search(solr, by("edismax", request.apply(query))));
    }
    double[][] millis = Figures.millis(queries(round), TIMED, List.copyOf(methods.values()));
    for (int peer = 1; peer < millis.length; peer++) {
      figures.comparePercentiles(
          work, millis[0], List.copyOf(methods.keySet()).get(peer), millis[peer]);
    }
  }

  private void manyClients(SolrClient solr) throws Exception {
    Map<String, DoubleStream.Builder> millis =
        Map.of("matcha", DoubleStream.builder(), "edismax", DoubleStream.builder());
    for (List<String> some : Lists.partition(queries(2), SEARCHES / 6)) {
      for (String parser : millis.keySet()) {
        new Workers(CLIENTS)
            .map(
                some.size(),
                i ->
                    Failable.get(
                        () ->
                            1000
                                * Figures.seconds(
                                    () -> solr.query(by(parser, fullRequest(some.get(i)))))))
            .forEach(millis.get(parser)::add);
      }
    }
    figures.comparePercentiles(
        "full requests from " + CLIENTS + " clients",
        millis.get("matcha").build().toArray(),
        "edismax",
        millis.get("edismax").build().toArray());
  }

  private void inLucene(Path index, Analyzer analyzer) throws Exception {
    try (Directory folder = FSDirectory.open(index);
        IndexReader reader = DirectoryReader.open(folder)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      Expander expander = new Expander(load.model());
      MatchaQueryBuilder ours = new MatchaQueryBuilder(expander, analyzer);
      QueryBuilder plain = new QueryBuilder(analyzer);
      Function<String, Query> bm25 =
          text ->
              Objects.requireNonNullElse(
                  plain.createBooleanQuery(Configset.ALL_TEXT, text), new MatchNoDocsQuery());
      double[][] millis =
          Figures.millis(
              queries(0),
              TIMED,
              List.of(
                  query -> searcher.search(ours.build(Configset.ALL_TEXT, query), 10),
                  query -> searcher.search(bm25.apply(query), 10)));
      figures.comparePercentiles("the top ten in Lucene", millis[0], "BM25", millis[1]);
      Query open = new TermQuery(new Term("open_s", "yes"));
      Function<Boolean, FailableConsumer<String, Exception>> everyHit =
          windows ->
              text -> {
                Query query = ours.build(Configset.ALL_TEXT, text);
                searcher.search(
                    new BooleanQuery.Builder()
                        .add(
                            !windows && query instanceof ExpandedQuery expanded
                                ? expanded.plain()
                                : query,
                            BooleanClause.Occur.MUST)
                        .add(open, BooleanClause.Occur.FILTER)
                        .build(),
                    new TopScoreDocCollectorManager(10, Integer.MAX_VALUE));
              };
      millis =
          Figures.millis(
              queries(2).subList(0, TIMED / 2),
              TIMED / 4,
              List.of(everyHit.apply(true), everyHit.apply(false)));
      figures.comparePercentiles(
          "every filtered hit in Lucene", millis[0], "Lucene's scorers", millis[1]);
      figures.note(
          "expanding a query, p50",
          "ms",
          StatUtils.percentile(
              Figures.millis(queries(1), TIMED, List.of(expander::expand))[0], 50));
    }
  }

  private void index(SolrNode node, Hybrid hybrid) throws Exception {
    List<String> paragraphs = load.paragraphs();
    Configset configset = Configset.copy(load.language(), node.home.resolve("bench/conf"));
    configset.edit("solrconfig.xml", xml -> xml.select("queryResultCache").remove());
    if (hybrid != null) {
      hybrid.addTo(configset);
    }
    node.call("admin/cores?action=CREATE&name=bench&property.matcha.updateLog=false");
    Workers.allCores()
        .map(
            (paragraphs.size() + BATCH - 1) / BATCH,
            part ->
                Failable.get(
                    () ->
                        node.call(
                            "bench/update",
                            IntStream.range(
                                    part * BATCH, Math.min(paragraphs.size(), (part + 1) * BATCH))
                                .mapToObj(i -> document(i, paragraphs.get(i), hybrid))
                                .toList())));
    node.call("bench/update?commit=true");
  }

  private static Map<String, Object> document(int id, String text, Hybrid hybrid) {
    int cut =
        text.length() <= TITLE_CHARACTERS
            ? text.length()
            : Math.max(TITLE_CHARACTERS / 2, text.lastIndexOf(' ', TITLE_CHARACTERS));
    Map<String, Object> document =
        new HashMap<>(
            Map.of(
                "id",
                "" + id,
                "title",
                text.substring(0, cut),
                "text",
                text.substring(cut),
                "group_s",
                "g" + id % 23,
                "open_s",
                id % 4 == 0 ? "no" : "yes"));
    if (hybrid != null) {
      document.put(Hybrid.FIELD, hybrid.vector(text));
    }
    return document;
  }
}
