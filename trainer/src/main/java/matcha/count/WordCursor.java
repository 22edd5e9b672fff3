package matcha.count;

import java.io.IOException;
import java.nio.ByteBuffer;
import matcha.model.ModelFormat;
import matcha.model.Neighbours;
import matcha.parse.Entry;
import matcha.parse.SentenceCursor;
import matcha.text.Pos;
import matcha.text.Sentence;

/** Steps through sentences as the vocabulary's words and terms. */
public final class WordCursor extends SentenceCursor {
  /** The word at each position, or {@link ModelFormat#NONE}. */
  public final int[] words = new int[Sentence.MAX_TOKENS];

  /** The longest term that starts at each position, or {@link ModelFormat#NONE}. */
  public final int[] terms = new int[Sentence.MAX_TOKENS];

  /** Where that term ends. */
  public final int[] termEnds = new int[Sentence.MAX_TOKENS];

  private final WordStream stream;
  private final Neighbours neighbours = new Neighbours(Sentence.MAX_TOKENS);

  /** Receives a word or term that spans {@code [from, to)}. */
  public interface SpanVisitor {
    void visit(int word, int from, int to) throws IOException;
  }

  WordCursor(ByteBuffer block, WordStream stream) {
    super(block);
    this.stream = stream;
  }

  @Override
  public boolean next() {
    if (!super.next()) {
      return false;
    }
    for (int i = 0; i < size; i++) {
      words[i] = stream.vocabulary().wordOf(entries[i]);
    }
    stream.terms().mark(this);
    return true;
  }

  public Pos pos(int position) {
    return stream.pos(entries[position]);
  }

  public Entry entry(int position) {
    return stream.parsed().entries().get(entries[position]);
  }

  /** Whether a known content word stands here. */
  public boolean isContent(int position) {
    return words[position] != ModelFormat.NONE && pos(position).isContent();
  }

  /** The neighbours of a span, valid until the next call. */
  public Neighbours neighbours(int from, int to) {
    return neighbours.find(heads, size, from, to);
  }

  /** Visits each content word and each term of the sentence. */
  public void forEachContent(SpanVisitor visitor) throws IOException {
    for (int i = 0; i < size; i++) {
      if (isContent(i)) {
        visitor.visit(words[i], i, i + 1);
      }
      if (terms[i] != ModelFormat.NONE) {
        visitor.visit(terms[i], i, termEnds[i]);
      }
    }
  }
}
