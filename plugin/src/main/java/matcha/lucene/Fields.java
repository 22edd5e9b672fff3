package matcha.lucene;

import java.util.Optional;
import java.util.function.Predicate;
import org.apache.lucene.search.IndexSearcher;

/** What must be known of an index's fields to add words to them. */
public interface Fields {
  /** Why a field is not expanded, as one of n-grams or readings is not; or nothing. */
  default Optional<String> objection(String field) {
    return Optional.empty();
  }

  /** Whether a field has positions, which a substitute of several words needs. */
  default boolean hasPositions(String field) {
    return true;
  }

  /** Whether a searcher may have statistics for terms that its own index lacks. */
  default Predicate<IndexSearcher> isDistributed() {
    return searcher -> false;
  }
}
