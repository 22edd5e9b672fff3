package matcha.parse;

import java.nio.ByteBuffer;
import matcha.text.Sentence;

/** Steps through the sentences of one {@link TokenBlock}. */
public class SentenceCursor {
  /** Each word's number in {@link ParsedCorpus#entries}. */
  public final int[] entries = new int[Sentence.MAX_TOKENS];

  public final int[] heads = new int[Sentence.MAX_TOKENS];
  public int size;
  public boolean startsDocument;

  private final ByteBuffer block;

  public SentenceCursor(ByteBuffer block) {
    this.block = block;
  }

  /** Moves to the next sentence, if there is one. */
  public boolean next() {
    if (!block.hasRemaining()) {
      return false;
    }
    int length = block.get();
    startsDocument = length < 0;
    size = Math.abs(length);
    for (int i = 0; i < size; i++) {
      entries[i] = block.getInt();
      heads[i] = block.get();
    }
    return true;
  }
}
