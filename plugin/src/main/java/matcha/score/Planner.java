package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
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

/** Plans a query's terms and disjunctions for windows, and leaves the rest to Lucene. */
final class Planner {
  private final IndexSearcher searcher;
  private final Dictionary dictionary;

  Planner(IndexSearcher searcher) {
    this.searcher = searcher;
    dictionary = new Dictionary(searcher);
  }

  Plan plan(Query query, float boost) throws IOException {
    if (query instanceof BoostQuery boosted) {
      return plan(boosted.getQuery(), boost * boosted.getBoost());
    }
    if (query instanceof SubstitutedQuery word) {
      List<Plan> plans = new ArrayList<>(List.of(plan(word.original(), boost)));
      IndexSearcher borrowing = word.borrowing(searcher, dictionary);
      for (Map.Entry<Query, Float> substitute : word.substitutes().entrySet()) {
        plans.add(leaf(substitute.getKey(), borrowing, boost * substitute.getValue()));
      }
      return disjunction(plans, 0);
    }
    if (query instanceof DisjunctionMaxQuery best) {
      return disjunction(plans(best.getDisjuncts(), boost), best.getTieBreakerMultiplier());
    }
    if (query instanceof BooleanQuery any && isDisjunction(any)) {
      return disjunction(plans(any.clauses().stream().map(Versions::query).toList(), boost), 1);
    }
    return leaf(query, searcher, boost);
  }

  private Plan leaf(Query query, IndexSearcher scoring, float boost) throws IOException {
    // A subclass may score otherwise, and a fuzzy query's terms bring statistics of their own.
    if (query instanceof TermQuery one
        && query.getClass() == TermQuery.class
        && one.getTermStates() == null) {
      return term(one.getTerm(), scoring.getSimilarity(), boost);
    }
    Weight weight = scoring.createWeight(query, ScoreMode.COMPLETE, boost);
    return segment -> {
      Scorer scorer = weight.scorer(segment.context);
      return scorer == null ? null : new ScorerSource(scorer);
    };
  }

  /** Where several clauses are needed, Lucene is faster: it skips from the rarest. */
  private static boolean isDisjunction(BooleanQuery query) {
    return query.getMinimumNumberShouldMatch() < 2
        && query.clauses().stream()
            .noneMatch(clause -> clause.isRequired() || clause.isProhibited());
  }

  List<Plan> plans(Collection<Query> queries, float boost) throws IOException {
    List<Plan> plans = new ArrayList<>();
    for (Query query : queries) {
      plans.add(plan(query, boost));
    }
    return plans;
  }

  private static Plan disjunction(List<Plan> plans, float tie) {
    return segment -> {
      List<Source> sources = Plan.openAll(plans, segment);
      if (sources.isEmpty()) {
        return null;
      }
      return sources.size() == 1 ? sources.get(0) : new DisjunctionSource(sources, tie);
    };
  }

  private Plan term(Term term, Similarity similarity, float boost) throws IOException {
    // Asked even if the term is not here: that is how Solr learns which fields to count on each
    // shard.
    CollectionStatistics field = dictionary.statistics(term.field());
    TermStatistics statistics = dictionary.statistics(term);
    if (field == null || statistics == null) {
      return segment -> null;
    }
    Dictionary.Entry entry = dictionary.find(term);
    Similarity.SimScorer scorer = similarity.scorer(boost, field, statistics);
    return segment -> {
      PostingsEnum documents = segment.postings(entry);
      return documents == null
          ? null
          : new TermSource(documents, scorer, segment.context.reader().getNormValues(term.field()));
    };
  }
}
