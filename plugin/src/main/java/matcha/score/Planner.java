package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.similarities.Similarity;

/**
 * Plans a query's terms, exact phrases and plain combinations for windows, and leaves the rest to
 * Lucene.
 */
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
    if (query instanceof BooleanQuery some && needed(some) > 0) {
      List<Plan> plans = plans(some.clauses().stream().map(Versions::query).toList(), boost);
      return needed(some) == 1 ? disjunction(plans, 1) : atLeast(needed(some), plans);
    }
    return leaf(query, searcher, boost);
  }

  private Plan leaf(Query query, IndexSearcher scoring, float boost) throws IOException {
    // A subclass may score otherwise, and a fuzzy query's terms bring statistics of their own.
    if (query instanceof TermQuery one
        && query.getClass() == TermQuery.class
        && one.getTermStates() == null) {
      return terms(List.of(one.getTerm()), new int[1], scoring.getSimilarity(), boost);
    }
    if (query instanceof PhraseQuery phrase
        && query.getClass() == PhraseQuery.class
        && phrase.getSlop() == 0
        && phrase.getTerms().length > 1
        && hasPositions(phrase)) {
      return terms(
          List.of(phrase.getTerms()), phrase.getPositions(), scoring.getSimilarity(), boost);
    }
    Weight weight = scoring.createWeight(query, ScoreMode.COMPLETE, boost);
    return segment -> {
      Scorer scorer = weight.scorer(segment.context);
      return scorer == null ? null : new ScorerSource(scorer);
    };
  }

  /** How many of a query's clauses must match, or 0 if it matters which. */
  private static int needed(BooleanQuery query) {
    int size = query.clauses().size();
    int least = query.getMinimumNumberShouldMatch();
    if (query.clauses().stream()
        .noneMatch(clause -> clause.isRequired() || clause.isProhibited())) {
      return Math.max(1, least);
    }
    return least == 0
            && query.clauses().stream()
                .allMatch(clause -> clause.isRequired() && clause.isScoring())
        ? size
        : 0;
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
      List<Source> sources = new ArrayList<>();
      for (Source source : Plan.openAll(plans, segment)) {
        // The best of the bests is the best of all, which takes one window less.
        sources.addAll(
            tie == 0 && source instanceof DisjunctionSource inner && inner.tie() == 0
                ? inner.sources()
                : List.of(source));
      }
      if (sources.isEmpty()) {
        return null;
      }
      return sources.size() == 1 ? sources.get(0) : new DisjunctionSource(sources, tie);
    };
  }

  private static Plan atLeast(int needed, List<Plan> plans) {
    return segment -> {
      List<Source> sources = Plan.openAll(plans, segment);
      sources.sort(Comparator.comparingLong(Source::cost));
      return sources.size() < needed ? null : new MinMatchSource(sources, needed);
    };
  }

  /** If not, Lucene is left to say so. */
  private boolean hasPositions(PhraseQuery phrase) throws IOException {
    for (LeafReaderContext segment : searcher.getTopReaderContext().leaves()) {
      Terms terms = segment.reader().terms(phrase.getField());
      if (terms != null && !terms.hasPositions()) {
        return false;
      }
    }
    return true;
  }

  /** One term, or an exact phrase of several with their places in it. */
  private Plan terms(List<Term> terms, int[] places, Similarity similarity, float boost)
      throws IOException {
    String name = terms.get(0).field();
    // Asked even if a term is not here: that is how Solr learns which fields to count on each
    // shard.
    CollectionStatistics field = dictionary.statistics(name);
    List<TermStatistics> statistics = new ArrayList<>();
    List<Dictionary.Entry> entries = new ArrayList<>();
    for (Term term : terms) {
      entries.add(dictionary.find(term));
      Optional.ofNullable(dictionary.statistics(term)).ifPresent(statistics::add);
    }
    if (field == null || statistics.size() < terms.size()) {
      return segment -> null;
    }
    Similarity.SimScorer scorer =
        similarity.scorer(boost, field, statistics.toArray(TermStatistics[]::new));
    return segment -> {
      List<PostingsEnum> postings = new ArrayList<>();
      for (Dictionary.Entry entry : entries) {
        PostingsEnum found =
            segment.postings(
                entry, entries.size() == 1 ? PostingsEnum.FREQS : PostingsEnum.POSITIONS);
        if (found == null) {
          return null;
        }
        postings.add(found);
      }
      Scoring scoring = new Scoring(scorer, segment.context.reader().getNormValues(name));
      return postings.size() == 1
          ? new TermSource(postings.get(0), scoring)
          : new PhraseSource(postings, places, scoring);
    };
  }
}
