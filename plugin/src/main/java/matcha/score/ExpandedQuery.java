package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** Matches as one query does, and adds the scores of others. It scores as {@link #plain} does. */
public final class ExpandedQuery extends Query {
  private final Query matching;
  private final List<Query> reordering;

  /** Takes what finds the hits, and what only reorders them. */
  public ExpandedQuery(Query matching, List<Query> reordering) {
    this.matching = matching;
    this.reordering = List.copyOf(reordering);
  }

  /** The same query from Lucene's own parts, which is slower. */
  public Query plain() {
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
    Query first = matching.rewrite(searcher);
    List<Query> others = new ArrayList<>();
    for (Query query : reordering) {
      others.add(query.rewrite(searcher));
    }
    Query rewritten = new ExpandedQuery(first, others);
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
    plain().visit(visitor);
  }

  @Override
  public String toString(String field) {
    return "(" + plain().toString(field) + ")";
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
