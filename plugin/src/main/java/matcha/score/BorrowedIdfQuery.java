package matcha.score;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.lucene.index.FieldInvertState;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/**
 * Scores a query of substitutes with the statistics of the typed word, so that being rare earns a
 * substitute nothing and the typed word's own score stays what it was.
 */
public final class BorrowedIdfQuery extends Query {
  private final Query query;
  private final Term typed;
  private final Map<Term, Float> blended;
  private final Predicate<IndexSearcher> distributed;

  private BorrowedIdfQuery(
      Query query, Term typed, Map<Term, Float> blended, Predicate<IndexSearcher> distributed) {
    this.query = query;
    this.typed = typed;
    this.blended = blended;
    this.distributed = distributed;
  }

  /**
   * Wraps a query on the typed term's field.
   *
   * @param distributed whether a searcher may know terms that its own index lacks
   */
  public static Query of(Query query, Term typed, Predicate<IndexSearcher> distributed) {
    return new BorrowedIdfQuery(query, typed, Map.of(), distributed);
  }

  /** Counts each substitute, by its weight, as a part of an occurrence of the typed term. */
  public static Query blend(
      Term typed, Map<Term, Float> substitutes, Predicate<IndexSearcher> distributed) {
    Map<Term, Float> blended = new LinkedHashMap<>(substitutes);
    blended.put(typed, 1f);
    SynonymQuery.Builder query = new SynonymQuery.Builder(typed.field());
    blended.forEach(query::addTerm);
    return new BorrowedIdfQuery(query.build(), typed, blended, distributed);
  }

  /** The terms of a blend with their weights; none for another query. */
  Map<Term, Float> blended() {
    return blended;
  }

  @Override
  public Query rewrite(IndexSearcher searcher) throws IOException {
    Query rewritten = query.rewrite(searcher);
    return rewritten.equals(query)
        ? this
        : new BorrowedIdfQuery(rewritten, typed, blended, distributed);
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
    borrowing.setSimilarity(
        new Borrowing(searcher.getSimilarity(), statistics(new Dictionary(searcher))));
    borrowing.setQueryCache(null);
    return query.createWeight(borrowing, scoreMode, boost);
  }

  /** The typed word's statistics or, if no shard has it, those of the commonest substitute. */
  @Nullable TermStatistics statistics(Dictionary dictionary) throws IOException {
    TermStatistics local = dictionary.statistics(typed);
    if (local != null) {
      return local;
    }
    IndexSearcher searcher = dictionary.searcher();
    boolean global = distributed.test(searcher);
    Set<Term> terms = new TreeSet<>();
    query.visit(QueryVisitor.termCollector(terms));
    TermStatistics commonest = null;
    for (Term term : terms) {
      TermStatistics found = dictionary.statistics(term);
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
