package matcha.expand;

import java.util.ArrayList;
import java.util.List;
import matcha.model.Candidate;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.Top;
import matcha.rank.Context;
import matcha.rank.Mention;
import matcha.rank.Ranker;
import matcha.rank.Signal;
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

  /** This many more candidates than are wanted get a full score; more retrieve no better. */
  private static final int SPARE = 2;

  private static final float CONTEXT_SUPPORT = 0.2f;

  /** A candidate this far below the best one's score is for another sense. */
  private static final float MAX_BEHIND = 3.5f;

  /** Rank lifts a candidate to at most this many times its own level. */
  private static final float MAX_LIFT = 2.5f;

  /** A term's own definition outranks what its modifier means elsewhere. */
  private static final float DEFINING_BONUS = 3;

  /** How much closer two words must come beside one neighbour to share a sense there. */
  private static final float SAME_SENSE = 0.15f;

  /**
   * A candidate in context.
   *
   * @param word its number
   * @param weight its weight before {@link Settings#strength}
   * @param relation what it is to the typed word
   */
  public record Ranked(int word, float weight, Relation relation) {}

  private record Scored(
      Candidate candidate, float score, float level, boolean sure, boolean attested) {
    Ranked weighted(float weight) {
      return new Ranked(candidate.word(), weight, candidate.relation());
    }
  }

  private Substitutes() {}

  /**
   * The candidates that may stand in for a word, the strongest first.
   *
   * @param term the multi-word term that the word is a part of, or null
   * @param wanted how many the caller will use, and how many it may refuse
   */
  public static List<Ranked> rank(
      ModelView model, Context context, @Nullable Mention term, int wanted) {
    List<Ranked> ranked = new ArrayList<>();
    List<Scored> competing = new ArrayList<>();
    List<Scored> scored =
        score(model, context, Shortlist.of(model, context.target(), term), wanted);
    for (int place = 0; place < scored.size(); place++) {
      Scored found = scored.get(place);
      if (found.candidate().relation() == Relation.ALIAS) {
        // Another spelling of the word competes with nothing.
        ranked.add(found.weighted(found.level()));
      } else if (found.sure() || (place == 0 && found.attested())) {
        competing.add(found);
      }
    }
    weigh(competing, ranked);
    ranked.sort((a, b) -> Float.compare(b.weight(), a.weight()));
    return ranked;
  }

  /** The entries that context leaves enough support, the best first. */
  private static List<Scored> score(
      ModelView model, Context context, List<Shortlist.Entry> entries, int wanted) {
    if (entries.isEmpty()) {
      return List.of();
    }
    Ranker ranker = new Ranker(model, context);
    List<Ranker.Scoring> scorings = new ArrayList<>(entries.size());
    Top sure =
        new Top(Math.min(entries.size(), Math.max(wanted, Settings.DEFAULT.substitutes()) + SPARE));
    // At most one of the others is used, so they must not crowd the sure ones out.
    Top unsure = new Top(SPARE);
    for (int i = 0; i < entries.size(); i++) {
      scorings.add(ranker.start(entries.get(i).listed()));
      Relation relation = entries.get(i).listed().candidate().relation();
      float guess =
          relation == Relation.ALIAS ? Float.MAX_VALUE : scorings.get(i).score() + bonus(relation);
      (entries.get(i).sure() ? sure : unsure).offer(i, guess);
    }
    float ownTrust = trust(model, context.target().word());
    List<Scored> scored = new ArrayList<>();
    for (Top likeliest : List.of(sure, unsure)) {
      for (int i : likeliest.drain()) {
        Scored found = finish(model, entries.get(i), scorings.get(i), ownTrust);
        if (found.level() > 0) {
          scored.add(found);
        }
      }
    }
    scored.sort((a, b) -> Float.compare(b.score(), a.score()));
    return scored;
  }

  private static Scored finish(
      ModelView model, Shortlist.Entry entry, Ranker.Scoring scoring, float ownTrust) {
    scoring.finish();
    Candidate candidate = entry.listed().candidate();
    float surplus =
        entry.support() + CONTEXT_SUPPORT * scoring.get(Signal.QUERY_FIT) - Shortlist.LEAST_SUPPORT;
    float trust =
        candidate.relation() == Relation.ALIAS ? 1 : ownTrust * trust(model, candidate.word());
    float level = TOP_LEVEL * trust * Math.min(1.3f, surplus / (1 - Shortlist.LEAST_SUPPORT));
    // As creamy is in the sense of soft, beside cheese.
    boolean attested = entry.attestable() && scoring.get(Signal.SENSE_MAX) >= SAME_SENSE;
    return new Scored(
        candidate, scoring.score() + bonus(candidate.relation()), level, entry.sure(), attested);
  }

  private static float bonus(Relation relation) {
    return relation == Relation.DEFINING ? DEFINING_BONUS : 0;
  }

  /**
   * Gives the first of a ranking the highest level among them, and the others less as their scores
   * fall.
   */
  private static void weigh(List<Scored> ranking, List<Ranked> into) {
    float level = 0;
    for (Scored found : ranking) {
      level = Math.max(level, found.level());
    }
    for (Scored found : ranking) {
      float behind = ranking.get(0).score() - found.score();
      if (behind < MAX_BEHIND) {
        into.add(
            found.weighted(
                Math.min(level * (float) Math.exp(-behind / 2), MAX_LIFT * found.level())));
      }
    }
  }

  /** A word seen only a few times has a vector that says little. */
  private static float trust(ModelView model, int word) {
    float count = model.facts(word).count();
    return count / (count + 2);
  }
}
