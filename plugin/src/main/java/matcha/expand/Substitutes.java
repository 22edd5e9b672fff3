package matcha.expand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import matcha.model.Candidate;
import matcha.model.IntLists;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.Rivalry;
import matcha.model.WordFacts;
import matcha.rank.Context;
import matcha.rank.Mention;
import matcha.rank.Ranker;
import matcha.rank.Signal;
import matcha.text.Pos;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a word's candidates in context. The ranker sets their order and the steps between their
 * weights; how alike the corpus finds the words sets the level, so a doubtful model expands little.
 *
 * <p>The constants were chosen as docs/retrieval.md describes.
 */
public final class Substitutes {
  /** The level of a candidate with perfect support. */
  private static final float TOP_LEVEL = 0.6f;

  /** A candidate with no more support than this is worth nothing. */
  private static final float LEAST_SUPPORT = 0.3f;

  /** The most that context is expected to add to support; weaker candidates are not scored. */
  private static final float CONTEXT_MARGIN = 0.15f;

  private static final float CONTEXT_SUPPORT = 0.2f;

  /** A candidate this far below the best one's score is for another sense. */
  private static final float MAX_BEHIND = 3.5f;

  /** Rank lifts a candidate to at most this many times its own level. */
  private static final float MAX_LIFT = 2.5f;

  /** A term's own definition outranks what its modifier means elsewhere. */
  private static final float DEFINING_BONUS = 3;

  /** How much closer two words must come beside one neighbour to share a sense there. */
  private static final float SAME_SENSE = 0.15f;

  /** On the corpus's word alone, words are interchangeable at this cosine in every space. */
  private static final float INTERCHANGEABLE = 0.7f;

  /** Plain search finds too little for a word in fewer documents, so its associates may match. */
  private static final int FEW_DOCUMENTS = 30;

  /** In a larger corpus, a rare word's associates stray too far from its subject. */
  private static final long SMALL_CORPUS = 2_000_000;

  private static final float ASSOCIATED = 0.4f;

  /**
   * A candidate in context.
   *
   * @param word its number
   * @param weight its weight before {@link Settings#strength}
   * @param relation what it is to the typed word
   * @param sure whether it may stand in for the word; if not, it may only reorder
   */
  public record Ranked(int word, float weight, Relation relation, boolean sure) {}

  private record Scored(
      Candidate candidate, float score, float level, boolean sure, boolean attested) {
    boolean isAlias() {
      return candidate.relation() == Relation.ALIAS;
    }

    Ranked weighted(double weight) {
      return new Ranked(candidate.word(), (float) weight, candidate.relation(), sure);
    }
  }

  private final ModelView model;
  private final int word;
  private final WordFacts facts;
  private final Ranker ranker;
  private final Rivalry rivalry;
  private final @Nullable Ranker whole;
  private final boolean termHead;
  private final boolean standIn;
  private final List<Scored> scored = new ArrayList<>();

  private Substitutes(ModelView model, Context context, @Nullable Mention term) {
    this.model = model;
    word = context.target().word();
    facts = model.facts(word);
    standIn = context.target().standIn();
    ranker = new Ranker(model, context);
    rivalry = new Rivalry(model);
    whole = term == null ? null : new Ranker(model, Context.alone(term));
    termHead = term != null && term.to() == context.target().to();
    for (Candidate candidate : ranker.candidates()) {
      if (candidate.relation() != Relation.DEFINING) {
        consider(candidate);
      }
    }

    for (Candidate candidate :
        whole != null && !termHead ? whole.candidates() : List.<Candidate>of()) {
      if (candidate.relation() == Relation.DEFINING) {
        consider(candidate);
      }
    }
  }

  /**
   * The candidates that are worth anything, the strongest first.
   *
   * @param term the multi-word term that the word is a part of, or null
   */
  public static List<Ranked> rank(ModelView model, Context context, @Nullable Mention term) {
    List<Scored> scored = new Substitutes(model, context, term).scored;
    scored.sort(Comparator.comparingDouble(found -> -found.score()));
    if (!scored.isEmpty() && scored.get(0).attested()) {
      Scored best = scored.get(0);
      scored.set(0, new Scored(best.candidate(), best.score(), best.level(), true, true));
    }
    List<Ranked> ranked = new ArrayList<>();
    // Another spelling of the word competes with nothing.
    scored.stream()
        .filter(Scored::isAlias)
        .forEach(found -> ranked.add(found.weighted(found.level())));
    weigh(scored.stream().filter(found -> found.sure() && !found.isAlias()).toList(), ranked);
    weigh(scored.stream().filter(found -> !found.sure()).toList(), ranked);
    ranked.sort(Comparator.comparingDouble(found -> -found.weight()));
    return ranked;
  }

