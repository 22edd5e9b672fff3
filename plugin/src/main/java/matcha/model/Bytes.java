package matcha.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.RandomAccessInput;

/** One mapped section, read at absolute positions by one thread. */
final class Bytes {
  private final IndexInput input;
  private final RandomAccessInput random;
  private final long start;

  /** A reader of its own for a whole file. */
  Bytes(IndexInput file) {
    input = file.clone();
    start = 0;
    try {
      random = input.randomAccessSlice(0, input.length());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A part of a file, for the same thread. */
  Bytes(Bytes file, long start) {
    input = file.input;
    random = file.random;
    this.start = start;
  }

  int intAt(long position) {
    try {
      return random.readInt(start + position);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  float floatAt(long position) {
    return Float.intBitsToFloat(intAt(position));
  }

  int[] copy(long position, int[] into) {
    try {
      input.seek(start + position);
      input.readInts(into, 0, into.length);
      return into;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  byte[] copy(long position, byte[] into) {
    try {
      input.seek(start + position);
      input.readBytes(into, 0, into.length);
      return into;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
