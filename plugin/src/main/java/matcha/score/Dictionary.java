package matcha.score;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermStatistics;
import org.jspecify.annotations.Nullable;

/** Looks terms up in every segment, once each, with one cursor for each field and segment. */
final class Dictionary {
  private final IndexSearcher searcher;
  private final List<LeafReaderContext> segments;
  private final Map<String, List<TermsEnum>> cursors = new HashMap<>();
  private final Map<Term, Entry> entries = new HashMap<>();
  private final Map<String, CollectionStatistics> fields = new HashMap<>();

  /** A term, its counts in this index, and where each segment that has it keeps it. */
  static final class Entry {
    final Term term;
    final @Nullable TermState[] states;
    int documents;
    long occurrences;

    private Entry(Term term, int segments) {
      this.term = term;
      states = new TermState[segments];
    }
  }

  Dictionary(IndexSearcher searcher) {
    this.searcher = searcher;
    segments = searcher.getTopReaderContext().leaves();
  }

  IndexSearcher searcher() {
    return searcher;
  }

  Entry find(Term term) throws IOException {
    Entry entry = entries.get(term);
    if (entry == null) {
      entry = new Entry(term, segments.size());
      List<TermsEnum> bySegment = cursors(term.field());
      for (int segment = 0; segment < segments.size(); segment++) {
        TermsEnum cursor = bySegment.get(segment);
        if (cursor.seekExact(term.bytes())) {
          entry.states[segment] = cursor.termState();
          entry.documents += cursor.docFreq();
          entry.occurrences += cursor.totalTermFreq();
        }
      }
      entries.put(term, entry);
    }
    return entry;
  }

  /** The searcher's statistics for a term, or null if this index lacks it. */
  @Nullable TermStatistics statistics(Term term) throws IOException {
    Entry entry = find(term);
    return entry.documents == 0
        ? null
        : searcher.termStatistics(term, entry.documents, entry.occurrences);
  }

  /** The searcher's statistics for a field, or null if no document has it. */
  @Nullable CollectionStatistics statistics(String field) throws IOException {
    if (!fields.containsKey(field)) {
      fields.put(field, searcher.collectionStatistics(field));
    }
    return fields.get(field);
  }

  private List<TermsEnum> cursors(String field) throws IOException {
    List<TermsEnum> bySegment = cursors.get(field);
    if (bySegment == null) {
      bySegment = new ArrayList<>();
      for (LeafReaderContext segment : segments) {
        bySegment.add(Terms.getTerms(segment.reader(), field).iterator());
      }
      cursors.put(field, bySegment);
    }
    return bySegment;
  }
}
