package matcha.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import matcha.corpus.Corpus;
import matcha.corpus.Inputs;
import matcha.deploy.Installer;
import matcha.expand.Expander;
import matcha.lucene.MatchaQueryBuilder;
import matcha.real.SolrNode;
import matcha.retrieval.Rm3;
import matcha.search.Configset;
import matcha.search.EmbeddedSolr;
import matcha.solr.MatchaQParserPlugin;
import matcha.support.Workers;
import matcha.text.Language;
import org.apache.commons.lang3.function.Failable;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseAnalyzer;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.QueryBuilder;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.impl.HttpJdkSolrClient;

/**
 * Whole searches with a paragraph to a document, in real Solr 9 and then on its index in Lucene.
 */
record SearchBenchmark(Workload load, Figures figures) {
  private static final int SEARCHES = 3000;
  private static final int TIMED = 1000;
  private static final int BATCH = 2000;

  /** Keeps the index in the Solr home for the next run. */
  void run(Path home) throws Exception {
    boolean fresh = !Files.exists(home);
    try (Analyzer analyzer =
        load.language() == Language.ENGLISH ? new EnglishAnalyzer() : new JapaneseAnalyzer()) {
      try (SolrNode node = new SolrNode(9, home);
          SolrClient solr =
              new HttpJdkSolrClient.Builder(node.url())
                  .useHttp1_1(true)
                  .withDefaultCollection("bench")
                  .build()) {
        Installer.install(home, load.file(), "site.matcha", false);
        node.start();
        if (fresh) {
          index(node);
        }
        node.await("bench/select?q=*:*");
        overHttp(solr, new Rm3(solr, analyzer, load.language()));
        heap(node, solr);
        reading(node);
      }
      inLucene(home.resolve("bench/data/index"), analyzer);
    }
  }

  private static void search(SolrClient solr, String parser, String query) {
    EmbeddedSolr.search(
        solr, new SolrQuery(query).setFields("id", "score").setParam("defType", parser));
  }

  private void overHttp(SolrClient solr, Rm3 rm3) throws Exception {
    double[][] millis =
        Figures.millis(
            load.queries().subList(0, SEARCHES),
            TIMED,
            List.of(
                query -> search(solr, "matcha", query),
                query -> search(solr, "edismax", query),
                query -> search(solr, "edismax", rm3.expand(query))));
    figures.comparePercentiles("a search over HTTP", millis[0], "edismax", millis[1]);
    figures.comparePercentiles("a search over HTTP", millis[0], "RM3", millis[2]);
  }

  private void inLucene(Path index, Analyzer analyzer) throws Exception {
    try (Directory folder = FSDirectory.open(index);
        IndexReader reader = DirectoryReader.open(folder)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      MatchaQueryBuilder ours = new MatchaQueryBuilder(new Expander(load.model()), analyzer);
      QueryBuilder plain = new QueryBuilder(analyzer);
      Function<String, Query> bm25 =
          text ->
              Objects.requireNonNullElse(
                  plain.createBooleanQuery(Configset.ALL_TEXT, text), new MatchNoDocsQuery());
      double[][] millis =
          Figures.millis(
              load.queries().subList(0, SEARCHES),
              TIMED,
              List.of(
                  query -> searcher.search(ours.build(Configset.ALL_TEXT, query), 10),
                  query -> searcher.search(bm25.apply(query), 10)));
      figures.comparePercentiles("the top ten in Lucene", millis[0], "BM25", millis[1]);
    }
  }

  /** What a second parser on the same file adds. */
  private void heap(SolrNode node, SolrClient solr) throws Exception {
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
    search(solr, "second", load.queries().get(0));
    figures.note("Solr heap for the model", "MB", (node.heapBytes() - before) / 1e6);
    node.call("bench/config", Map.of("delete-queryparser", "second"));
  }

  private void reading(SolrNode node) throws Exception {
    AtomicLong documents = new AtomicLong();
    long start = System.nanoTime();
    for (Corpus.Part part : Inputs.DEFAULT.open(List.of(node.url() + "bench")).parts()) {
      part.read((text, place) -> documents.incrementAndGet());
    }
    figures.note(
        "reading " + documents + " documents from Solr", "s", (System.nanoTime() - start) / 1e9);
  }

  private void index(SolrNode node) throws Exception {
    List<String> paragraphs = load.paragraphs();
    Configset.copy(load.language(), node.home.resolve("bench/conf"))
        .edit(
            "schema.xml",
            schema -> schema.expectFirst("field[name=text]").attr("indexed", "false"));
    node.call(
        "admin/cores?action=CREATE&name=bench&property.matcha.caches=false&property.matcha.updateLog=false");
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
                                .mapToObj(i -> Map.of("id", "" + i, "text", paragraphs.get(i)))
                                .toList())));
    node.call("bench/update?commit=true");
  }
}
