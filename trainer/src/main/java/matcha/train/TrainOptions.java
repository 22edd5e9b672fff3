package matcha.train;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import matcha.parse.ParseOptions;
import matcha.vectors.PairOffsets;
import matcha.vectors.VectorOptions;
import org.jspecify.annotations.Nullable;

/**
 * Everything that shapes a model.
 *
 * @param minCount how often a word must occur, or 0 to suit the corpus
 * @param vectors changes the vector settings that suit the corpus
 * @param pairRank how many dimensions a pair's own offset has
 * @param posKeys whether each part of speech of a lemma is a word of its own
 * @param knowledge what is known of words from outside the corpus
 * @param base a model or vector file to start from, or null
 */
public record TrainOptions(
    ParseOptions parsing,
    int minCount,
    UnaryOperator<VectorOptions> vectors,
    PairOffsets.Method pairs,
    int pairRank,
    boolean posKeys,
    Knowledge knowledge,
    @Nullable Path base,
    long seed) {
  public static final int DEFAULT_PAIR_RANK = 32;
  public static final long DEFAULT_SEED = 1;

  /** The defaults, with these parsing options. */
  public static TrainOptions with(ParseOptions parsing, Knowledge knowledge) {
    return new TrainOptions(
        parsing,
        0,
        UnaryOperator.identity(),
        PairOffsets.Method.MEAN,
        DEFAULT_PAIR_RANK,
        false,
        knowledge,
        null,
        DEFAULT_SEED);
  }
}
