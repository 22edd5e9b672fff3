package matcha.lucene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.Settings;
import matcha.score.ExpandedQuery;
import matcha.score.Lender;
import matcha.score.SubstitutedQuery;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;

/**
 * Adds an expansion to a parsed query. Every hit stays a hit, and the query keeps its clauses, so
 * that minimum-should-match and Lucene's clause limit still count typed words. For one query on one
 * thread.
 */
public final class QueryRewriter {
  private final Query plain;
  private final Fields fields;
  private final FieldWords words;
  private final TypedLeaves leaves;
  private final Expansion expansion;

  /** What the expansion says of each leaf. A word typed again shares its first slot. */
  private final IdentityHashMap<TypedLeaves.Leaf, Slot> slots = new IdentityHashMap<>();

  /** The substitutes from the strongest, then the related words from the strongest. */
  private final List<Clause> clauses = new ArrayList<>();

  private final int cut;

  /** A typed term, its terms in other fields, its weight and its substitutes. */
  private static final class Slot {
    final TypedLeaves.Leaf leaf;
    final Set<Term> elsewhere = new HashSet<>();
    final List<Clause> substitutes = new ArrayList<>();
    float weight = 1;

    Slot(TypedLeaves.Leaf leaf) {
      this.leaf = leaf;
    }
  }

  /** An added word in one field: a substitute in a slot, or a related word. */
  private record Clause(
      @Nullable Slot slot, String field, String word, float weight, Query query) {}

  /** Expands the words that a query was parsed from. */
  public QueryRewriter(
      Query plain, List<Piece> pieces, Fields fields, Expander expander, Settings settings) {
    this.plain = plain;
    this.fields = fields;
    words = new FieldWords(fields);
    leaves =
        new TypedLeaves(
            plain, pieces, piece -> (settings.quoted() || !piece.quoted()) && words.expands(piece));
    Expander.ForSearch found = expander.expandForSearch(leaves.text(), settings);
    expansion = found.expansion();
    words.expect(found.words());
    addSubstitutes();
    addRelated();
    // The limit does not count additions, but it still says how large a query the operator allows.
    int room = IndexSearcher.getMaxClauseCount() - Trees.size(plain);
    int kept = 0;
    while (kept < clauses.size() && (room -= Trees.size(clauses.get(kept).query())) >= 0) {
      kept++;
    }
    cut = clauses.size() - kept;
    clauses.subList(kept, clauses.size()).clear();
    keepOnly(word -> true);
  }

  /** Leaves all but some of the added words out of the query. */
  public void keepOnly(Predicate<String> wanted) {
    clauses.removeIf(clause -> !wanted.test(clause.word()));
    slots.values().forEach(slot -> slot.substitutes.clear());
    for (Clause clause : clauses) {
      if (clause.slot() != null) {
        clause.slot().substitutes.add(clause);
      }
    }
  }

  private void addSubstitutes() {
    Spans spans = new Spans(expansion, leaves.all());
    Set<Term> typed = leaves.all().stream().map(TypedLeaves.Leaf::term).collect(Collectors.toSet());
    Map<List<Object>, Slot> distinct = new HashMap<>();
    for (TypedLeaves.Leaf leaf : leaves.all()) {
      List<Expansion.Term> over = spans.termsOver(leaf);
      List<Object> key =
          List.of(
              leaf.term(),
              over.stream().map(term -> List.of(term.weight(), term.substitutes())).toList());
      Slot slot = distinct.get(key);
      if (slot == null) {
        slot = new Slot(leaf);
        distinct.put(key, slot);
        spans.inOtherFields(leaf).forEach(slot.elsewhere::add);
        for (Expansion.Term term : over) {
          slot.weight *= term.weight();
          addSubstitutes(slot, term, spans, typed);
        }
      }
      slots.put(leaf, slot);
    }
    clauses.sort(Comparator.comparingDouble(clause -> -clause.weight()));
  }

  /** A field may split a word further than the model does; each part then gets its substitutes. */
  private void addSubstitutes(Slot slot, Expansion.Term term, Spans spans, Set<Term> typed) {
    Piece piece = slot.leaf.piece();
    List<Term> own = spans.termsIn(term, piece.field());
    Set<Query> seen = new HashSet<>(Set.of(new TermQuery(slot.leaf.term())));
    for (Expansion.Addition addition : term.substitutes()) {
      // A word that is left out of a field takes its forms with it.
      for (String form :
          words.query(piece, addition.word()).isPresent()
              ? words.forms(addition.word())
              : List.<String>of()) {
        Query query = words.query(piece, form).filter(seen::add).orElse(null);
        // One that stems to another typed word would let that word count twice. A size is meant to.
        if (query != null
            && !(query instanceof TermQuery one
                && typed.contains(one.getTerm())
                && !(addition.reason().equals("form") && own.contains(one.getTerm())))) {
          // Fewer words earn no more than as many typed ones, or their shorter document would win.
          float share = Math.min(1, (float) Trees.size(query) / own.size());
          clauses.add(new Clause(slot, piece.field(), form, share * addition.weight(), query));
        }
      }
    }
  }

