package matcha.evaluate;

import java.util.List;
import matcha.text.Pos;
import org.jspecify.annotations.Nullable;

/** Another way of giving a word a vector in context, trained only to be compared with. */
public interface Baseline {
  String name();

  /** The unit vector of a lemma among other lemmas, or null for an unknown word. */
  float @Nullable [] vector(String lemma, Pos pos, List<String> context);
}
