package matcha.search;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import matcha.corpus.Corpus;
import matcha.expand.Expansion;
import matcha.expand.QueryText;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.text.Language;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocument;
import org.jspecify.annotations.Nullable;

/** A corpus in embedded Solr, to be searched with and without Matcha. Safe for concurrent use. */
public final class IndexedCorpus implements Closeable {
  /**
   * Marks around a match. They are private-use characters, so that no markup is ever built from
   * text.
   */
  private static final String MARKS = "\uE000\uE001";

  private static final String TEXT = "text";
  private static final int LONGEST_TITLE = 120;

  private final EmbeddedSolr solr;
  private final AtomicLong documents = new AtomicLong();

  /** How many documents match, and some of them. */
  public record Page(long hits, List<Hit> shown) {}

  /**
   * Starts Solr with an empty index.
   *
   * @param old the model of {@link Search.Parser#OLD_MATCHA}, or null
   */
  public IndexedCorpus(Language language, Path model, @Nullable Path old, String rules)
      throws IOException {
    solr =
        new EmbeddedSolr(
            language,
            model,
            configset -> {
              Files.writeString(configset.rules(), rules);
              configset.edit("schema.xml", schema -> schema.select("copyField").remove());
              if (old != null) {
                configset.edit(
                    "solrconfig.xml",
                    xml ->
                        xml.expectFirst("queryParser")
                            .appendElement("str")
                            .attr("name", "model.old")
                            .text(old.toAbsolutePath().toString()));
              }
            });
  }

  /** Indexes a corpus, and shows each text to a reader too. */
  public void add(Corpus corpus, Consumer<String> reader, Progress progress) throws IOException {
    solr.requireMatcha();
    try (ProgressBar bar = progress.stage("Indexing", Progress.UNKNOWN, "documents")) {
      for (Corpus.Part part : corpus.parts()) {
        part.read(
            (text, place) -> {
              solr.add(
                  "id",
                  String.valueOf(documents.incrementAndGet()),
                  "own_s",
                  StringUtils.abbreviate(place.id().isEmpty() ? place.brief() : place.id(), 200),
                  TEXT,
                  StringUtils.replaceChars(text, MARKS, ""));
              reader.accept(text);
              bar.step();
            });
      }
      solr.commit();
    }
    if (documents.get() == 0) {
      throw new InputException("the corpus has no text to search; see --fields");
    }
  }

  /** Replaces the rules. */
  public synchronized void rules(String rules) throws IOException {
    Files.writeString(solr.configset().rules(), rules);
    solr.search(new SolrQuery().setParam("qt", "/matcha/reload"));
  }

  private static SolrQuery request(Search search) {
    return new SolrQuery(search.clause())
        .setParam("words", search.query())
        .setParam("qf", TEXT)
        .setParam("df", TEXT)
        .setParam("mm", search.mm())
        .setRows(0);
  }

  /** Whether the index holds words like this one: it holds no stop word. */
  public boolean isSearched(String word) {
    return !terms(word).isEmpty();
  }

  public long count(Search search) {
    return solr.search(request(search).setParam("matcha.related", "0")).getResults().getNumFound();
  }

  /**
   * Some of a search's hits.
   *
   * @param expansion what the search adds
   * @param other the parser whose hits are not marked as added
   * @param onlyAdded whether those are left out
   */
  public Page page(
      Search search,
      Expansion expansion,
      Search.Parser other,
      boolean onlyAdded,
      int start,
      int rows) {
    SolrQuery request =
        request(search)
            .setStart(start)
            .setRows(rows)
            .setFields("id", "own_s", TEXT, "shared:exists(query($other))")
            .setParam("other", search.by(other).clause())
            .setHighlight(true)
            .setParam("hl.fl", TEXT)
            .setParam("hl.bs.type", "WORD")
            .setParam("hl.fragsize", "110")
            .setParam("hl.defaultSummary", true)
            .setParam("hl.tag.pre", MARKS.substring(0, 1))
            .setParam("hl.tag.post", MARKS.substring(1))
            .setParam("hl.weightMatches", false);
    QueryResponse response =
        solr.search(
            onlyAdded ? request.addFilterQuery("{!bool must='*:*' must_not=$other}") : request);
    List<String> typed = terms(QueryText.parse(search.query()).text());
    List<Hit> hits = new ArrayList<>();
    for (SolrDocument found : response.getResults()) {
      String text = String.valueOf(found.get(TEXT));
      String snippet =
          String.join(
              " ",
              response
                  .getHighlighting()
                  .getOrDefault(String.valueOf(found.get("id")), Map.of())
                  .getOrDefault(TEXT, List.of()));
      hits.add(
          new Hit(
              String.valueOf(found.get("own_s")),
              text.strip().contains("\n")
                  ? StringUtils.abbreviate(
                      text.strip().lines().findFirst().orElse(""), LONGEST_TITLE)
                  : "",
              runs(snippet, typed),
              !Boolean.TRUE.equals(found.get("shared")),
              broughtBy(terms(text), expansion)));
    }
    return new Page(response.getResults().getNumFound(), hits);
  }

  private List<Hit.Run> runs(String snippet, List<String> typed) {
    String[] parts = snippet.replaceAll("[\\s\\p{Cc}]+", " ").strip().split("[" + MARKS + "]", -1);
    return IntStream.range(0, parts.length)
        .filter(i -> !parts[i].isEmpty())
        .mapToObj(
            i ->
                new Hit.Run(
                    parts[i],
                    i % 2 == 0
                        ? Hit.Kind.TEXT
                        : typed.containsAll(terms(parts[i]))
                            ? Hit.Kind.TYPED
                            : Hit.Kind.SUBSTITUTE))
        .toList();
  }

  private List<String> broughtBy(List<String> document, Expansion expansion) {
    return expansion.terms().stream()
        .filter(term -> !document.containsAll(terms(term.word())))
        .flatMap(term -> term.substitutes().stream())
        .map(Expansion.Addition::word)
        .filter(
            word ->
                !terms(word).isEmpty() && Collections.indexOfSubList(document, terms(word)) >= 0)
        .distinct()
        .toList();
  }

  private List<String> terms(String text) {
    try {
      List<String> terms = new ArrayList<>();
      try (TokenStream stream = solr.analyzer().tokenStream(TEXT, text)) {
        CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
        stream.reset();
        while (stream.incrementToken()) {
          terms.add(term.toString());
        }
        stream.end();
      }
      return terms;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    solr.close();
  }
}
