package matcha.score;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.jspecify.annotations.Nullable;

/** One segment, as one scorer reads it. */
final class Segment {
  final LeafReaderContext context;
  private final Map<String, TermsEnum> cursors = new HashMap<>();

  Segment(LeafReaderContext context) {
    this.context = context;
  }

  /**
   * A term's postings, with the features of some {@link PostingsEnum} flags, or null if this
   * segment lacks it.
   */
  @Nullable PostingsEnum postings(Dictionary.Entry entry, int flags) throws IOException {
    TermState state = entry.states[context.ord];
    if (state == null) {
      return null;
    }
    TermsEnum cursor = cursors.get(entry.term.field());
    if (cursor == null) {
      cursor = Terms.getTerms(context.reader(), entry.term.field()).iterator();
      cursors.put(entry.term.field(), cursor);
    }
    cursor.seekExact(entry.term.bytes(), state);
    return cursor.postings(null, flags);
  }
}
