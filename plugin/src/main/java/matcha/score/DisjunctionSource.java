package matcha.score;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;

/**
 * The documents of any of several sources, each with its best score and a share of its others.
 *
 * @param tie that share: 1 for a sum, or dismax's tie-breaker
 */
record DisjunctionSource(List<Source> sources, float tie) implements Source {
  @Override
  public int next() {
    int next = DocIdSetIterator.NO_MORE_DOCS;
    for (Source source : sources) {
      next = Math.min(next, source.next());
    }
    return next;
  }

  @Override
  public long cost() {
    return sources.stream().mapToLong(Source::cost).sum();
  }

  @Override
  public void addTo(Window window) throws IOException {
    boolean onlySums = tie == 1 && !window.isDetailed();
    Window own = onlySums ? window : window.below();
    for (Source source : sources) {
      source.addTo(own);
    }
    if (!onlySums) {
      own.drain(tie);
      window.add();
    }
  }
}
