package matcha.lexicon;

import java.util.regex.Pattern;
import matcha.model.Relation;
import matcha.wordnet.Sense;

/** Decides whether a relation alone is enough to let a candidate add hits for a word. */
record Vouching(Lexicon lexicon, int word, int candidate) {
  private static final float SURE = Kinship.SURE;
  private static final float MAIN_SENSE = 0.65f;
  private static final Pattern LOANWORDS = Pattern.compile("[ァ-ー]+");

  /**
   * Whether it is.
   *
   * @param siblings whether the two would be siblings but for the relation
   */
  boolean holds(Kinship.Kin kin, boolean siblings) {
    if (lexicon.japanese && !isCorroborated(kin)) {
      return false;
    }
    Profile own = lexicon.profile(word);
    Profile other = lexicon.profile(candidate);
    return switch (kin.relation()) {
      // A broader word lets in the word's siblings, unless it has hardly any.
      case BROADER ->
          kin.strength() >= SURE && count(candidate) < count(word) && outweighsSiblings(own, other);
      // A kind of person is no stand-in for a person: woman is not widow.
      case NARROWER -> kin.strength() >= SURE && !own.isPerson();
      // Nor is a guitarist a guitar.
      case DERIVED -> own.isPerson() || !other.isPerson();
      // Bread and lettuce are both money, but only in a sense that bread seldom has.
      case SYNONYM -> siblings ? own.sharedWith(other) >= SURE : kin.strength() >= SURE / 4;
      default -> kin.strength() >= (siblings ? SURE : SURE / 4);
    };
  }

  /**
   * Japanese WordNet is a translation, and puts 桜 with 桃. So only its synonyms count, and they need
   * a second witness: a kanji in common, or a sense that is the main one of both. Compounds with
   * one head stay siblings.
   */
  private boolean isCorroborated(Kinship.Kin kin) {
    if (kin.relation() == Relation.ALIAS || lexicon.endsIn(candidate, word)) {
      return true;
    }
    String first = lexicon.text(word);
    String second = lexicon.text(candidate);
    boolean sharedKanji =
        first.chars().anyMatch(c -> Character.isIdeographic(c) && second.indexOf(c) >= 0);
    if (kin.relation() != Relation.SYNONYM
        || lexicon.shapes.shareHead(first, second)
        || lexicon.listed(word, candidate) >= 1) {
      return false;
    }
    // Two loanwords were borrowed for two things.
    return sharedKanji
        ? kin.strength() >= SURE
        : kin.strength() >= MAIN_SENSE && !LOANWORDS.matcher(first + second).matches();
  }

  private boolean outweighsSiblings(Profile own, Profile broader) {
    long siblings =
        broader.senses().keySet().stream()
            .filter(own.above()::containsKey)
            .flatMap(sense -> sense.narrower.stream())
            .filter(sense -> !own.senses().containsKey(sense))
            .mapToLong(this::uses)
            .sum();
    return !own.senses().isEmpty() && 4 * siblings < count(word);
  }

  /** How often the corpus has the words that mostly mean a sense. */
  private long uses(Sense sense) {
    return lexicon
        .known(lexicon.wordNet.words(sense).stream())
        .filter(other -> lexicon.profile(other).senses().getOrDefault(sense, 0f) > 0.5)
        .mapToLong(this::count)
        .sum();
  }

  private long count(int someWord) {
    return lexicon.vocabulary.get(someWord).count;
  }
}
