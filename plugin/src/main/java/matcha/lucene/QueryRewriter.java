package matcha.lucene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.Settings;
import matcha.score.BorrowedIdfQuery;
import matcha.score.ExpandedQuery;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.QueryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Adds an expansion to a parsed query. Every hit stays a hit, and the query keeps its clauses, so
 * that minimum-should-match still counts typed words. For one query on one thread.
 */
public final class QueryRewriter {
  private final Query plain;
  private final Index index;
  private final TypedLeaves leaves;
  private final Expansion expansion;
  private final Map<List<String>, Optional<Query>> analyzed = new HashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /** What the rewriter must know of the index. */
  public interface Index {
    /** Whether a field holds whole words, as opposed to n-grams, shingles or readings. */
    default boolean expands(String field) {
      return true;
    }

    /** Whether a field has positions, which a substitute of several words needs. */
    default boolean hasPositions(String field) {
      return true;
    }

    /** Whether a searcher may have statistics for terms that its own index lacks. */
    default boolean isDistributed(IndexSearcher searcher) {
      return false;
    }
  }

  /**
   * A rewritten query.
   *
   * @param query what to search with
   * @param highlight the typed words and their substitutes, as queries that highlighters know
   * @param notes what was left out, and why
   */
  public record Result(Query query, Query highlight, List<String> notes) {}

  /** An addition in one field: a substitute for a leaf, or a related word. */
  private record Clause(
      TypedLeaves.@Nullable Leaf leaf, String field, Expansion.Addition addition, Query query) {}

  /** Expands the words that a query was parsed from. */
  public QueryRewriter(
      Query plain, List<Piece> pieces, Index index, Expander expander, Settings settings) {
    this.plain = plain;
    this.index = index;
    leaves = new TypedLeaves(plain, pieces, index::expands);
    expansion = expander.expand(leaves.text(), settings);
  }

  /** What is added, and why. */
  public Expansion expansion() {
    return expansion;
  }

  /** Rewrites the query with at most {@code room} more terms. The weakest additions go first. */
  public Result rewrite(int room) {
    List<Clause> clauses = clauses();
    List<Clause> kept = new ArrayList<>();
    int used = 0;
    for (Clause clause : clauses) {
      used += Trees.size(clause.query());
      if (used <= room) {
        kept.add(clause);
      }
    }
    List<String> allNotes = new ArrayList<>(notes);
    if (kept.size() < clauses.size()) {
      allNotes.add(
          "cut the "
              + (clauses.size() - kept.size())
              + " weakest of "
              + clauses.size()
              + " additions to stay under the clause limit");
    }
    IdentityHashMap<TypedLeaves.Leaf, List<Clause>> byLeaf = new IdentityHashMap<>();
    kept.stream()
        .filter(clause -> clause.leaf() != null)
        .forEach(
            clause -> byLeaf.computeIfAbsent(clause.leaf(), leaf -> new ArrayList<>()).add(clause));
    Map<String, Float> fieldBoosts = new HashMap<>();
    Query matching =
        Trees.map(
            plain,
            1,
            (query, boost) -> {
              TypedLeaves.Leaf leaf = leaves.get(query);
              if (leaf == null) {
                return query;
              }
              fieldBoosts.merge(leaf.piece().field(), boost, Math::min);
              return boosted(
                  withSubstitutes(query, leaf.term(), byLeaf.getOrDefault(leaf, List.of())),
                  weight(leaf));
            });
    Query highlight =
        Trees.map(
            plain,
            1,
            (query, boost) ->
                anyOf(
                    Stream.concat(
                            Stream.of(query),
                            byLeaf.getOrDefault(leaves.get(query), List.of()).stream()
                                .map(Clause::query))
                        .toList()));
    return new Result(
        kept.isEmpty() ? matching : withRelated(matching, kept, fieldBoosts), highlight, allNotes);
  }

