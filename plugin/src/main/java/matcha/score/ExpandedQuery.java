package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/**
 * Matches as one query does, and adds the scores of others. It scores as {@link #plain} does, and
 * only the first query counts towards Lucene's clause limit.
 */
public final class ExpandedQuery extends Query {
  private final Query matching;
  private final List<Query> reordering;
  private final Query shown;
  private final @Nullable Query highlight;

  /**
   * Takes what finds the hits, and what only reorders them.
   *
   * @param shown what to print in place of those, which may hold words that a reader must not see
   * @param highlight what to offer the highlighters that know only Lucene's own queries, or null
   */
  public ExpandedQuery(
      Query matching, List<Query> reordering, Query shown, @Nullable Query highlight) {
    this.matching = matching;
    this.reordering = List.copyOf(reordering);
    this.shown = shown;
    this.highlight = highlight;
  }

  /** The same query with Lucene's own scorers, which is slower. */
  public Query plain() {
    return both(matching, reordering);
  }

  /** A query with the hits of the first and the scores of all. */
  public static Query both(Query matching, List<Query> reordering) {
    BooleanQuery.Builder both = new BooleanQuery.Builder().add(matching, BooleanClause.Occur.MUST);
    reordering.forEach(query -> both.add(query, BooleanClause.Occur.SHOULD));
    return both.build();
  }

  Query matching() {
    return matching;
  }

  List<Query> reordering() {
    return reordering;
  }

  @Override
  public Query rewrite(IndexSearcher searcher) throws IOException {
    if (highlight != null) {
      // Those highlighters rewrite an unknown query one step at a time, and mark the terms that
      // they
      // meet. A search goes on to the next step, which drops a clause that can match nothing.
      Query never = both(new MatchNoDocsQuery(), List.of(highlight));
      return both(new ExpandedQuery(matching, reordering, shown, null), List.of(never));
    }
    Query first = matching.rewrite(searcher);
    List<Query> others = new ArrayList<>();
    for (Query query : reordering) {
      others.add(query.rewrite(searcher));
    }
    Query rewritten = new ExpandedQuery(first, others, shown, null);
    return rewritten.equals(this) ? this : rewritten;
  }

  @Override
  public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost)
      throws IOException {
    return scoreMode.needsScores()
        ? WindowWeight.of(this, searcher, boost)
        : searcher.createWeight(matching, scoreMode, boost);
  }

  @Override
  public void visit(QueryVisitor visitor) {
    matching.visit(visitor.getSubVisitor(BooleanClause.Occur.MUST, this));
  }

  @Override
  public String toString(String field) {
    return "matcha(" + shown.toString(field) + ")";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ExpandedQuery that
        && matching.equals(that.matching)
        && reordering.equals(that.reordering);
  }

  @Override
  public int hashCode() {
    return Objects.hash(classHash(), matching, reordering);
  }
}
