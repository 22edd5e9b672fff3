package matcha.train;

import com.carrotsearch.hppc.IntArrayList;
import com.google.common.primitives.Ints;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.IntFunction;
import matcha.model.ModelFormat;
import matcha.support.Workers;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.OutputStreamIndexOutput;
import org.apache.lucene.util.IOConsumer;

/** Writes the frame and the sections of the file that {@link ModelFormat} describes. */
final class SectionWriter implements Closeable {
  /** This many lists are made at a time, and then written. */
  private static final int BATCH = 4096;

  private static final int KEYS_PER_BUCKET = 2;

  private final IndexOutput out;
  private final Workers workers;
  private final Map<ModelFormat.Section, long[]> directory =
      new EnumMap<>(ModelFormat.Section.class);

  SectionWriter(Path file, Workers workers) throws IOException {
    this.workers = workers;
    out =
        new OutputStreamIndexOutput(
            file.toString(), file.getFileName().toString(), Files.newOutputStream(file), 1 << 16);
    CodecUtil.writeHeader(out, ModelFormat.NAME, ModelFormat.VERSION);
  }

  void section(ModelFormat.Section section, IOConsumer<DataOutput> body) throws IOException {
    // Aligned ints are copied faster.
    long start = out.alignFilePointer(Integer.BYTES);
    body.accept(out);
    directory.put(section, new long[] {start, out.getFilePointer() - start});
  }

  void ints(ModelFormat.Section section, int[] values) throws IOException {
    section(section, body -> write(values));
  }

  void lists(ModelFormat.Section section, int count, IntFunction<int[]> lists) throws IOException {
    section(
        section,
        body -> {
          IntArrayList offsets = IntArrayList.from(0);
          for (int from = 0; from < count; from += BATCH) {
            int first = from;
            for (int[] list :
                workers.map(Math.min(BATCH, count - from), i -> lists.apply(first + i))) {
              write(list);
              offsets.add(Math.addExact(offsets.get(offsets.size() - 1), list.length));
            }
          }
          offsets.add(count);
          write(offsets.toArray());
        });
  }

  void dictionary(ModelFormat.Section section, SortedMap<String, int[]> entries)
      throws IOException {
    int[][] buckets = new int[entries.size() / KEYS_PER_BUCKET + 1][0];
    entries.forEach(
        (key, values) -> {
          int bucket = ModelFormat.bucket(key, buckets.length);
          buckets[bucket] =
              Ints.concat(
                  buckets[bucket], ModelFormat.text(key), new int[] {values.length}, values);
        });
    lists(section, buckets.length, bucket -> buckets[bucket]);
  }

  private void write(int[] values) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * values.length);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
    out.writeBytes(bytes.array(), bytes.capacity());
  }

  /** Writes the directory and the checksum. */
  void finish() throws IOException {
    for (ModelFormat.Section section : ModelFormat.Section.values()) {
      long[] place = directory.getOrDefault(section, new long[2]);
      out.writeLong(place[0]);
      out.writeLong(place[1]);
    }
    out.writeInt(ModelFormat.Section.values().length);
    CodecUtil.writeFooter(out);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