  /** Substitutes from the strongest, then related words from the strongest. */
  private List<Clause> clauses() {
    List<Clause> clauses = new ArrayList<>();
    Set<Term> used = new HashSet<>();
    Map<String, Piece> fields = new LinkedHashMap<>();
    for (TypedLeaves.Leaf leaf : leaves.all()) {
      fields.putIfAbsent(leaf.piece().field(), leaf.piece());
      used.add(leaf.term());
    }
    Set<Term> typed = Set.copyOf(used);
    for (TypedLeaves.Leaf leaf : leaves.all()) {
      for (Expansion.Addition addition :
          termsOver(leaf).flatMap(term -> term.substitutes().stream()).toList()) {
        // One that stems to another typed word would let that word count twice.
        analyze(leaf.piece(), addition.word())
            .filter(query -> !(query instanceof TermQuery one && typed.contains(one.getTerm())))
            .ifPresent(
                query -> {
                  clauses.add(new Clause(leaf, leaf.piece().field(), addition, query));
                  used.addAll(Trees.terms(query));
                });
      }
    }
    clauses.sort(Comparator.comparingDouble(clause -> -clause.addition().weight()));
    for (Expansion.Addition addition : expansion.related()) {
      fields.forEach(
          (field, piece) ->
              analyze(piece, addition.word())
                  .filter(query -> !(query instanceof TermQuery one) || used.add(one.getTerm()))
                  .ifPresent(query -> clauses.add(new Clause(null, field, addition, query))));
    }
    return clauses;
  }

  /**
   * A field may split a word further than the model does; each part then gets the word's
   * substitutes.
   */
  private Stream<Expansion.Term> termsOver(TypedLeaves.Leaf leaf) {
    return Stream.concat(expansion.terms().stream(), expansion.minor().stream())
        .filter(term -> term.start() <= leaf.start() && leaf.end() <= term.end());
  }

  private float weight(TypedLeaves.Leaf leaf) {
    return termsOver(leaf).map(Expansion.Term::weight).reduce(1f, (a, b) -> a * b);
  }

  /** A word put through a field's analyzer: a term, or a phrase if the field splits it. */
  private Optional<Query> analyze(Piece piece, String word) {
    return analyzed.computeIfAbsent(
        List.of(piece.field(), word),
        key -> {
          List<Piece.Word> words = piece.analyze(word);
          // What is left of "vitamin a" without its stop word means something else.
          boolean whole =
              words.stream().anyMatch(part -> part.start() == 0)
                  && words.stream().anyMatch(part -> part.end() == word.length());
          List<Piece.Word> single =
              words.stream()
                  .filter(part -> part.start() == 0 && part.end() == word.length())
                  .toList();
          if (whole && single.size() == words.size()) {
            return Optional.of(new TermQuery(single.get(single.size() - 1).term()));
          }
          if (whole && index.hasPositions(piece.field())) {
            return Optional.ofNullable(
                new QueryBuilder(piece.analyzer()).createPhraseQuery(piece.field(), word));
          }
          notes.add(
              "left out '"
                  + word
                  + "' in "
                  + piece.field()
                  + (whole
                      ? ", which has no positions for a phrase"
                      : ", whose analyzer drops it or a part of it"));
          return Optional.empty();
        });
  }

  /**
   * A one-word substitute counts as part of an occurrence of the typed word; a phrase competes with
   * it.
   */
  private Query withSubstitutes(Query original, Term typed, List<Clause> substitutes) {
    Map<Term, Float> blended = new LinkedHashMap<>();
    List<Query> alternatives = new ArrayList<>();
    for (Clause clause : substitutes) {
      if (clause.query() instanceof TermQuery one && original instanceof TermQuery) {
        blended.putIfAbsent(one.getTerm(), clause.addition().weight());
      } else {
        alternatives.add(
            boosted(
                BorrowedIdfQuery.of(clause.query(), typed, index::isDistributed),
                clause.addition().weight()));
      }
    }
    alternatives.add(
        blended.isEmpty()
            ? original
            : BorrowedIdfQuery.blend(typed, blended, index::isDistributed));
    return anyOf(alternatives);
  }

  private static Query withRelated(
      Query matching, List<Clause> clauses, Map<String, Float> fieldBoosts) {
    Map<Expansion.Addition, List<Query>> related = new LinkedHashMap<>();
    clauses.stream()
        .filter(clause -> clause.leaf() == null)
        .forEach(
            clause ->
                related
                    .computeIfAbsent(clause.addition(), word -> new ArrayList<>())
                    .add(
                        boosted(
                            clause.query(),
                            clause.addition().weight()
                                * fieldBoosts.getOrDefault(clause.field(), 1f))));
    return new ExpandedQuery(
        matching, related.values().stream().map(QueryRewriter::anyOf).toList());
  }

  private static Query anyOf(List<Query> queries) {
    return queries.size() == 1 ? queries.get(0) : new DisjunctionMaxQuery(queries, 0);
  }

  private static Query boosted(Query query, float weight) {
    return weight == 1 ? query : new BoostQuery(query, weight);
  }
}
