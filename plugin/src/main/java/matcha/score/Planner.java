package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/** Plans a query's terms, blends and disjunctions for windows, and leaves the rest to Lucene. */
final class Planner {
  private final IndexSearcher searcher;
  private final Dictionary dictionary;
  private final Map<String, CollectionStatistics> fields = new HashMap<>();

  Planner(IndexSearcher searcher) {
    this.searcher = searcher;
    dictionary = new Dictionary(searcher);
  }

  Plan plan(Query query, float boost) throws IOException {
    if (query instanceof BoostQuery boosted) {
      return plan(boosted.getQuery(), boost * boosted.getBoost());
    }
    // A subclass may score otherwise, and a fuzzy query's terms bring statistics of their own.
    if (query instanceof TermQuery one
        && query.getClass() == TermQuery.class
        && one.getTermStates() == null) {
      return terms(Map.of(one.getTerm(), 1f), dictionary.statistics(one.getTerm()), boost);
    }
    if (query instanceof BorrowedIdfQuery blend && !blend.blended().isEmpty()) {
      return terms(blend.blended(), blend.statistics(dictionary), boost);
    }
    if (query instanceof DisjunctionMaxQuery best) {
      return disjunction(best.getDisjuncts(), 1, best.getTieBreakerMultiplier(), boost);
    }
    if (query instanceof BooleanQuery any && isDisjunction(any)) {
      return disjunction(
          any.clauses().stream().map(Versions::query).toList(),
          Math.max(1, any.getMinimumNumberShouldMatch()),
          1,
          boost);
    }
    Weight weight = searcher.createWeight(query, ScoreMode.COMPLETE, boost);
    return segment -> {
      Scorer scorer = weight.scorer(segment.context);
      return scorer == null ? null : new ScorerSource(scorer);
    };
  }

  /** Where every clause is needed, Lucene is faster: it skips from the rarest. */
  private static boolean isDisjunction(BooleanQuery query) {
    return query.getMinimumNumberShouldMatch() < query.clauses().size()
        && query.clauses().stream()
            .noneMatch(clause -> clause.isRequired() || clause.isProhibited());
  }

  private Plan disjunction(Collection<Query> queries, int least, float tie, float boost)
      throws IOException {
    List<Plan> plans = new ArrayList<>();
    for (Query query : queries) {
      plans.add(plan(query, boost));
    }
    return segment -> {
      List<Source> sources = Plan.openAll(plans, segment);
      if (sources.size() < least) {
        return null;
      }
      return sources.size() == 1 ? sources.get(0) : new DisjunctionSource(sources, least, tie);
    };
  }

  private Plan terms(Map<Term, Float> weights, @Nullable TermStatistics statistics, float boost)
      throws IOException {
    Map<Dictionary.Entry, Float> present = new LinkedHashMap<>();
    for (Map.Entry<Term, Float> term : weights.entrySet()) {
      Dictionary.Entry entry = dictionary.find(term.getKey());
      if (entry.documents > 0) {
        present.put(entry, term.getValue());
      }
    }
    String field = weights.keySet().iterator().next().field();
    // Asked even if no term is here: that is how Solr learns which fields to count on each shard.
    if (!fields.containsKey(field)) {
      fields.put(field, searcher.collectionStatistics(field));
    }
    if (statistics == null || present.isEmpty()) {
      return segment -> null;
    }
    Similarity.SimScorer similarity =
        searcher.getSimilarity().scorer(boost, fields.get(field), statistics);
    return segment -> {
      List<TermsSource.Postings> postings = new ArrayList<>();
      for (Map.Entry<Dictionary.Entry, Float> term : present.entrySet()) {
        PostingsEnum documents = segment.postings(term.getKey());
        if (documents != null) {
          postings.add(new TermsSource.Postings(documents, term.getValue()));
        }
      }
      return postings.isEmpty()
          ? null
          : new TermsSource(postings, similarity, segment.context.reader().getNormValues(field));
    };
  }
}
