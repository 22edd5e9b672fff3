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
  public void addTo(Window window) throws IOException {
    Batch batch = window.batch;
    batch.size = 0;
    for (int doc = window.enter(documents); doc < window.end; doc = documents.nextDoc()) {
      if (window.wants(doc) && (check == null || check.matches())) {
        batch.documents[batch.size] = doc;
        batch.values[batch.size++] = scorer.score();
      }
    }
    window.add();
  }
}
