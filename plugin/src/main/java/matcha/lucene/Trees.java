package matcha.lucene;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import matcha.score.Versions;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;

/** Walks and rebuilds query trees. */
final class Trees {
  private Trees() {}

  /** Replaces a leaf, given the product of the boosts above it. */
  interface LeafMapper {
    Query map(Query leaf, float boost);
  }

  /**
   * Maps the leaves that are not prohibited. Every clause keeps its place and its occur, on which
   * minimum-should-match depends.
   */
  static Query map(Query query, float boost, LeafMapper mapper) {
    if (query instanceof BooleanQuery parent) {
      BooleanQuery.Builder copy =
          new BooleanQuery.Builder()
              .setMinimumNumberShouldMatch(parent.getMinimumNumberShouldMatch());
      for (BooleanClause clause : parent) {
        if (clause.isProhibited()) {
          copy.add(clause);
        } else {
          copy.add(
              map(Versions.query(clause), boost, mapper),
              !clause.isRequired()
                  ? BooleanClause.Occur.SHOULD
                  : clause.isScoring() ? BooleanClause.Occur.MUST : BooleanClause.Occur.FILTER);
        }
      }
      return copy.build();
    }
    if (query instanceof DisjunctionMaxQuery parent) {
      return new DisjunctionMaxQuery(
          parent.getDisjuncts().stream().map(child -> map(child, boost, mapper)).toList(),
          parent.getTieBreakerMultiplier());
    }
    if (query instanceof BoostQuery parent) {
      return new BoostQuery(
          map(parent.getQuery(), boost * parent.getBoost(), mapper), parent.getBoost());
    }
    return mapper.map(query, boost);
  }

  /** The leaves that are not prohibited. */
  static List<Query> leaves(Query query) {
    List<Query> leaves = new ArrayList<>();
    map(
        query,
        1,
        (leaf, boost) -> {
          leaves.add(leaf);
          return leaf;
        });
    return leaves;
  }

  /** The terms that are not prohibited. */
  static Set<Term> terms(Query query) {
    Set<Term> terms = new LinkedHashSet<>();
    query.visit(QueryVisitor.termCollector(terms));
    return terms;
  }

  /** The number of terms and other leaves in a query. */
  static int size(Query query) {
    int[] size = {0};
    query.visit(
        new QueryVisitor() {
          @Override
          public QueryVisitor getSubVisitor(BooleanClause.Occur occur, Query parent) {
            return this;
          }

          @Override
          public void visitLeaf(Query leaf) {
            size[0]++;
          }

          @Override
          public void consumeTerms(Query leaf, Term... terms) {
            size[0] += Math.max(1, terms.length);
          }
        });
    return size[0];
  }
}
