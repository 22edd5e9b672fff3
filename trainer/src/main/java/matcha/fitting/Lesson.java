package matcha.fitting;

import java.util.Map;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.rank.Context;

/**
 * A word in a context, and what is known of the words that might replace it.
 *
 * @param votes above 0 for an acceptable word, and 0 for one that is not; others are unknown
 * @param senses the word's senses here, as bits, or 0 if only the votes can tell
 * @param fold lessons of one word share it, so that a check can hold whole words out
 */
public record Lesson(
    Source source,
    ModelView model,
    Context context,
    Map<Integer, Integer> votes,
    int senses,
    int fold) {
  /** Where a lesson comes from. */
  public enum Source {
    /** Labelled queries. They alone set the level of the chances. */
    QUERIES,
    /** A substitution benchmark, which teaches only the order of candidates. */
    BENCHMARK,
    /** WordNet's examples and compounds, which set a sense's words against the others'. */
    WORDNET
  }

  Lesson(Source source, ModelView model, Context context, Map<Integer, Integer> votes, int senses) {
    this(
        source,
        model,
        context,
        votes,
        senses,
        Math.floorMod(ModelFormat.place(model.word(context.target().word()).hashCode()) >> 8, 5));
  }
}
