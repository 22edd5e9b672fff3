package matcha.score;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.ConjunctionUtils;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.ArrayUtil;

/** The documents of an exact phrase. Lucene's own scorer would look its terms up again. */
final class PhraseSource implements Source {
  private final List<PostingsEnum> terms;
  private final int[] places;
  private final Scoring scoring;
  private final DocIdSetIterator withAll;
  private int[] starts = {};

  /** Takes two or more terms, and each one's place in the phrase. */
  PhraseSource(List<PostingsEnum> terms, int[] places, Scoring scoring) {
    this.terms = terms;
    this.places = places;
    this.scoring = scoring;
    withAll = ConjunctionUtils.intersectIterators(terms);
  }

  @Override
  public int next() {
    return withAll.docID();
  }

  @Override
  public long cost() {
    return withAll.cost();
  }

  @Override
  public double most() {
    return scoring.most();
  }

  @Override
  public void addTo(Window window) throws IOException {
    window.batch.size = 0;
    for (int doc = window.seek(withAll, window.start);
        doc < window.end;
        doc = window.seek(withAll, doc + 1)) {
      int times = times();
      if (times > 0) {
        window.batch.add(doc, times);
      }
    }
    scoring.addTo(window);
  }

  /** How often the current document has the phrase. */
  private int times() throws IOException {
    int count = terms.get(0).freq();
    starts = ArrayUtil.grow(starts, count);
    for (int i = 0; i < count; i++) {
      starts[i] = terms.get(0).nextPosition() - places[0];
    }
    for (int term = 1; term < places.length; term++) {
      int left = terms.get(term).freq();
      int start = Integer.MIN_VALUE;
      int kept = 0;
      for (int i = 0; i < count; i++) {
        for (; start < starts[i] && left > 0; left--) {
          start = terms.get(term).nextPosition() - places[term];
        }
        if (start == starts[i]) {
          starts[kept++] = start;
        }
      }
      count = kept;
    }
    return count;
  }
}
