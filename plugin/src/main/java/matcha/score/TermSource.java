package matcha.score;

import java.io.IOException;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/** One term's documents. */
record TermSource(
    PostingsEnum documents, Similarity.SimScorer similarity, @Nullable NumericDocValues norms)
    implements Source {
  @Override
  public int next() {
    return documents.docID();
  }

  @Override
  public long cost() {
    return documents.cost();
  }

  @Override
  public void addTo(Window window) throws IOException {
    window.read(documents);
    Batch batch = window.batch;
    for (int i = 0; i < batch.size; i++) {
      long norm = norms != null && norms.advanceExact(batch.documents[i]) ? norms.longValue() : 1;
      batch.values[i] = similarity.score(batch.values[i], norm);
    }
    window.add();
  }
}
