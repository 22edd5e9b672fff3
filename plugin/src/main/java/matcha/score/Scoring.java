package matcha.score;

import java.io.IOException;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/** How a term's or a phrase's frequencies become scores in one segment. */
record Scoring(Similarity.SimScorer similarity, @Nullable NumericDocValues norms) {
  /** The bound that Lucene itself takes. */
  double most() {
    return similarity.score(Float.MAX_VALUE, 1);
  }

  /** Scores the frequencies in a window's batch, and adds them. */
  void addTo(Window window) throws IOException {
    Batch batch = window.batch;
    for (int i = 0; i < batch.size; i++) {
      long norm = norms != null && norms.advanceExact(batch.documents[i]) ? norms.longValue() : 1;
      batch.values[i] = similarity.score(batch.values[i], norm);
    }
    window.add();
  }
}
