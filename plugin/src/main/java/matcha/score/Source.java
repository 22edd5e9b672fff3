package matcha.score;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.DocIdSetIterator;

/** Scored documents of one segment, taken a window at a time, in ascending windows. */
interface Source {
  /** No document that is still to come lies before this. */
  int next();

  /** About how many documents there are. */
  long cost();

  /** No document scores more than this. */
  double most();

  /** Adds the score of each document that a window wants. */
  void addTo(Window window) throws IOException;

  /** No document of any of some sources lies before this. */
  static int first(List<Source> sources) {
    int first = DocIdSetIterator.NO_MORE_DOCS;
    for (Source source : sources) {
      first = Math.min(first, source.next());
    }
    return first;
  }
}