  private void addRelated() {
    Set<Term> used = new HashSet<>();
    Map<String, Piece> pieces = new LinkedHashMap<>();
    for (TypedLeaves.Leaf leaf : leaves.all()) {
      pieces.putIfAbsent(leaf.piece().field(), leaf.piece());
      used.add(leaf.term());
    }
    clauses.forEach(clause -> used.addAll(Trees.terms(clause.query())));
    for (Expansion.Addition addition : expansion.related()) {
      pieces.forEach(
          (field, piece) ->
              words
                  .query(piece, addition.word())
                  .filter(query -> !(query instanceof TermQuery one) || used.add(one.getTerm()))
                  .ifPresent(
                      query ->
                          clauses.add(
                              new Clause(null, field, addition.word(), addition.weight(), query))));
    }
  }

  /** What is added, and why. */
  public Expansion expansion() {
    return expansion;
  }

  /**
   * The added words that an index shows a reader. A word counts if one of its forms does.
   *
   * @param index given each form with the searched fields that can hold it, tells which forms it
   *     shows
   */
  public Set<String> visibleWords(Function<Map<String, Set<String>>, Set<String>> index) {
    Map<String, Piece> pieces = new TreeMap<>();
    leaves.all().forEach(leaf -> pieces.putIfAbsent(leaf.piece().field(), leaf.piece()));
    List<String> added = expansion.additions().map(Expansion.Addition::word).toList();
    Map<String, Set<String>> asked = new TreeMap<>();
    for (String form : added.stream().map(words::forms).flatMap(List::stream).toList()) {
      pieces.forEach(
          (field, piece) ->
              words
                  .query(piece, form)
                  .ifPresent(
                      query -> asked.computeIfAbsent(form, key -> new TreeSet<>()).add(field)));
    }
    Set<String> forms = index.apply(asked);
    return Stream.concat(
            forms.stream(),
            added.stream().filter(word -> !Collections.disjoint(words.forms(word), forms)))
        .collect(Collectors.toSet());
  }

  /** What was left out, and why, naming only the words that may be shown. */
  public List<String> notes(Predicate<String> shown) {
    List<String> notes = new ArrayList<>(words.notes(shown));
    if (cut > 0) {
      notes.add(
          "cut the "
              + cut
              + " weakest of "
              + (clauses.size() + cut)
              + " additions to stay under the clause limit");
    }
    return notes;
  }

  /** The query to search with. Its {@code toString} names only the words that may be shown. */
  public Query query(Predicate<String> shown) {
    Map<String, Float> fieldBoosts = new HashMap<>();
    Query matching = matching(word -> true, fieldBoosts, word -> word);
    if (clauses.isEmpty()) {
      return matching;
    }
    Query printed =
        clauses.stream().noneMatch(clause -> shown.test(clause.word()))
            ? plain
            : ExpandedQuery.both(
                matching(shown, fieldBoosts, word -> word), related(shown, fieldBoosts));
    return new ExpandedQuery(matching, related(word -> true, fieldBoosts), printed, highlight());
  }

  /** The typed words and their substitutes, as queries that every highlighter knows. */
  public Query highlight() {
    return matching(word -> true, new HashMap<>(), SubstitutedQuery::alternatives);
  }

  /** Rebuilds the tree with some of the substitutes, and notes each field's least boost. */
  private Query matching(
      Predicate<String> wanted,
      Map<String, Float> fieldBoosts,
      Function<SubstitutedQuery, Query> form) {
    IdentityHashMap<Slot, Query> built = new IdentityHashMap<>();
    return Trees.map(
        plain,
        1,
        (query, boost) -> {
          Slot slot = slots.get(leaves.get(query));
          if (slot == null) {
            return query;
          }
          fieldBoosts.merge(slot.leaf.piece().field(), boost, Math::min);
          return built.computeIfAbsent(
              slot, key -> boosted(substituted(query, slot, wanted, form), slot.weight));
        });
  }

  private Query substituted(
      Query original, Slot slot, Predicate<String> wanted, Function<SubstitutedQuery, Query> form) {
    Map<Query, Float> substitutes = new LinkedHashMap<>();
    for (Clause clause : slot.substitutes) {
      if (wanted.test(clause.word())) {
        substitutes.putIfAbsent(clause.query(), clause.weight());
      }
    }
    Lender lender = new Lender(slot.leaf.term(), slot.elsewhere, fields.isDistributed());
    return substitutes.isEmpty()
        ? original
        : form.apply(new SubstitutedQuery(original, lender, substitutes));
  }

  private List<Query> related(Predicate<String> wanted, Map<String, Float> fieldBoosts) {
    Map<String, List<Query>> related = new LinkedHashMap<>();
    for (Clause clause : clauses) {
      if (clause.slot() == null && wanted.test(clause.word())) {
        related
            .computeIfAbsent(clause.word(), word -> new ArrayList<>())
            .add(
                boosted(
                    clause.query(),
                    clause.weight() * fieldBoosts.getOrDefault(clause.field(), 1f)));
      }
    }
    return related.values().stream()
        .map(queries -> queries.size() == 1 ? queries.get(0) : new DisjunctionMaxQuery(queries, 0))
        .toList();
  }

  private static Query boosted(Query query, float weight) {
    return weight == 1 ? query : new BoostQuery(query, weight);
  }
}
