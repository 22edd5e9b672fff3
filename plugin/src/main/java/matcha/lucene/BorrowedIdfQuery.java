package matcha.lucene;

import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.lucene.index.FieldInvertState;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermStates;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/**
 * Scores a query of substitutes with the statistics of the typed word, so that being rare earns a
 * substitute nothing and the typed word's own score stays what it was.
 *
 * <p>It has no {@code Weight} or {@code Scorer} of its own, since those differ between Lucene 9 and
 * 10.
 */
final class BorrowedIdfQuery extends Query {
  private final Query query;
  private final Term typed;
  private final Predicate<IndexSearcher> distributed;

  /**
   * Wraps a query on the typed term's field.
   *
   * @param distributed whether a searcher may know terms that its own index lacks
   */
  BorrowedIdfQuery(Query query, Term typed, Predicate<IndexSearcher> distributed) {
    this.query = query;
    this.typed = typed;
    this.distributed = distributed;
  }

  @Override
  public Query rewrite(IndexSearcher searcher) throws IOException {
    Query rewritten = query.rewrite(searcher);
    return rewritten.equals(query) ? this : new BorrowedIdfQuery(rewritten, typed, distributed);
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost)
      throws IOException {
    if (!scoreMode.needsScores()) {
      return query.createWeight(searcher, scoreMode, boost);
    }
    IndexSearcher borrowing =
        new IndexSearcher(searcher.getTopReaderContext()) {
          @Override
          public CollectionStatistics collectionStatistics(String field) throws IOException {
            return searcher.collectionStatistics(field);
          }
        };
    borrowing.setSimilarity(new Borrowing(searcher.getSimilarity(), statistics(searcher)));
    borrowing.setQueryCache(null);
    return query.createWeight(borrowing, scoreMode, boost);
  }

  /** The typed word's statistics or, if no shard has it, those of the commonest substitute. */
  private @Nullable TermStatistics statistics(IndexSearcher searcher) throws IOException {
    TermStatistics local = local(searcher, typed);
    if (local != null) {
      return local;
    }
    boolean global = distributed.test(searcher);
    Set<Term> terms = new TreeSet<>();
    query.visit(QueryVisitor.termCollector(terms));
    TermStatistics commonest = null;
    for (Term term : terms) {
      TermStatistics found = local(searcher, term);
      found =
          found == null && global && !term.equals(typed)
              ? searcher.termStatistics(term, 1, 1)
              : found;
      commonest =
          found != null && (commonest == null || found.docFreq() > commonest.docFreq())
              ? found
              : commonest;
    }
    // Global counts come back if there are any, and otherwise the ones passed in.
    return commonest != null && global
        ? searcher.termStatistics(
            typed,
            (int) Math.min(Integer.MAX_VALUE, commonest.docFreq()),
            commonest.totalTermFreq())
        : commonest;
  }

  private static @Nullable TermStatistics local(IndexSearcher searcher, Term term)
      throws IOException {
    TermStates states = TermStates.build(searcher, term, true);
    return states.docFreq() == 0
        ? null
        : searcher.termStatistics(term, states.docFreq(), states.totalTermFreq());
  }

  private static final class Borrowing extends Similarity {
    private final Similarity real;
    private final @Nullable TermStatistics borrowed;

    Borrowing(Similarity real, @Nullable TermStatistics borrowed) {
      this.real = real;
      this.borrowed = borrowed;
    }

    @Override
    public long computeNorm(FieldInvertState state) {
      return real.computeNorm(state);
    }

    @Override
    public SimScorer scorer(float boost, CollectionStatistics collection, TermStatistics... own) {
      return borrowed == null
          ? real.scorer(boost, collection, own)
          : real.scorer(boost, collection, borrowed);
    }
  }

  @Override
  public void visit(QueryVisitor visitor) {
    query.visit(visitor.getSubVisitor(BooleanClause.Occur.MUST, this));
  }

  @Override
  public String toString(String field) {
    return "idfOf(" + typed + ", " + query.toString(field) + ")";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BorrowedIdfQuery that
        && query.equals(that.query)
        && typed.equals(that.typed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(classHash(), query, typed);
  }
}
