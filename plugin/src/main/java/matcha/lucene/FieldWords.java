package matcha.lucene;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import matcha.expand.AddedWord;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.QueryBuilder;

/** Puts added words through the fields' analyzers, once each, and notes what is left out. */
final class FieldWords {
  private static final Pattern SIZE = Pattern.compile("\\d[\\d./]*( [a-z]{1,2}|[\"'%])");

  private final Fields fields;
  private final Map<List<String>, Optional<Query>> analyzed = new HashMap<>();
  private final Set<Note> notes = new LinkedHashSet<>();

  private Map<String, AddedWord> added = Map.of();

  /** That an added word, or any if that is empty, is left out of a field. */
  private record Note(String word, String field, String cause) {}

  FieldWords(Fields fields) {
    this.fields = fields;
  }

  boolean expands(Piece piece) {
    Optional<String> objection = fields.objection(piece.field());
    objection.ifPresent(cause -> notes.add(new Note("", piece.field(), cause)));
    return objection.isEmpty();
  }

  /** Takes what is known of the words to be added. */
  void expect(Map<String, AddedWord> words) {
    added = words;
  }

  /** A word, and then its other forms. */
  List<String> forms(String word) {
    return Stream.concat(
            Stream.of(word), added.getOrDefault(word, AddedWord.PLAIN).inflections().stream())
        .toList();
  }

  /** A word in a field: a term, or a phrase if the field splits it. */
  Optional<Query> query(Piece piece, String word) {
    return analyzed.computeIfAbsent(List.of(piece.field(), word), key -> analyze(piece, word));
  }

  private Optional<Query> analyze(Piece piece, String word) {
    List<Piece.Word> words = piece.analyze(word);
    // Marks at either end may go. What is left of "vitamin a" without its stop word means something
    // else.
    int start = 0;
    int end = word.length();
    while (end > 1 && isMark(word.charAt(end - 1))) {
      end--;
    }
    while (start < end - 1 && isMark(word.charAt(start))) {
      start++;
    }
    int first = start;
    int last = end;
    // A field may hold a size only as its number, as where "in" is a stop word.
    if (words.size() == 1 && SIZE.matcher(word).matches() && words.get(0).start() == 0) {
      return Optional.of(new TermQuery(words.get(0).term()));
    }
    if (words.stream().noneMatch(part -> part.start() <= first)
        || words.stream().noneMatch(part -> part.end() >= last)) {
      return leaveOut(piece, word, "its analyzer drops the word or a part of it");
    }
    if (words.stream().allMatch(part -> part.start() <= first && part.end() >= last)) {
      Term term = words.get(words.size() - 1).term();
      return added.getOrDefault(word, AddedWord.PLAIN).lookalikes().stream()
              .map(piece::analyze)
              .anyMatch(
                  other ->
                      !other.isEmpty()
                          && other.stream().allMatch(part -> part.start() == 0)
                          && other.get(other.size() - 1).term().equals(term))
          ? leaveOut(piece, word, "its stem there is that of a commoner or a blocked word")
          : Optional.of(new TermQuery(term));
    }
    return fields.hasPositions(piece.field())
        ? Optional.ofNullable(
            new QueryBuilder(piece.analyzer()).createPhraseQuery(piece.field(), word))
        : leaveOut(piece, word, "it has no positions for a phrase");
  }

  /** Punctuation, as in "dr.". The marks of c++ and c# are a part of the word. */
  private static boolean isMark(char c) {
    return ".,!?'\"()@".indexOf(c) >= 0;
  }

  private Optional<Query> leaveOut(Piece piece, String word, String cause) {
    notes.add(new Note(word, piece.field(), cause));
    return Optional.empty();
  }

  /** What was left out, and why. It names only the words that may be shown. */
  List<String> notes(Predicate<String> shown) {
    return notes.stream()
        .map(
            note ->
                (note.word().isEmpty()
                        ? "did not expand "
                        : shown.test(note.word())
                            ? "left '" + note.word() + "' out of "
                            : "left a word out of ")
                    + note.field()
                    + ": "
                    + note.cause())
        .distinct()
        .toList();
  }
}
