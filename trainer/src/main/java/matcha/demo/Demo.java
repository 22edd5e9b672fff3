package matcha.demo;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import matcha.corpus.Corpus;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.QueryText;
import matcha.model.Model;
import matcha.parse.ParseOptions;
import matcha.search.EmbeddedSolr;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.text.Sentence;
import matcha.text.Token;
import matcha.train.Knowledge;
import matcha.train.TrainOptions;
import matcha.train.Trainer;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.jspecify.annotations.Nullable;

/** A model and its corpus in embedded Solr. */
public final class Demo implements Closeable {
  /**
   * Marks around a highlighted word. They are private-use characters, so that no markup is ever
   * built from text.
   */
  static final char MARK_START = '\uE000';

  static final char MARK_END = '\uE001';

  private static final int ROWS = 6;

  private final Scratch folder;
  private final Model model;
  private final EmbeddedSolr solr;

  /** How many documents match, and a highlighted snippet of the first few. */
  public record Results(long hits, List<String> snippets) {}

  /** One query, searched both ways. */
  public record Comparison(List<Arc> words, Expansion expansion, Results plain, Results expanded) {}

  /** A word of the query, and the index of its head or -1. */
  public record Arc(String word, String pos, int head) {}

  /** Indexes a corpus, training a model on it unless one is given. */
  public Demo(
      Corpus corpus, @Nullable Path given, ParseOptions parsing, Workers workers, Progress progress)
      throws IOException {
    folder = Scratch.folder();
    Path file = given != null ? given : folder.path().resolve("demo.matcha");
    if (given == null) {
      new Trainer(TrainOptions.with(parsing, Knowledge.DEFAULT), workers, progress)
          .train(corpus, file)
          .forEach(progress::note);
    }
    model = Model.open(file);
    solr = new EmbeddedSolr(model.info().language(), file, configset -> {});
    try (ProgressBar bar = progress.stage("Indexing", model.info().documents(), "documents")) {
      AtomicLong ids = new AtomicLong();
      for (Corpus.Part part : corpus.parts()) {
        part.read(
            (text, place) -> {
              solr.add(
                  "id",
                  String.valueOf(ids.incrementAndGet()),
                  "text",
                  StringUtils.replaceChars(text, "" + MARK_START + MARK_END, ""));
              bar.step();
            });
      }
      solr.commit();
    }
  }

  /** Searches for documents with all the words. */
  public Comparison compare(String query) {
    return new Comparison(
        arcs(QueryText.parse(query).text()),
        new Expander(model).expand(query),
        search(query, "edismax"),
        search(query, "matcha"));
  }

  private List<Arc> arcs(String text) {
    List<Arc> arcs = new ArrayList<>();
    for (Sentence sentence : model.parser().parse(text)) {
      int first = arcs.size();
      sentence
          .tokens()
          .forEach(
              token ->
                  arcs.add(
                      new Arc(
                          text.substring(token.start, token.end),
                          token.pos.name().toLowerCase(Locale.ROOT),
                          token.head == Token.ROOT ? Token.ROOT : first + token.head)));
    }
    return arcs;
  }

  private Results search(String query, String parser) {
    QueryResponse response =
        solr.search(
            new SolrQuery(query)
                .setRows(ROWS)
                .setFields("id")
                .setParam("defType", parser)
                .setParam("qf", "text")
                .setParam("mm", "100%")
                .setHighlight(true)
                .setParam("hl.fl", "text")
                .setParam("hl.bs.type", "WORD")
                .setParam("hl.fragsize", "110")
                .setParam("hl.defaultSummary", true)
                .setParam("hl.tag.pre", String.valueOf(MARK_START))
                .setParam("hl.tag.post", String.valueOf(MARK_END)));
    return new Results(
        response.getResults().getNumFound(),
        response.getResults().stream()
            .map(
                hit ->
                    String.join(
                            " ",
                            response
                                .getHighlighting()
                                .getOrDefault(String.valueOf(hit.get("id")), Map.of())
                                .getOrDefault("text", List.of()))
                        .replaceAll("[\\s\\p{Cc}]+", " ")
                        .strip())
            .toList());
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(solr, model, folder);
  }
}
