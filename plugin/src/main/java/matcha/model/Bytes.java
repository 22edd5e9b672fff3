package matcha.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.RandomAccessInput;

/** One mapped section, read at absolute positions by one thread. */
final class Bytes {
  private final IndexInput input;
  private final RandomAccessInput random;

  Bytes(IndexInput input) {
    this.input = input;
    try {
      random = input.randomAccessSlice(0, input.length());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int intAt(long position) {
    try {
      return random.readInt(position);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  float floatAt(long position) {
    return Float.intBitsToFloat(intAt(position));
  }

  byte[] copy(long position, byte[] into) {
    try {
      input.seek(position);
      input.readBytes(into, 0, into.length);
      return into;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
