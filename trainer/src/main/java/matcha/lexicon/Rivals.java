package matcha.lexicon;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import matcha.model.Candidate;
import matcha.model.Relation;
import matcha.model.WordField;
import matcha.model.WordRecord;

/**
 * A word's opposites and alternatives. They are never its related words.
 *
 * @param words those that share no class with it, ascending
 * @param crowding the share of its nearest words that are rivals
 */
public record Rivals(int[] words, float crowding) {
  /** Words are alternatives if this share of the rarer one's uses lists it with the other. */
  private static final double LISTED_SHARE = 0.004;

  private static final int CROWD = 12;

  /** Finds the rivals of one of the corpus's words. */
  public static Rivals of(
      WordRecord word, Lexicon lexicon, Candidates candidates, List<Candidate> proposed) {
    Words all = lexicon.words;
    int number = word.number();
    Set<Integer> rivals = new TreeSet<>();
    for (int other : word.words(WordField.LISTED)) {
      if (word.listedWith(other) - 0.5
          >= LISTED_SHARE * Math.min(word.facts().count(), all.facts.get(other).count())) {
        rivals.add(other);
      }
    }
    all.offered(lexicon.dictionary.antonyms(word.lemma())).forEach(rivals::add);
    int[] nearest = candidates.nearestInCorpus(number);
    IntStream.of(nearest)
        .filter(
            other ->
                WordShapes.contrast(word.lemma(), lexicon.text(other))
                    || WordShapes.negates(word.lemma(), lexicon.text(other))
                    || lexicon.shapes.shareHead(word.lemma(), lexicon.text(other)))
        .forEach(rivals::add);
    Set<Integer> kin =
        proposed.stream()
            .filter(
                found ->
                    found.relation() != Relation.SIMILAR && found.relation() != Relation.OPPOSITE)
            .map(Candidate::word)
            .collect(Collectors.toSet());
    long crowd =
        IntStream.of(nearest)
            .limit(CROWD)
            .filter(
                other ->
                    !kin.contains(other)
                        && (rivals.contains(other) || lexicon.shareClass(number, other)))
            .count();
    return new Rivals(
        rivals.stream()
            .mapToInt(other -> other)
            .filter(other -> !lexicon.shareClass(number, other))
            .toArray(),
        (float) crowd / CROWD);
  }
}
