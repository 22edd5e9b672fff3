package matcha.lexicon;

import com.google.common.base.CharMatcher;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.count.Word;
import matcha.model.Candidate;
import matcha.model.Relation;
import matcha.text.Pos;
import org.apache.commons.lang3.ArrayUtils;

/** Decides what one word is to another: kin, a rival, or neither. */
record Kinship(Lexicon lexicon) {
  /** Below this strength, WordNet's word does not outweigh evidence of rivalry. */
  static final float SURE = 0.25f;

  /** Spelling counts as evidence only between words whose vectors are this close. */
  private static final float NEAR = 0.3f;

  private static final float CLIPPED = 0.7f;
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  /** A relation, and how sure the evidence is, from 0 to 1. */
  record Kin(Relation relation, float strength) {
    static final Kin NONE = new Kin(Relation.SIMILAR, 0);
  }

  /**
   * What {@code b} is to {@code a}. For an opposite or a sibling, that is nothing, or a candidate
   * that {@link Rivalry} will stop.
   *
   * @param closeness the cosine of their vectors
   */
  Optional<Candidate> judge(int a, int b, float closeness) {
    boolean sameDigits =
        DIGITS.retainFrom(lexicon.text(a)).equals(DIGITS.retainFrom(lexicon.text(b)));
    if (lexicon.areAbbreviated(a, b)
        || (closeness > NEAR && sameDigits && lexicon.areSpellings(a, b))) {
      return Optional.of(new Candidate(b, Relation.ALIAS, 1, true));
    }
    if (!sameDigits || areOpposed(a, b)) {
      return Optional.empty();
    }
    Kin listed = fromWordNet(lexicon.profile(a), lexicon.profile(b));
    Kin written = fromSpelling(a, b, closeness);
    boolean spellingWins = listed.strength() < SURE || written.relation() == Relation.NARROWER;
    Kin kin = written.strength() > 0 && spellingWins ? written : listed;
    if (kin.relation() == Relation.DERIVED && arePeople(a, b)) {
      // An affix tells one kind of person from another: prince and princess.
      return Optional.empty();
    }
    boolean siblings = areSiblings(a, b);
    if (lexicon.listed(a, b) < tolerance(kin) && (!siblings || kin.strength() >= SURE)) {
      boolean vouched = new Vouching(lexicon, a, b).holds(kin, siblings);
      return Optional.of(new Candidate(b, kin.relation(), kin.strength(), vouched));
    }
    // A rival's relation still informs the ranker, where its class or the lists keep it out of
    // queries.
    boolean kept =
        kin.strength() > 0
            && kin.relation() != Relation.BROADER
            && (lexicon.shareClass(a, b) || lexicon.listed(a, b) >= 1);
    return kept
        ? Optional.of(new Candidate(b, kin.relation(), kin.strength(), false))
        : Optional.empty();
  }

  private boolean areOpposed(int a, int b) {
    float synonymy = lexicon.profile(a).synonymy(lexicon.profile(b));
    return lexicon.wordNet.antonyms(lexicon.text(a)).contains(lexicon.text(b))
        || lexicon.profile(a).opposes(lexicon.profile(b)) > synonymy
        || (synonymy < SURE && lexicon.shapes.contrast(lexicon.text(a), lexicon.text(b)));
  }

  /** Terms with a word in common differ in just what the user cares about: red wine, white wine. */
  private boolean areSiblings(int a, int b) {
    return areNames(a, b)
        || lexicon.shareClass(a, b)
        || lexicon.shapes.shareHead(lexicon.text(a), lexicon.text(b))
        || IntStream.of(word(a).parts).anyMatch(part -> ArrayUtils.contains(word(b).parts, part));
  }

  private boolean arePeople(int a, int b) {
    return IntStream.of(a, b)
        .allMatch(one -> word(one).mainPos() == Pos.NOUN && lexicon.profile(one).isPerson());
  }

  private boolean areNames(int a, int b) {
    return word(a).isName() && word(b).isName();
  }

  /** Synonyms are listed together too ("sofa or couch"), but less than alternatives are. */
  private double tolerance(Kin kin) {
    if (kin.strength() < SURE) {
      return 1;
    }
    boolean loose =
        kin.relation() == Relation.NEAR || (lexicon.japanese && kin.relation() == Relation.SYNONYM);
    return loose ? 2 : 10 * (1 + kin.strength());
  }

  private static Kin fromWordNet(Profile from, Profile to) {
    return Stream.of(
            Kin.NONE,
            new Kin(Relation.SYNONYM, from.synonymy(to)),
            new Kin(Relation.NARROWER, from.includes(to)),
            new Kin(Relation.BROADER, to.includes(from)),
            new Kin(Relation.NEAR, from.linked(to, sense -> sense.near)))
        .max(Comparator.comparingDouble(Kinship::precedence))
        .orElseThrow();
  }

  private static double precedence(Kin kin) {
    return kin.strength() * (kin.relation() == Relation.SYNONYM ? 2 : 1);
  }

  private Kin fromSpelling(int a, int b, float closeness) {
    if (lexicon.wordNet.derived(lexicon.text(a)).contains(lexicon.text(b))) {
      return new Kin(Relation.DERIVED, 1);
    }
    if (closeness > CLIPPED && lexicon.areClipped(a, b)) {
      return new Kin(Relation.ALIAS, 0.5f);
    }
    if (closeness <= NEAR || areNames(a, b)) {
      return Kin.NONE;
    }
    if (!word(a).isTerm()
        && !word(b).isTerm()
        && lexicon.shapes.shareRoot(lexicon.text(a), lexicon.text(b))) {
      return new Kin(Relation.DERIVED, 0.5f);
    }
    if (word(a).mainPos() != Pos.NOUN
        || word(b).mainPos() != Pos.NOUN
        || !isEndingTelling(a, b, closeness)) {
      return Kin.NONE;
    }
    if (lexicon.endsIn(b, a)) {
      return new Kin(Relation.NARROWER, 1);
    }
    return lexicon.endsIn(a, b) ? new Kin(Relation.BROADER, 1) : Kin.NONE;
  }

  /** A shared ending can be an accident: hippodrome and rome, 広島 and 島, 南東 and 東. */
  private boolean isEndingTelling(int a, int b, float closeness) {
    Profile from = lexicon.profile(a);
    Profile to = lexicon.profile(b);
    if (lexicon.japanese) {
      return (lexicon.text(a).length() > 1 || !word(b).isName())
          && (from.includes(to) > 0 || !lexicon.shareClass(a, b));
    }
    return closeness > 2 * NEAR
        && !word(b).isName()
        && (from.senses().isEmpty() || to.senses().isEmpty());
  }

  private Word word(int number) {
    return lexicon.vocabulary.get(number);
  }
}
