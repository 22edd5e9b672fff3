package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import matcha.model.Candidate;
import matcha.model.Field;
import matcha.model.Likeness;
import matcha.model.Listed;
import matcha.model.Mix;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordFacts;
import matcha.model.WordRecord;
import matcha.rank.Mention;
import matcha.text.Pos;
import org.jspecify.annotations.Nullable;

/**
 * Picks, without context, the candidates that are worth scoring, and tells which may add hits.
 *
 * <p>The constants were chosen as docs/retrieval.md describes.
 */
final class Shortlist {
  /** A candidate with no more support than this is worth nothing. */
  static final float LEAST_SUPPORT = 0.3f;

  /** The most that context is expected to add to support; weaker candidates are not scored. */
  private static final float CONTEXT_MARGIN = 0.15f;

  /** On the corpus's word alone, words are interchangeable at this cosine in every space. */
  private static final float INTERCHANGEABLE = 0.7f;

  /** Plain search finds too little for a word in fewer documents, so its associates may match. */
  private static final int FEW_DOCUMENTS = 30;

  /** In a larger corpus, a rare word's associates stray too far from its subject. */
  private static final long SMALL_CORPUS = 2_000_000;

  private static final float ASSOCIATED = 0.4f;

  /** The student takes a rare adjective for a noun most of the time, so a small share will do. */
  private static final float ADJECTIVE_SHARE = 0.1f;

  /**
   * A candidate to score.
   *
   * @param support how alike the words are, with what their relation adds
   * @param sure whether it may add hits
   * @param attestable whether it may yet, if the pair vectors put it in the word's own sense
   */
  record Entry(Listed listed, float support, boolean sure, boolean attestable) {}

  /** The multi-word term that the word is a part of. */
  private record Whole(List<Listed> candidates, Mix window, Mix topic, boolean headedByWord) {}

  private final ModelView model;
  private final Mention target;
  private final WordRecord word;
  private final WordFacts facts;
  private final @Nullable Whole whole;
  private final boolean adjective;
  private final boolean rare;
  private final List<Entry> entries = new ArrayList<>();

  private Shortlist(ModelView model, Mention target, @Nullable Mention term) {
    this.model = model;
    this.target = target;
    word = model.record(target.word());
    facts = word.facts();
    whole =
        term == null
            ? null
            : new Whole(
                model.record(term.word()).candidates(),
                Mix.of(model.record(term.word()).vector(Field.WINDOW)),
                Mix.of(model.record(term.word()).vector(Field.TOPIC)),
                term.to() == target.to());
    adjective = facts.mainPos() == Pos.ADJECTIVE && hasClass(target.word());
    rare = model.model().info().tokens() < SMALL_CORPUS && facts.documents() < FEW_DOCUMENTS;
  }

  /**
   * The shortlist of a mention that the model knows.
   *
   * @param term the multi-word term that the word is a part of, or null
   */
  static List<Entry> of(ModelView model, Mention target, @Nullable Mention term) {
    return new Shortlist(model, target, term).pick();
  }

  private List<Entry> pick() {
    // Only an adjective or a rare word has a use for the other unvouched candidates.
    List<Listed> candidates =
        adjective || rare ? word.candidates() : word.candidates(INTERCHANGEABLE);
    model.preload(Listed.words(candidates), adjective || rare ? Field.FACTS : Field.WINDOW_OUTPUT);
    for (Listed listed : candidates) {
      if (listed.candidate().relation() != Relation.DEFINING) {
        consider(listed, listed.likeness().closeness());
      }
    }
    if (whole != null && !whole.headedByWord()) {
      for (Listed listed : whole.candidates()) {
        Candidate candidate = listed.candidate();
        if (candidate.relation() == Relation.DEFINING) {
          Likeness likeness = Likeness.of(word, model.record(candidate.word()));
          consider(new Listed(candidate, likeness), listed.likeness().closeness());
        }
      }
    }
    return entries;
  }

  private void consider(Listed listed, float closeness) {
    Candidate candidate = listed.candidate();
    int other = candidate.word();
    Relation relation = candidate.relation();
    float worth = candidate.strength() * worth(relation);
    if (closeness + worth + CONTEXT_MARGIN < LEAST_SUPPORT) {
      return;
    }
    boolean attestable = closeness + worth > LEAST_SUPPORT && isAttestable(candidate);
    if (!attestable && !isSure(listed, closeness)) {
      return;
    }
    // In "heart attack", a word like "attack" must also be like the whole.
    float alike =
        whole == null || relation == Relation.DEFINING
            ? closeness
            : Math.min(closeness, closeness(whole, other) + CONTEXT_MARGIN);
    boolean sure = isSure(listed, alike);
    if ((sure || attestable)
        && alike + worth + CONTEXT_MARGIN >= LEAST_SUPPORT
        && (candidate.vouched() || !word.rivalry().isLikely(model.record(other)))) {
      entries.add(new Entry(listed, alike + worth, sure, attestable));
    }
  }

  private float closeness(Whole term, int other) {
    WordRecord record = model.record(other);
    return (record.cosine(Field.WINDOW, term.window()) + record.cosine(Field.TOPIC, term.topic()))
        / 2;
  }

  /** What sure evidence of a relation adds to a cosine. */
  private static float worth(Relation relation) {
    return switch (relation) {
      case ALIAS -> 0.6f;
      case SYNONYM, DERIVED -> 0.3f;
      default -> 0.15f;
    };
  }

  private boolean isSure(Listed listed, float alike) {
    Candidate candidate = listed.candidate();
    Relation relation = candidate.relation();
    if (candidate.vouched()) {
      // In "red wine" the user has chosen the kind, and rosé is another.
      if (relation == Relation.NARROWER && whole != null && whole.headedByWord()) {
        return whole.candidates().stream()
            .map(Listed::candidate)
            .anyMatch(other -> other.word() == candidate.word() && other.vouched());
      }
      // For one of a class, such as red, a looser word lets in the rest of the class.
      return !((relation == Relation.BROADER || relation == Relation.NEAR) && facts.isCrowded());
    }
    if (relation == Relation.BROADER
        || facts.is(WordFacts.NAME)
        || facts.is(WordFacts.TERM)
        || target.standIn()) {
      return false;
    }
    Likeness likeness = listed.likeness();
    return likeness.allReach(INTERCHANGEABLE)
        || (rare && alike >= ASSOCIATED && likeness.syntax() < ASSOCIATED);
  }

  /**
   * Pair vectors may vouch only among adjectives, whose rivals WordNet knows well; among nouns they
   * gave hair for dress.
   */
  private boolean isAttestable(Candidate candidate) {
    return adjective
        && (candidate.relation() == Relation.SIMILAR || candidate.relation() == Relation.NEAR)
        && model.facts(candidate.word()).share(Pos.ADJECTIVE) > ADJECTIVE_SHARE
        && hasClass(candidate.word());
  }

  private boolean hasClass(int number) {
    return model.record(number).list(Field.CLASSES).size() > 0;
  }
}
