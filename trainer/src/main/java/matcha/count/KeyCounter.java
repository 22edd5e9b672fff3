package matcha.count;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.LongIntCursor;
import com.carrotsearch.hppc.predicates.LongPredicate;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import matcha.support.BlockFile;
import matcha.support.Scored;
import matcha.support.Scratch;
import matcha.support.Workers;
import org.apache.lucene.util.IOUtils;

/**
 * Counts more keys than memory holds: they are dealt into files, and each file is counted alone.
 */
final class KeyCounter implements Closeable {

  private static final long KEYS_PER_BUCKET = 6_000_000;
  private static final int BUFFER_BYTES = 1 << 15;

  private final Scratch folder;
  private final List<BlockFile> buckets = new ArrayList<>();
  private final Queue<Adder> adders = new ConcurrentLinkedQueue<>();

  /** Receives each distinct key of a bucket. Calls for different buckets never overlap. */
  interface Sink {
    void accept(long key, int count);
  }

  KeyCounter(long expectedKeys) throws IOException {
    folder = Scratch.folder();
    for (int i = 0; i <= Math.min(400, expectedKeys / KEYS_PER_BUCKET); i++) {
      buckets.add(new BlockFile(folder.path().resolve("keys-" + i)));
    }
  }

  /** Adds keys for one thread. */
  final class Adder {
    private final ByteBuffer[] buffers =
        Stream.generate(() -> BlockFile.allocate(BUFFER_BYTES))
            .limit(buckets.size())
            .toArray(ByteBuffer[]::new);

    void add(long key) throws IOException {
      int bucket = (int) ((((key * 0xD6E8FEB86659FD93L) >>> 32) * buffers.length) >>> 32);
      if (!buffers[bucket].putLong(key).hasRemaining()) {
        flush(bucket);
      }
    }

    private void flush(int bucket) throws IOException {
      buckets.get(bucket).append(buffers[bucket].flip());
      buffers[bucket].clear();
    }
  }

  Adder adder() {
    Adder adder = new Adder();
    adders.add(adder);
    return adder;
  }

  /** Reports the keys that were added at least {@code minCount} times, in no set order. */
  void count(int minCount, Workers workers, Sink sink) throws IOException {
    workers.forEach(
        buckets.size(),
        bucket -> {
          for (Adder adder : adders) {
            adder.flush(bucket);
          }
          LongIntHashMap counts = new LongIntHashMap(1 << 20);
          for (int block = 0; block < buckets.get(bucket).size(); block++) {
            for (ByteBuffer keys = buckets.get(bucket).get(block); keys.hasRemaining(); ) {
              counts.addTo(keys.getLong(), 1);
            }
          }
          synchronized (this) {
            for (LongIntCursor counted : counts) {
              if (counted.value >= minCount) {
                sink.accept(counted.key, counted.value);
              }
            }
          }
        });
  }

  /**
   * The frequent keys, ascending, each shifted left by a byte that holds its encoded count. The
   * least count rises until no more than {@code limit} remain.
   */
  long[] mostFrequent(int minCount, int limit, Workers workers) throws IOException {
    LongArrayList kept = new LongArrayList();
    int[] least = {0};
    count(
        minCount,
        workers,
        (key, count) -> {
          int value = Scored.levelOfCount(count);
          if (value >= least[0]) {
            kept.add(key << 8 | value);
          }
          while (kept.size() > limit) {
            int dropped = least[0]++;
            kept.removeAll((LongPredicate) entry -> (entry & 0xFF) <= dropped);
          }
        });
    long[] sorted = kept.toArray();
    Arrays.parallelSort(sorted);
    return sorted;
  }

  @Override
  public void close() throws IOException {
    try (folder) {
      IOUtils.close(buckets);
    }
  }
}
