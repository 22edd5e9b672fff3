package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/**
 * A typed word in one field, or else the best of its substitutes there. A substitute scores as one
 * use of the typed word would in its place, times a weight below 1. So, under any similarity and
 * all else equal, the typed word wins, and being rare earns a substitute nothing.
 *
 * <p>Like Lucene's {@code SynonymQuery}, it counts as one clause.
 */
public final class SubstitutedQuery extends Query {
  private final Query original;
  private final Lender lender;
  private final Map<Query, Float> substitutes;

  /**
   * Takes the typed word's own query, and terms or phrases in the same field with their weights.
   */
  public SubstitutedQuery(Query original, Lender lender, Map<Query, Float> substitutes) {
    this.original = original;
    this.lender = lender;
    this.substitutes = substitutes;
  }

  Query original() {
    return original;
  }

  Map<Query, Float> substitutes() {
    return substitutes;
  }

  /** The query in types that every highlighter knows. It has the same hits. */
  public Query alternatives() {
    List<Query> alternatives = new ArrayList<>(List.of(original));
    substitutes.forEach((query, weight) -> alternatives.add(new BoostQuery(query, weight)));
    return new DisjunctionMaxQuery(alternatives, 0);
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost)
      throws IOException {
    if (!scoreMode.needsScores()) {
      return alternatives().createWeight(searcher, scoreMode, boost);
    }
    IndexSearcher borrowing = borrowing(searcher, new Dictionary(searcher));
    return alternatives()
        .createWeight(
            new IndexSearcher(searcher.getTopReaderContext()) {
              @Override
              public Weight createWeight(Query part, ScoreMode mode, float partBoost)
                  throws IOException {
                return part instanceof BoostQuery substitute
                    ? borrowing.createWeight(
                        substitute.getQuery(), mode, partBoost * substitute.getBoost())
                    : searcher.createWeight(part, mode, partBoost);
              }
            },
            scoreMode,
            boost);
  }

  /** A searcher that scores any term with the typed word's statistics. */
  IndexSearcher borrowing(IndexSearcher searcher, Dictionary dictionary) throws IOException {
    IndexSearcher borrowing = new IndexSearcher(searcher.getTopReaderContext());
    borrowing.setSimilarity(lender.similarity(dictionary, substitutes.keySet()));
    borrowing.setQueryCache(null);
    return borrowing;
  }

  @Override
  public void visit(QueryVisitor visitor) {
    if (visitor.acceptField(lender.typed().field())) {
      Set<Term> terms = new LinkedHashSet<>();
      alternatives().visit(QueryVisitor.termCollector(terms));
      visitor
          .getSubVisitor(BooleanClause.Occur.SHOULD, this)
          .consumeTerms(this, terms.toArray(Term[]::new));
    }
  }

  @Override
  public String toString(String field) {
    return alternatives().toString(field);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SubstitutedQuery that
        && original.equals(that.original)
        && lender.typed().equals(that.lender.typed())
        && lender.elsewhere().equals(that.lender.elsewhere())
        && substitutes.equals(that.substitutes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(classHash(), original, substitutes);
  }
}