  /**
   * Gives the first of a ranking the highest level among them, and the others less as their scores
   * fall.
   */
  private static void weigh(List<Scored> ranking, List<Ranked> into) {
    double level = ranking.stream().mapToDouble(Scored::level).max().orElse(0);
    for (Scored found : ranking) {
      float behind = ranking.get(0).score() - found.score();
      if (behind < MAX_BEHIND) {
        into.add(found.weighted(Math.min(level * Math.exp(-behind / 2), MAX_LIFT * found.level())));
      }
    }
  }

  private void consider(Candidate candidate) {
    int other = candidate.word();
    Relation relation = candidate.relation();
    float alike = ranker.closeness(other);
    if (whole != null) {
      // In "heart attack", a word like "attack" must also be like the whole.
      alike =
          relation == Relation.DEFINING
              ? whole.closeness(other)
              : Math.min(alike, whole.closeness(other) + CONTEXT_MARGIN);
    }
    float support = alike + candidate.strength() * worth(relation);
    if (support + CONTEXT_MARGIN < LEAST_SUPPORT
        || (!candidate.vouched()
            && relation != Relation.BROADER
            && rivalry.isLikely(word, other))) {
      return;
    }
    float score = ranker.score(other) + (relation == Relation.DEFINING ? DEFINING_BONUS : 0);
    support += CONTEXT_SUPPORT * ranker.signal(Signal.QUERY_FIT);
    if (support > LEAST_SUPPORT) {
      float trust = relation == Relation.ALIAS ? 1 : trust(word) * trust(other);
      scored.add(
          new Scored(
              candidate,
              score,
              TOP_LEVEL * trust * Math.min(1.3f, (support - LEAST_SUPPORT) / (1 - LEAST_SUPPORT)),
              isSure(candidate, alike),
              isAttested(candidate)));
    }
  }

  /** What sure evidence of a relation adds to a cosine. */
  private static float worth(Relation relation) {
    return switch (relation) {
      case ALIAS -> 0.6f;
      case SYNONYM, DERIVED -> 0.3f;
      default -> 0.15f;
    };
  }

  /** Whether the candidate just scored may add hits. */
  private boolean isSure(Candidate candidate, float alike) {
    Relation relation = candidate.relation();
    if (candidate.vouched()) {
      // In "red wine" the user has chosen the kind, and rosé is another.
      if (relation == Relation.NARROWER && termHead && whole != null) {
        return whole.candidates().stream()
            .anyMatch(other -> other.word() == candidate.word() && other.vouched());
      }
      // For one of a class, such as red, a looser word lets in the rest of the class.
      return !((relation == Relation.BROADER || relation == Relation.NEAR) && facts.isCrowded());
    }
    if (relation == Relation.BROADER
        || facts.is(WordFacts.NAME)
        || facts.is(WordFacts.TERM)
        || standIn) {
      return false;
    }
    float slots = ranker.signal(Signal.SYNTAX);
    return Math.min(slots, Math.min(ranker.signal(Signal.WINDOW), ranker.signal(Signal.TOPIC)))
            >= INTERCHANGEABLE
        || (model.model().info().tokens() < SMALL_CORPUS
            && facts.documents() < FEW_DOCUMENTS
            && alike >= ASSOCIATED
            && slots < ASSOCIATED);
  }

  /**
   * Whether the pair vectors show the candidate just scored in the word's own sense, as creamy is
   * beside cheese. That vouches for the best candidate among adjectives, whose rivals WordNet knows
   * well; among nouns it gave hair for dress.
   */
  private boolean isAttested(Candidate candidate) {
    IntLists classes = model.lists(ModelFormat.Section.CLASSES);
    return (candidate.relation() == Relation.SIMILAR || candidate.relation() == Relation.NEAR)
        && ranker.signal(Signal.SENSE_MAX) >= SAME_SENSE
        && facts.mainPos() == Pos.ADJECTIVE
        && model.facts(candidate.word()).share(Pos.ADJECTIVE) > 0.25f
        && classes.get(word).length > 0
        && classes.get(candidate.word()).length > 0;
  }

  /** A word seen only a few times has a vector that says little. */
  private float trust(int someWord) {
    float count = model.facts(someWord).count();
    return count / (count + 2);
  }
}
