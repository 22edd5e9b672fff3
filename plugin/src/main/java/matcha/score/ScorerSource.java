package matcha.score;

import java.io.IOException;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TwoPhaseIterator;
import org.jspecify.annotations.Nullable;

/** Any of Lucene's scorers as a source. */
final class ScorerSource implements Source {
  private final Scorer scorer;
  private final @Nullable TwoPhaseIterator check;
  private final DocIdSetIterator documents;

  ScorerSource(Scorer scorer) {
    this.scorer = scorer;
    check = scorer.twoPhaseIterator();
    documents = check == null ? scorer.iterator() : check.approximation();
  }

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
    return Float.MAX_VALUE;
  }

  @Override
  public void addTo(Window window) throws IOException {
    window.batch.size = 0;
    for (int doc = window.seek(documents, window.start);
        doc < window.end;
        doc = window.seek(documents, doc + 1)) {
      if (check == null || check.matches()) {
        window.batch.add(doc, scorer.score());
      }
    }
    window.add();
  }
}
