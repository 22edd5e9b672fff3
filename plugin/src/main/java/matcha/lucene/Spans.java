package matcha.lucene;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import matcha.expand.Expansion;
import org.apache.lucene.index.Term;

/** Finds the terms of an expansion and the leaves of a query by their places in its text. */
final class Spans {
  private final NavigableMap<Integer, List<Expansion.Term>> terms = new TreeMap<>();
  private final NavigableMap<Integer, List<TypedLeaves.Leaf>> leaves = new TreeMap<>();
  private int longest;

  Spans(Expansion expansion, List<TypedLeaves.Leaf> all) {
    for (List<Expansion.Term> some : List.of(expansion.terms(), expansion.minor())) {
      for (Expansion.Term term : some) {
        terms.computeIfAbsent(term.start(), start -> new ArrayList<>()).add(term);
        longest = Math.max(longest, term.end() - term.start());
      }
    }
    all.forEach(leaf -> leaves.computeIfAbsent(leaf.start(), start -> new ArrayList<>()).add(leaf));
  }

  /** The terms that hold the whole of a leaf. */
  List<Expansion.Term> termsOver(TypedLeaves.Leaf leaf) {
    List<Expansion.Term> over = new ArrayList<>();
    terms.subMap(leaf.start() - longest, true, leaf.start(), true).values().forEach(over::addAll);
    over.removeIf(term -> term.end() < leaf.end());
    return over;
  }

  /** The terms that start where a leaf does, in other fields. */
  Stream<Term> inOtherFields(TypedLeaves.Leaf leaf) {
    return leaves.getOrDefault(leaf.start(), List.of()).stream()
        .map(TypedLeaves.Leaf::term)
        .filter(term -> !term.field().equals(leaf.term().field()));
  }

  /** The words that a field splits a term into. */
  List<Term> termsIn(Expansion.Term term, String field) {
    return leaves.subMap(term.start(), term.end()).values().stream()
        .flatMap(
            here ->
                here.stream()
                    .map(TypedLeaves.Leaf::term)
                    .filter(word -> word.field().equals(field))
                    .limit(1))
        .toList();
  }
}
