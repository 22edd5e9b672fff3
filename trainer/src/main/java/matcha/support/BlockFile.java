package matcha.support;

import com.carrotsearch.hppc.LongArrayList;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file of byte blocks, appended and read from any thread. It stays readable when reopened. */
public final class BlockFile implements Closeable {
  private final FileChannel channel;
  private final LongArrayList offsets = LongArrayList.from(0);

  /** Opens a file, or creates an empty one. */
  public BlockFile(Path file) throws IOException {
    channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    for (long at = 0; at < channel.size(); offsets.add(at)) {
      at += Integer.BYTES + read(at, Integer.BYTES).getInt();
    }
  }

  /** A buffer to fill for {@link #append}. */
  public static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Adds the remaining bytes of a buffer as a block. */
  public synchronized void append(ByteBuffer block) throws IOException {
    ByteBuffer[] parts = {allocate(Integer.BYTES).putInt(block.remaining()).flip(), block};
    channel.position(offsets.get(size()));
    do {
      channel.write(parts);
    } while (block.hasRemaining());
    offsets.add(channel.position());
  }

  /** The number of blocks. */
  public synchronized int size() {
    return offsets.size() - 1;
  }

  public ByteBuffer get(int block) throws IOException {
    long start;
    long end;
    synchronized (this) {
      start = offsets.get(block) + Integer.BYTES;
      end = offsets.get(block + 1);
    }
    return read(start, (int) (end - start));
  }

  private ByteBuffer read(long position, int length) throws IOException {
    ByteBuffer buffer = allocate(length);
    while (buffer.hasRemaining()) {
      if (channel.read(buffer, position + buffer.position()) < 0) {
        throw new EOFException("a work file is cut short");
      }
    }
    return buffer.flip();
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
