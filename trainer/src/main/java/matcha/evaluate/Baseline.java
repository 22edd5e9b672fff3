package matcha.evaluate;

import java.io.IOException;
import java.util.List;
import matcha.corpus.Corpus;
import matcha.parse.ParseOptions;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.text.Pos;
import org.jspecify.annotations.Nullable;

/** Another way of giving a word a vector in context, trained only to be compared with. */
public interface Baseline {
  String name();

  /** The unit vector of a lemma among other lemmas, or null for an unknown word. */
  float @Nullable [] vector(String lemma, Pos pos, List<String> context);

  /** Trains all of the paper's baselines. Only a checkout has one of these. */
  interface Source {
    List<Baseline> train(Corpus corpus, ParseOptions parsing, Workers workers, Progress progress)
        throws IOException;
  }
}
