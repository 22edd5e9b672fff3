package matcha.lucene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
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

  TypedLeaves(Query whole, List<Piece> pieces, Predicate<String> expandable) {
    Set<Term> wanted = Trees.terms(whole);
    Set<Query> reachable = Collections.newSetFromMap(new IdentityHashMap<>());
    reachable.addAll(Trees.leaves(whole));
    QueryText.Builder builder = new QueryText.Builder();
    Piece current = null;
    Set<String> fieldsDone = new HashSet<>();
    int start = 0;
    for (Piece piece : pieces) {
      List<Query> own = Trees.leaves(piece.query()).stream().filter(reachable::contains).toList();
      Set<Term> terms = Trees.terms(piece.query());
      if (own.isEmpty() && !terms.isEmpty() && Collections.disjoint(terms, wanted)) {
        continue;
      }
      // A parser gives each piece to all its fields before it goes on to the next.
      if (current == null
          || !current.text().equals(piece.text())
          || current.quoted() != piece.quoted()
          || fieldsDone.contains(piece.field())) {
        current = piece;
        fieldsDone.clear();
        start = builder.add(piece.text(), piece.quoted());
      }
      fieldsDone.add(piece.field());
      if (!piece.quoted() && expandable.test(piece.field())) {
        claim(piece, own, start);
      }
    }
    text = builder.build();
  }

  /** Gives each leaf the first unclaimed word with its term. */
  private void claim(Piece piece, List<Query> own, int offset) {
    List<Piece.Word> words = piece.analyze(piece.text());
    for (Query query : own) {
      Set<Term> terms =
          query instanceof TermQuery || query instanceof SynonymQuery
              ? Trees.terms(query)
              : Set.of();
      words.stream()
          .filter(word -> terms.contains(word.term()))
          .findFirst()
          .ifPresent(
              first -> {
                Leaf leaf =
                    new Leaf(piece, first.term(), offset + first.start(), offset + first.end());
                leaves.put(query, leaf);
                inOrder.add(leaf);
                words.removeIf(
                    word -> word.start() == first.start() && terms.contains(word.term()));
              });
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
