package matcha.score;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.similarities.Similarity;
import org.jspecify.annotations.Nullable;

/** One term, or several whose weighted frequencies count as one term's. */
final class TermsSource implements Source {
  private final List<Postings> terms;
  private final Similarity.SimScorer similarity;
  private final @Nullable NumericDocValues norms;

  record Postings(PostingsEnum documents, float weight) {}

  TermsSource(
      List<Postings> terms, Similarity.SimScorer similarity, @Nullable NumericDocValues norms) {
    this.terms = terms;
    this.similarity = similarity;
    this.norms = norms;
  }

  @Override
  public int next() {
    int next = DocIdSetIterator.NO_MORE_DOCS;
    for (Postings term : terms) {
      next = Math.min(next, term.documents().docID());
    }
    return next;
  }

  @Override
  public long cost() {
    return terms.stream().mapToLong(term -> term.documents().cost()).sum();
  }

  @Override
  public void addTo(Window window) throws IOException {
    if (terms.size() == 1) {
      window.read(terms.get(0).documents(), terms.get(0).weight());
    } else {
      Window frequencies = window.below(false);
      for (Postings term : terms) {
        frequencies.read(term.documents(), term.weight());
        frequencies.add();
      }
      frequencies.drain();
    }
    score(window.batch);
    window.add();
  }

  /** Turns frequencies into scores. */
  private void score(Batch batch) throws IOException {
    for (int i = 0; i < batch.size; i++) {
      long norm = norms != null && norms.advanceExact(batch.documents[i]) ? norms.longValue() : 1;
      batch.values[i] = similarity.score(batch.values[i], norm);
    }
  }
}
