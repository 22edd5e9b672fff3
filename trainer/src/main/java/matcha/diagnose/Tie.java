package matcha.diagnose;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;

/** WordNet's relations from one word to another. Where several hold, the first counts. */
enum Tie {
  ANTONYM(sense -> List.of()),
  SYNONYM(List::of),
  BROADER(sense -> sense.broader),
  NARROWER(sense -> sense.narrower),
  PART(sense -> sense.parts),
  WHOLE(sense -> sense.wholes),
  SIBLING(
      sense ->
          sense.broader.stream()
              .flatMap(parent -> parent.narrower.stream())
              .filter(other -> other != sense)
              .toList());

  @SuppressWarnings("ImmutableEnumChecker") // Each is a lambda without state.
  private final Function<Sense, List<Sense>> link;

  Tie(Function<Sense, List<Sense>> link) {
    this.link = link;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The words in this relation to a lemma, never the lemma itself. */
  Set<String> of(WordNet wordNet, String lemma) {
    return this == ANTONYM ? wordNet.antonyms(lemma) : wordNet.linked(lemma, link);
  }

  /** Every word that has a relation to a lemma, with the first that holds. */
  static Map<String, Tie> around(WordNet wordNet, String lemma) {
    Map<String, Tie> ties = new HashMap<>();
    for (Tie tie : values()) {
      tie.of(wordNet, lemma).forEach(word -> ties.putIfAbsent(word, tie));
    }
    return ties;
  }
}
