package matcha.parse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Function;
import matcha.support.BlockFile;
import matcha.text.Sentence;
import matcha.text.Token;

/**
 * Whole parsed documents on their way to disk. A sentence is a byte for its length, negative if it
 * starts a document, then an int entry and a byte head for each word.
 */
final class TokenBlock {
  private static final int FULL = 1 << 16;
  private static final int MAX_SENTENCE_BYTES = 1 + 5 * Sentence.MAX_TOKENS;

  private final EntryTable entries;
  private final BlockFile file;
  private ByteBuffer buffer = BlockFile.allocate(2 * FULL);

  TokenBlock(EntryTable entries, BlockFile file) {
    this.entries = entries;
    this.file = file;
  }

  void add(Sentence sentence, boolean startsDocument, Function<Token, String> lemmatiser)
      throws IOException {
    if (startsDocument && buffer.position() > FULL) {
      flush();
    }
    if (buffer.remaining() < MAX_SENTENCE_BYTES) {
      buffer = BlockFile.allocate(2 * buffer.capacity()).put(buffer.flip());
    }
    buffer.put((byte) (startsDocument ? -sentence.size() : sentence.size()));
    for (Token token : sentence.tokens()) {
      buffer.putInt(entries.number(token, lemmatiser)).put((byte) token.head);
    }
  }

  void flush() throws IOException {
    if (buffer.position() > 0) {
      file.append(buffer.flip());
    }
    buffer.clear();
  }
}
