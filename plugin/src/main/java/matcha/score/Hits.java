package matcha.score;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;

/** Steps through the hits of one source, with the scores of others added. */
final class Hits extends DocIdSetIterator {
  /** Beside a clause this much rarer than the segment's documents, whole windows are a waste. */
  private static final int SPARSE = 256;

  private static final int SPARSE_WINDOW = 16;

  private final Source matching;
  private final List<Source> reordering;
  private final int maxDoc;
  private final int span;
  private final Batch batch;
  private final Window window;
  private int covered;
  private int index;
  private int doc = -1;

  /**
   * Starts before the first hit.
   *
   * @param leadCost about how many documents the caller will ask for
   */
  Hits(Source matching, List<Source> reordering, int maxDoc, long leadCost) {
    this.matching = matching;
    this.reordering = reordering;
    this.maxDoc = maxDoc;
    boolean sparse = Math.min(leadCost, matching.cost()) < maxDoc / SPARSE;
    span = Math.min(maxDoc, sparse ? SPARSE_WINDOW : Window.SIZE);
    batch = new Batch(span);
    window = new Window(batch);
  }

  float score() {
    return batch.values[index - 1];
  }

  @Override
  public int docID() {
    return doc;
  }

  @Override
  public int nextDoc() throws IOException {
    if (index == batch.size) {
      return advance(doc + 1);
    }
    doc = batch.documents[index++];
    return doc;
  }

  @Override
  public int advance(int target) throws IOException {
    do {
      while (index < batch.size) {
        doc = batch.documents[index++];
        if (doc >= target) {
          return doc;
        }
      }
    } while (fill(target));
    doc = NO_MORE_DOCS;
    return doc;
  }

  /** Scores the next window that may hold a hit from a target on, if there is one. */
  private boolean fill(int target) throws IOException {
    int start = Math.max(Math.max(target, covered), matching.next());
    if (start >= maxDoc) {
      return false;
    }
    covered = start + Math.min(span, maxDoc - start);
    window.moveTo(start, covered);
    matching.addTo(window);
    window.close();
    if (window.end > start) {
      for (Source source : reordering) {
        source.addTo(window);
      }
    }
    window.drain();
    index = 0;
    return true;
  }

  @Override
  public long cost() {
    return matching.cost();
  }
}
