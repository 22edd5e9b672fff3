package matcha.score;

import java.io.IOException;
import org.apache.lucene.index.PostingsEnum;

/** One term's documents. */
record TermSource(PostingsEnum documents, Scoring scoring) implements Source {
  @Override
  public int next() {
    return documents.docID();
  }

  @Override
  public long cost() {
    return documents.cost();
  }

  @Override
  public double most() {
    return scoring.most();
  }

  @Override
  public void addTo(Window window) throws IOException {
    if (next() < window.end) {
      window.read(documents);
      scoring.addTo(window);
    }
  }
}
