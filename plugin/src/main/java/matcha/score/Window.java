package matcha.score;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.jspecify.annotations.Nullable;

/**
 * Sums of scores for a run of documents. Sums are doubles, so that their order does not show in the
 * result, and every shard gives a document the same score.
 *
 * <p>Work goes by batches, since a loop that also decodes postings is too large to compile well.
 */
final class Window {
  /** The most documents in a window, chosen so that its arrays stay in the cache. */
  static final int SIZE = 4096;

  private static final long[] EVERY = new long[SIZE / Long.SIZE];

  static {
    Arrays.fill(EVERY, -1L);
  }

  /** Scratch for one step, shared with the windows below. */
  final Batch batch;

  /** The first document. */
  int start;

  /** The document after the last. */
  int end;

  private final long[] hits;
  private final double[] sums;
  private float[] best = {};

  private long[] wanted = EVERY;
  private boolean detailed;
  private @Nullable Window below;

  /** A window of as many documents as a batch holds. */
  Window(Batch batch) {
    this.batch = batch;
    sums = new double[batch.documents.length];
    hits = new long[(sums.length + Long.SIZE - 1) / Long.SIZE];
  }

  /** Moves an empty window on, wanting every document. */
  void moveTo(int first, int after) {
    start = first;
    end = after;
    wanted = EVERY;
  }

  /** From now on, wants only the documents that it has, and ends after the last of them. */
  void close() {
    wanted = hits;
    int word = (end - start - 1) >> 6;
    while (word >= 0 && hits[word] == 0) {
      word--;
    }
    end = word < 0 ? start : start + (word + 1) * Long.SIZE - Long.numberOfLeadingZeros(hits[word]);
  }

  /**
   * An empty window over the same documents, for a source's own use until it returns. It also keeps
   * each document's best score.
   */
  Window below() {
    if (below == null) {
      below = new Window(batch);
      below.detailed = true;
      below.best = new float[sums.length];
    }
    below.moveTo(start, end);
    below.wanted = wanted;

    return below;
  }

  boolean isDetailed() {
    return detailed;
  }

  /** Brings an iterator to this window or beyond, and returns where it stands. */
  int enter(DocIdSetIterator documents) throws IOException {
    int doc = documents.docID();
    return doc < start ? documents.advance(start) : doc;
  }

  boolean wants(int doc) {
    return (wanted[(doc - start) >> 6] >>> (doc - start) & 1) != 0;
  }

  /** Fills the batch with a term's wanted documents and its frequencies. */
  void read(PostingsEnum postings) throws IOException {
    int[] documents = batch.documents;
    float[] values = batch.values;
    long[] bits = wanted;
    int first = start;
    int after = end;
    int size = 0;
    for (int doc = enter(postings); doc < after; doc = postings.nextDoc()) {
      documents[size] = doc;
      values[size] = postings.freq();
      // An unwanted document is overwritten, which is cheaper than a branch that cannot be
      // foreseen.
      size += (int) (bits[(doc - first) >> 6] >>> (doc - first)) & 1;
    }
    batch.size = size;
  }

  /** Adds the batch to the sums. */
  void add() {
    int[] documents = batch.documents;
    float[] values = batch.values;
    for (int i = 0; i < batch.size; i++) {
      int slot = documents[i] - start;
      hits[slot >> 6] |= 1L << slot;
      sums[slot] += values[i];
    }
    for (int i = 0; detailed && i < batch.size; i++) {
      int slot = documents[i] - start;
      best[slot] = Math.max(best[slot], values[i]);
    }
  }

  /** Empties the sums into the batch. */
  void drain() {
    list();
    for (int i = 0; i < batch.size; i++) {
      int slot = batch.documents[i] - start;
      batch.values[i] = (float) sums[slot];
      sums[slot] = 0;
    }
  }

  /**
   * Empties a detailed window into the batch: each document with its best score and a share of its
   * others.
   */
  void drain(float share) {
    list();
    for (int i = 0; i < batch.size; i++) {
      int slot = batch.documents[i] - start;
      batch.values[i] = (float) (best[slot] + (sums[slot] - best[slot]) * share);
      sums[slot] = 0;
      best[slot] = 0;
    }
  }

  private void list() {
    int[] documents = batch.documents;
    int size = 0;
    for (int word = 0; word * Long.SIZE < end - start; word++) {
      for (long rest = hits[word]; rest != 0; rest &= rest - 1) {
        documents[size++] = start + word * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
      hits[word] = 0;
    }
    batch.size = size;
  }
}
