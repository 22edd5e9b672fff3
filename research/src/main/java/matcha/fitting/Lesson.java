package matcha.fitting;

import java.util.List;
import java.util.Map;
import matcha.model.ModelView;
import matcha.rank.Context;

/**
 * A word in a context, and what is known of the words that might replace it.
 *
 * @param votes {@link #YES} for an acceptable word, 0 for one that is not, and between for a
 *     doubtful one; or as many as a benchmark gives
 * @param senses the word's senses here, as bits, of which the last is for none of them; or 0 if
 *     only the votes can tell
 * @param fold lessons of one word share it, so that a check can hold whole words out
 */
public record Lesson(
    Source source,
    ModelView model,
    Context context,
    Map<String, Integer> votes,
    long senses,
    int fold) {
  public static final int YES = 2;

  /** Where a lesson comes from. */
  public enum Source {
    /** Labelled queries. They set the level of the chances. */
    QUERIES,
    /**
     * Short queries in each sense of ambiguous words, with the sense named. They set the level too.
     */
    SENSES,
    /** Queries as people mistype them, with what they meant. They set the level too. */
    SLIPS,
    /** A substitution benchmark, which teaches only the order of candidates. */
    BENCHMARK,
    /** WordNet's examples and compounds, which set a sense's words against the others'. */
    WORDNET;

    List<Lesson> among(List<Lesson> lessons) {
      return lessons.stream().filter(lesson -> lesson.source == this).toList();
    }
  }

  Lesson(Source source, ModelView model, Context context, Map<String, Integer> votes, long senses) {
    this(
        source,
        model,
        context,
        votes,
        senses,
        Math.floorMod(
            model.record(context.target().word(), context.written().text()).lemma().hashCode(), 5));
  }
}
