package matcha.feedback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import matcha.model.PassageIndex;
import matcha.model.Top;
import matcha.model.VectorSum;

/**
 * Relevance feedback from the model's own passages, in place of a first search. The best passages
 * by BM25 are ranked again with their meaning. The weights of the typed words, and of those
 * passages' typical words, are then fitted so that BM25 alone follows that ranking.
 *
 * <p>docs/retrieval.md says how the constants were chosen.
 *
 * @param typed a weight for each typed word
 * @param added a weight for each word that may be added
 */
public record Feedback(float[] typed, Map<Integer, Float> added) {
  /** The most that an added word may weigh. */
  public static final float MAX_WEIGHT = 0.35f;

  private static final int PASSAGES = 80;
  private static final int CANDIDATES = 25;
  private static final Ballot CORPUS_BALLOT = new Ballot(10, 2);

  /** What meaning counts for beside BM25, with both scaled by the mean of their ten best. */
  private static final float MEANING = 0.7f;

  /** Cosines below this are mostly noise, and are not scaled up. */
  private static final float LEAST_LIKENESS = 0.3f;

  /** How hard a typed and an added word's weights are drawn to where they start. */
  private static final float TYPED_STIFFNESS = 20;

  private static final float ADDED_STIFFNESS = 1;

  /** What an added word gets for its votes, beside its fitted weight. */
  private static final float VOTES = 0.2f;

  /** A passage that leads the next nine by this much halves the feedback; see {@link #need}. */
  private static final float CLEAR_LEAD = 2;

  /** Clicks say what was wanted, so few documents vote, and they count for more. */
  private static final Ballot CLICK_BALLOT = new Ballot(5, 6);

  private static final float CLICK_VOTES = 2;

  /**
   * Fits the weights for a query.
   *
   * @param meaning the query's vector
   * @param trust how far the passages' vectors are to be believed, up to 1
   * @param allowed tells the words that may be added
   * @param fixed whether the typed words must keep their weights
   */
  public static Feedback fit(
      PassageIndex index,
      List<Sought> query,
      VectorSum meaning,
      float trust,
      IntPredicate allowed,
      boolean fixed) {
    Pool pool = new Pool(index, query, PASSAGES);
    float need = trust * need(pool.scores);
    float[] target = new float[pool.passages.length];
    for (int row = 0; row < target.length; row++) {
      target[row] = index.likeness(pool.passages[row], meaning);
    }
    float scale =
        need
            * MEANING
            * Pool.meanOfTen(pool.scores)
            / Math.max(LEAST_LIKENESS, Pool.meanOfTen(target));
    for (int row = 0; row < target.length; row++) {
      target[row] = pool.scores[row] + scale * target[row];
    }
    Map<Integer, Float> added = CORPUS_BALLOT.elect(index, pool, target, allowed, CANDIDATES);
    List<Ridge.Column> columns = new ArrayList<>();
    for (int i = 0; i < query.size(); i++) {
      float weight = query.get(i).weight();
      columns.add(
          column(
              pool.strengths[i].clone(),
              pool.rarities[i],
              weight,
              TYPED_STIFFNESS,
              fixed ? weight : weight / 2,
              fixed ? weight : 2 * weight));
    }
    pool.strengthsOf(added.keySet())
        .forEach(
            (word, strengths) ->
                columns.add(
                    column(strengths, index.rarity(word), 0, ADDED_STIFFNESS, 0, MAX_WEIGHT)));
    float[] weights = Ridge.fit(columns, target);
    int at = query.size();
    for (Map.Entry<Integer, Float> word : added.entrySet()) {
      word.setValue(weights[at++] + need * VOTES * word.getValue());
    }
    return new Feedback(Arrays.copyOf(weights, query.size()), added);
  }

  /**
   * The typical words of the documents that were clicked for a query's words, with their weights.
   */
  public static Map<Integer, Float> clicked(
      PassageIndex clicked, List<Sought> query, IntPredicate allowed) {
    Pool pool = new Pool(clicked, query, PASSAGES);
    Map<Integer, Float> words = CLICK_BALLOT.elect(clicked, pool, pool.scores, allowed, CANDIDATES);
    words.replaceAll((word, weight) -> CLICK_VOTES * weight);
    return words;
  }

  /**
   * How much a query needs feedback, up to 1. Where one passage stands far above the rest, the
   * words have found what they seek, and its neighbours' words would only draw the search away from
   * it.
   */
  private static float need(float[] scores) {
    int[] ten = Top.of(scores, 10);
    if (ten.length < 2) {
      return 1;
    }
    double lead =
        scores[ten[0]]
            - IntStream.of(ten).skip(1).mapToDouble(i -> scores[i]).average().orElseThrow();
    return (float)
        (1
            / (1
                + Math.pow(
                    lead * lead / Math.max(Float.MIN_NORMAL, scores[ten[0]]) / CLEAR_LEAD, 2)));
  }

  private static Ridge.Column column(
      float[] strengths, float rarity, float prior, float stiffness, float least, float most) {
    for (int row = 0; row < strengths.length; row++) {
      strengths[row] *= rarity;
    }
    return new Ridge.Column(strengths, prior, stiffness * (1 + rarity * rarity), least, most);
  }
}
