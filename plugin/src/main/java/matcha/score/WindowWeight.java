package matcha.score;

import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.FilterScorer;
import org.apache.lucene.search.FilterWeight;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Matches;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/** The weight of an {@link ExpandedQuery}. Explanations and matches come from its plain form. */
class WindowWeight extends FilterWeight {
  private final ExpandedQuery query;
  private final IndexSearcher searcher;
  private final float boost;
  private final Plan matching;
  private final List<Plan> reordering;
  private final Queue<Window> spare = new ConcurrentLinkedQueue<>();
  private @Nullable Weight plain;

  /** It extends {@link FilterWeight} as the one weight that can be extended on Lucene 9 and 10. */
  WindowWeight(ExpandedQuery query, IndexSearcher searcher, float boost) throws IOException {
    super(query, new MatchNoDocsQuery().createWeight(searcher, ScoreMode.COMPLETE, boost));
    this.query = query;
    this.searcher = searcher;
    this.boost = boost;
    Planner planner = new Planner(searcher);
    matching = planner.plan(query.matching(), boost);
    reordering = planner.plans(query.reordering(), boost);
  }

  static Weight of(ExpandedQuery query, IndexSearcher searcher, float boost) throws IOException {
    return Versions.TEN
        ? new WindowWeight(query, searcher, boost)
        : OnNine.create(query, searcher, boost);
  }

  /** Lucene 10 forbids this override, so it must never load this class. */
  private static final class OnNine extends WindowWeight {
    private OnNine(ExpandedQuery query, IndexSearcher searcher, float boost) throws IOException {
      super(query, searcher, boost);
    }

    static Weight create(ExpandedQuery query, IndexSearcher searcher, float boost)
        throws IOException {
      return new OnNine(query, searcher, boost);
    }

    @Override
    public @Nullable Scorer scorer(LeafReaderContext context) throws IOException {
      ScorerSupplier supplier = scorerSupplier(context);
      return supplier == null ? null : supplier.get(Long.MAX_VALUE);
    }
  }

  @Override
  public @Nullable ScorerSupplier scorerSupplier(LeafReaderContext context) throws IOException {
    Segment segment = new Segment(context);
    Source hits = matching.open(segment);
    if (hits == null) {
      return null;
    }
    return new ScorerSupplier() {
      @Override
      public Scorer get(long leadCost) throws IOException {
        Hits documents = new Hits(hits, reordering, segment, leadCost, spare);
        return new FilterScorer(Versions.scorerOver(WindowWeight.this, documents)) {
          @Override
          public float score() {
            return documents.score();
          }

          @Override
          public void setMinCompetitiveScore(float score) {
            documents.skipBelow(score);
          }

          @Override
          public float getMaxScore(int upTo) {
            return Float.POSITIVE_INFINITY;
          }
        };
      }

      @Override
      public long cost() {
        return hits.cost();
      }
    };
  }

  private synchronized Weight plain() throws IOException {
    if (plain == null) {
      plain = query.plain().createWeight(searcher, ScoreMode.COMPLETE, boost);
    }
    return plain;
  }

  @Override
  public Explanation explain(LeafReaderContext context, int doc) throws IOException {
    Explanation explanation = plain().explain(context, doc);
    // The account of a match names only that document's words. That of a miss would name them all.
    return explanation.isMatch() ? explanation : Explanation.noMatch("no match on " + query);
  }

  @Override
  public @Nullable Matches matches(LeafReaderContext context, int doc) throws IOException {
    return plain().matches(context, doc);
  }

  @Override
  public boolean isCacheable(LeafReaderContext context) {
    return false;
  }
}
