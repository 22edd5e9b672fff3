package matcha.demo;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import matcha.corpus.Corpus;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.QueryText;
import matcha.expand.Settings;
import matcha.model.Model;
import matcha.parse.ParseOptions;
import matcha.search.IndexedCorpus;
import matcha.search.MadeUpQueries;
import matcha.search.Search;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.text.Sentence;
import matcha.text.Token;
import matcha.train.Knowledge;
import matcha.train.TrainOptions;
import matcha.train.Trainer;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** A model, its rules and its corpus in embedded Solr. */
public final class Demo implements Closeable {
  private static final int EXAMPLES = 5;

  private final Scratch folder = Scratch.folder();
  private final Model model;
  private final IndexedCorpus index;
  private final DraftRules rules;
  private final List<String> examples;
  private volatile Expander expander;

  /**
   * One query, searched both ways.
   *
   * @param added how many hits only Matcha finds
   * @param whyEmpty why Matcha finds nothing, or empty
   */
  public record Comparison(
      List<Arc> words,
      Expansion expansion,
      List<Card> cards,
      IndexedCorpus.Page plain,
      IndexedCorpus.Page expanded,
      long added,
      String whyEmpty) {}

  /** A word of the query, and the index of its head or -1. */
  public record Arc(String word, String pos, int head) {}

  /** Indexes a corpus, training a model on it unless one is given. */
  public Demo(
      Corpus corpus,
      @Nullable Path given,
      DraftRules rules,
      ParseOptions parsing,
      Workers workers,
      Progress progress)
      throws IOException {
    this.rules = rules;
    Path file = given != null ? given : folder.path().resolve("demo.matcha");
    if (given == null) {
      new Trainer(TrainOptions.with(parsing, Knowledge.DEFAULT), workers, progress)
          .train(corpus, file)
          .forEach(progress::note);
    }
    model = Model.open(file);
    expander = new Expander(model, rules.rules());
    index = new IndexedCorpus(model.info().language(), file, null, rules.text());
    MadeUpQueries madeUp = new MadeUpQueries(1);
    index.add(corpus, madeUp, progress);
    examples =
        madeUp.queries(model.view()).stream()
            .map(Map.Entry::getKey)
            .filter(
                query ->
                    query.contains(" ")
                        && expander
                            .expand(query)
                            .additions()
                            .anyMatch(
                                found ->
                                    List.of("synonym", "narrower", "similar")
                                        .contains(found.reason())))
            .limit(EXAMPLES)
            .toList();
  }

  /** Queries from the corpus that get a substitute. */
  List<String> examples() {
    return examples;
  }

  DraftRules rules() {
    return rules;
  }

  /** Lets later searches see the rules as they are now. */
  void applyRules() throws IOException {
    expander = new Expander(model, rules.rules());
    index.rules(rules.text());
  }

  /** Searches both ways, and shows some rows of each. */
  public Comparison compare(String query, String mm, boolean onlyAdded, int start, int rows) {
    Search search = new Search(query, Search.Parser.MATCHA, mm);
    Search plain = search.by(Search.Parser.PLAIN);
    Expansion expansion = expander.expand(query);
    long hits = index.count(search);
    IndexedCorpus.Page unexpanded =
        index.page(
            plain,
            new Expansion(List.of(), List.of(), List.of()),
            Search.Parser.PLAIN,
            false,
            start,
            rows);
    return new Comparison(
        arcs(QueryText.parse(query).text()),
        expansion,
        Card.all(expansion, expander.inquire(QueryText.parse(query), Settings.DEFAULT)),
        unexpanded,
        index.page(search, expansion, Search.Parser.PLAIN, onlyAdded, start, rows),
        hits - unexpanded.hits(),
        hits > 0 ? "" : whyEmpty(search));
  }

  private String whyEmpty(Search search) {
    List<String> missing =
        Stream.of(QueryText.parse(search.query()).text().split("(?U)\\s+"))
            .distinct()
            .limit(20)
            .filter(
                word ->
                    index.isSearched(word)
                        && index.count(new Search(word, Search.Parser.MATCHA, search.mm())) == 0)
            .toList();
    long some = index.count(new Search(search.query(), Search.Parser.MATCHA, "1"));
    return (missing.isEmpty()
            ? "No document has enough of the words together."
            : "No document has " + String.join(" or ", missing) + ", nor a substitute.")
        + (some == 0
            ? ""
            : String.format(Locale.ROOT, " With any word enough, there are %,d hits.", some));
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

  @Override
  public void close() throws IOException {
    IOUtils.close(index, model, folder);
  }
}
