package matcha.expand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import matcha.model.Candidate;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.Rivalry;
import matcha.model.Tune;
import matcha.model.WordFacts;
import matcha.rank.Context;
import matcha.rank.Mention;
import matcha.rank.Ranker;
import matcha.rank.Signal;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a word's candidates in context. The ranker sets their order and the steps between their
 * weights; how alike the corpus finds the words sets the level, so a doubtful model expands little.
 */
public final class Substitutes {
  /**
   * A candidate in context.
   *
   * @param weight its weight before {@link Settings#strength}
   * @param sure whether it may stand in for the word; if not, it may only reorder
   */
  public record Ranked(int word, float weight, Relation relation, boolean sure) {}

  private record Scored(Candidate candidate, float score, float level, boolean sure) {
    boolean isAlias() {
      return candidate.relation() == Relation.ALIAS;
    }

    Ranked weighted(double weight) {
      return new Ranked(candidate.word(), (float) weight, candidate.relation(), sure);
    }
  }

  private final ModelView model;
  private final Context context;
  private final int word;
  private final WordFacts facts;
  private final Ranker ranker;
  private final Rivalry rivalry;
  private final @Nullable Ranker whole;

  private Substitutes(ModelView model, Context context, @Nullable Mention term) {
    this.model = model;
    this.context = context;
    word = context.target().word();
    facts = model.facts(word);
    ranker = new Ranker(model, context);
    rivalry = new Rivalry(model);
    whole = term == null ? null : new Ranker(model, Context.alone(term));
  }

  /**
   * The candidates that are worth anything, the strongest first.
   *
   * @param term the multi-word term that the word is a part of, or null
   */
  public static List<Ranked> rank(ModelView model, Context context, @Nullable Mention term) {
    Substitutes substitutes = new Substitutes(model, context, term);
    List<Scored> scored = new ArrayList<>();
    substitutes.ranker.candidates().stream()
        .filter(candidate -> candidate.relation() != Relation.DEFINING)
        .forEach(candidate -> substitutes.consider(candidate, scored));
    if (substitutes.whole != null && term != null && term.to() > context.target().to()) {
      substitutes.whole.candidates().stream()
          .filter(candidate -> candidate.relation() == Relation.DEFINING)
          .forEach(candidate -> substitutes.consider(candidate, scored));
    }
    scored.sort(Comparator.comparingDouble(found -> -found.score()));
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
      if (behind < Tune.f("cut", 3.5f)) {
        into.add(found.weighted(level * Math.exp(-Tune.f("b2", 0.5f) * behind)));
      }
    }
  }

  private void consider(Candidate candidate, List<Scored> scored) {
    int other = candidate.word();
    Relation relation = candidate.relation();
    float alike = ranker.closeness(other);
    if (whole != null) {
      // In "heart attack", a word like "attack" must also be like the whole.
      float likeWhole = whole.closeness(other);
      alike =
          relation == Relation.DEFINING
              ? likeWhole
              : Math.min(alike, likeWhole + Tune.f("wh", 0.15f));
    }
    float evidence =
        candidate.strength()
            * (relation == Relation.ALIAS
                ? Tune.f("alias", 0.6f)
                : relation == Relation.DERIVED || relation == Relation.SYNONYM
                    ? Tune.f("syn", 0.3f)
                    : Tune.f("kin", 0.15f));
    float floor = Tune.f("floor", 0.3f);
    if (alike + evidence < floor - Tune.f("pre", 0.15f)) {
      return;
    }
    float score = ranker.score(other) + (relation == Relation.DEFINING ? Tune.f("def", 3f) : 0);
    float support =
        alike
            + evidence
            + Tune.f("cs", 0f) * ranker.signal(Signal.SENSE_MAX)
            + Tune.f("cq", 0.2f) * ranker.signal(Signal.QUERY_FIT);
    if (support <= floor
        || (!candidate.vouched()
            && relation != Relation.BROADER
            && rivalry.isLikely(word, other))) {
      return;
    }
    boolean alikeInUse =
        ranker.signal(Signal.SYNTAX) >= Tune.f("ss", 0.65f)
            && ranker.signal(Signal.POS) > 0.7f
            && alike >= Tune.f("sc", 0.7f)
            && !facts.is(WordFacts.TERM);
    boolean needed =
        facts.documents() < Tune.f("few", 30)
            && alike >= Tune.f("fc", 0.4f)
            && ranker.signal(Signal.SYNTAX) < Tune.f("fs", 0.5f)
            && !(Tune.f("fn", 1) > 0 && facts.is(WordFacts.NAME))
            && (Tune.f("ft", 0) > 0 || !facts.is(WordFacts.TERM));
    boolean sure =
        (candidate.vouched()
                && !((relation == Relation.BROADER || relation == Relation.NEAR)
                    && facts.crowding() >= 1000 * Tune.f("cr2", 0.5f)))
            || (relation != Relation.BROADER && !facts.is(WordFacts.NAME) && alikeInUse)
            || (relation != Relation.BROADER && needed);
    float doubt = relation == Relation.ALIAS ? 1 : trust(word) * trust(other);
    scored.add(
        new Scored(
            candidate,
            score,
            Tune.f("S", 0.6f)
                * (support - floor)
                / (1 - floor)
                * doubt
                * (float)
                    Math.pow(Math.min(1, model.idf(other) / model.idf(word)), Tune.f("rar", 0f)),
            sure));
  }

  /** A word seen only a few times has a vector that says little. */
  private float trust(int someWord) {
    float count = model.facts(someWord).count();
    return count / (count + Tune.f("trust", 2f));
  }
}
