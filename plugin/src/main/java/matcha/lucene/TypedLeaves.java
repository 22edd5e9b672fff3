package matcha.lucene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import matcha.expand.QueryText;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;

/** Links the leaves of a parsed query to the typed words that they came from. */
final class TypedLeaves {
  private final IdentityHashMap<Query, Leaf> leaves = new IdentityHashMap<>();
  private final List<Leaf> inOrder = new ArrayList<>();
  private final QueryText text;

  /** A leaf's term, and the span of the {@link QueryText} that it stands for. */
  record Leaf(Piece piece, Term term, int start, int end) {}

  TypedLeaves(Query whole, List<Piece> pieces, Predicate<Piece> expandable) {
    Set<Term> wanted = Trees.terms(whole);
    Set<Query> reachable = Collections.newSetFromMap(new IdentityHashMap<>());
    reachable.addAll(Trees.leaves(whole));
    QueryText.Builder builder = new QueryText.Builder();
    Piece current = null;

    int start = 0;
    for (Piece piece : pieces) {
      List<Query> own = Trees.leaves(piece.query()).stream().filter(reachable::contains).toList();
      Set<Term> terms = Trees.terms(piece.query());
      if (own.isEmpty() && !terms.isEmpty() && Collections.disjoint(terms, wanted)) {
        continue;
      }
      if (current == null
          || current.number() != piece.number()
          || !current.text().equals(piece.text())) {
        current = piece;
        start = builder.add(piece.text(), piece.quoted());
      }
      if (expandable.test(piece)) {
        claim(piece, own, start);
      }
    }
    text = builder.build();
  }

  /** Gives each leaf the first unclaimed word with its term. */
  private void claim(Piece piece, List<Query> own, int offset) {
    Map<Term, Queue<Piece.Word>> unclaimed = new HashMap<>();
    for (Piece.Word word : piece.analyze(piece.text())) {
      unclaimed.computeIfAbsent(word.term(), term -> new ArrayDeque<>(1)).add(word);
    }
    for (Query query : own) {
      List<Term> terms =
          query instanceof TermQuery one
              ? List.of(one.getTerm())
              : query instanceof SynonymQuery stack ? stack.getTerms() : List.of();
      Piece.Word first = null;
      for (Term term : terms) {
        Piece.Word word = unclaimed.containsKey(term) ? unclaimed.get(term).poll() : null;
        first = word != null && (first == null || word.start() < first.start()) ? word : first;
      }
      if (first != null) {
        Leaf leaf = new Leaf(piece, first.term(), offset + first.start(), offset + first.end());
        leaves.put(query, leaf);
        inOrder.add(leaf);
      }
    }
  }

  QueryText text() {
    return text;
  }

  List<Leaf> all() {
    return inOrder;
  }

  @Nullable Leaf get(Query query) {
    return leaves.get(query);
  }
}
