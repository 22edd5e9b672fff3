package matcha.expand;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import matcha.model.Api;
import matcha.model.Model;

/** Expands queries with one model and one set of rules. Safe for concurrent use. */
@Api
public final class Expander {
  /** Only this many characters of a query are expanded; the rest is searched as typed. */
  public static final int MAX_QUERY_LENGTH = 2000;

  private final Model model;
  private final Rules rules;

  /** An expander without rules. */
  public Expander(Model model) {
    this(model, Rules.NONE);
  }

  /** An expander with rules. */
  public Expander(Model model, Rules rules) {
    this.model = model;
    this.rules = rules;
  }

  /** The model in use. */
  public Model model() {
    return model;
  }

  /** Expands a query as a user typed it, with the default settings. */
  public Expansion expand(String query) {
    return expand(QueryText.parse(query), Settings.DEFAULT);
  }

  /** The substitutes of a word or term on its own, with the default settings. */
  public List<Expansion.Addition> substitutes(String word) {
    return expand(new QueryText(word, new BitSet()), Settings.DEFAULT.with("related", "0"))
        .terms()
        .stream()
        .filter(term -> term.word().equals(word))
        .findFirst()
        .map(Expansion.Term::substitutes)
        .orElse(List.of());
  }

  /**
   * Expands the words of a query.
   *
   * @throws org.apache.lucene.store.AlreadyClosedException if the model was closed before this call
   */
  public Expansion expand(QueryText query, Settings settings) {
    return read(query, settings, ExpansionBuilder::build);
  }

  /**
   * An expansion, as a query builder needs it.
   *
   * @param words what a field must know of each added word
   */
  public record ForSearch(Expansion expansion, Map<String, AddedWord> words) {}

  /** Expands the words of a query, to search with. */
  public ForSearch expandForSearch(QueryText query, Settings settings) {
    return read(
        query,
        settings,
        builder -> {
          Expansion expansion = builder.build();
          return new ForSearch(expansion, builder.addedWords(expansion));
        });
  }

  /** Shows the senses and candidates that were weighed for each word of a query. */
  public List<Inquiry> inquire(QueryText query, Settings settings) {
    return read(query, settings, ExpansionBuilder::inquire);
  }

  private <T> T read(QueryText query, Settings settings, Function<ExpansionBuilder, T> work) {
    String text = query.text();
    int space = text.lastIndexOf(' ', MAX_QUERY_LENGTH);
    int end =
        text.length() <= MAX_QUERY_LENGTH ? text.length() : space > 0 ? space : MAX_QUERY_LENGTH;
    model.retain();
    try {
      return work.apply(
          new ExpansionBuilder(
              model.view(),
              rules,
              new QueryText(text.substring(0, end), query.quoted()),
              settings));
    } finally {
      model.release();
    }
  }
}
