package matcha.score;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.lucene.index.FieldInvertState;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/**
 * The typed word, as the source of its substitutes' statistics.
 *
 * @param typed its term in the substitutes' field
 * @param elsewhere its terms in the query's other fields
 * @param distributed whether a searcher may know terms that its own index lacks
 */
public record Lender(Term typed, Set<Term> elsewhere, Predicate<IndexSearcher> distributed) {
  /** No index has a term this often, so it tells our own question from an answer. */
  private static final long ASKED = Long.MAX_VALUE;

  /**
   * A similarity with the typed word's rarity: in this field, or else in the one where it is
   * commonest. If it is nowhere, the commonest substitute stands in, so that weights still order.
   */
  Similarity similarity(Dictionary dictionary, Collection<Query> substitutes) throws IOException {
    Similarity real = dictionary.searcher().getSimilarity();
    CollectionStatistics field = dictionary.statistics(typed.field());
    Rarity rarity = commonest(dictionary, List.of(typed));
    rarity = rarity != null ? rarity : commonest(dictionary, new TreeSet<>(elsewhere));
    // Said again and again, a substitute must still stay below the typed word said once.
    float mostTimes = rarity == null ? Float.MAX_VALUE : 1;
    if (rarity == null) {
      Set<Term> terms = new TreeSet<>();
      substitutes.forEach(query -> query.visit(QueryVisitor.termCollector(terms)));
      rarity = commonest(dictionary, terms);
    }
    return field == null || rarity == null
        ? real
        : new Borrowing(real, resized(field, rarity.field()), rarity.term(), mostTimes);
  }

  private record Rarity(CollectionStatistics field, TermStatistics term) {
    double share() {
      return (double) term.docFreq() / (double) field.docCount();
    }
  }

  private @Nullable Rarity commonest(Dictionary dictionary, Collection<Term> terms)
      throws IOException {
    Rarity best = null;
    for (Term term : terms) {
      TermStatistics found = dictionary.statistics(term);
      if (found == null && distributed.test(dictionary.searcher())) {
        // Global counts come back if there are any, and otherwise the ones passed in.
        found = dictionary.searcher().termStatistics(term, 1, ASKED);
      }
      CollectionStatistics field = dictionary.statistics(term.field());
      if (found != null && found.totalTermFreq() != ASKED && field != null) {
        Rarity rarity = new Rarity(field, found);
        best = best == null || rarity.share() > best.share() ? rarity : best;
      }
    }
    return best;
  }

  /** A field with its own mean length, and as many documents as the one that lends the rarity. */
  private static CollectionStatistics resized(
      CollectionStatistics own, CollectionStatistics other) {
    if (own.field().equals(other.field())) {
      return own;
    }
    double scale = (double) other.docCount() / (double) own.docCount();
    return new CollectionStatistics(
        own.field(),
        other.maxDoc(),
        other.docCount(),
        Math.round(scale * (double) own.sumTotalTermFreq()),
        Math.round(scale * (double) own.sumDocFreq()));
  }

  private static final class Borrowing extends Similarity {
    private final Similarity real;
    private final CollectionStatistics field;
    private final TermStatistics term;
    private final float mostTimes;

    Borrowing(Similarity real, CollectionStatistics field, TermStatistics term, float mostTimes) {
      this.mostTimes = mostTimes;
      this.real = real;
      this.field = field;
      this.term = term;
    }

    @Override
    public long computeNorm(FieldInvertState state) {
      return real.computeNorm(state);
    }

    @Override
    public SimScorer scorer(float boost, CollectionStatistics ownField, TermStatistics... own) {
      SimScorer scorer = real.scorer(boost, field, term);
      return new SimScorer() {
        @Override
        public float score(float times, long norm) {
          return scorer.score(Math.min(mostTimes, times), norm);
        }

        @Override
        public Explanation explain(Explanation times, long norm) {
          return scorer.explain(
              times.getValue().floatValue() <= mostTimes
                  ? times
                  : Explanation.match(mostTimes, "freq, as a substitute counts once", times),
              norm);
        }
      };
    }
  }
}
