package matcha.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.RandomAccessInput;
import org.apache.lucene.util.ArrayUtil;

/** The mapped file, read at absolute positions by one thread. */
final class Bytes {

  private final IndexInput input;
  private final RandomAccessInput random;

  private byte[] scratch = {};
  private long borrowed = -1;
  private int borrowedCount;

  Bytes(IndexInput file) {
    input = file.clone();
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

  int[] copy(long position, int[] into, int from, int count) {
    try {
      input.seek(position);
      input.readInts(into, from, count);
      return into;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  byte[] copy(long position, byte[] into, int count) {
    try {
      input.seek(position);
      input.readBytes(into, 0, count);
      return into;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Some bytes at the start of an array that the next call reuses, and that is thus in the cache.
   */
  byte[] borrow(long position, int count) {
    if (position != borrowed || count != borrowedCount) {
      scratch = copy(position, ArrayUtil.growNoCopy(scratch, count), count);
      borrowed = position;
      borrowedCount = count;
    }
    return scratch;
  }
}
