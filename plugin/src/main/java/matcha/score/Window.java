package matcha.score;

import java.io.IOException;
import java.util.stream.LongStream;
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
  static final int SIZE = Long.SIZE * Long.SIZE;

  /** Skipping to a document takes about as long as reading this many. */
  private static final int SKIP_COST = 4;

  private static final long[] EVERY = LongStream.generate(() -> -1L).limit(Long.SIZE).toArray();

  /** Scratch for one step, shared with the windows below. */
  final Batch batch;

  /** The first document. */
  int start;

  /** The document after the last. */
  int end;

  /** Whether what is added now counts as a match. */
  boolean matching = true;

  private final long[] hits = new long[Long.SIZE];

  /** A bit for each word of the hits that is not 0. */
  private long used;

  private final double[] sums = new double[SIZE];
  private final int[] best = new int[SIZE];
  private final int[] matches = new int[SIZE];

  /** The window whose hits are the wanted documents, or null if all are wanted. */
  private @Nullable Window wanted;

  /** What share of the documents the hits were, when they were last narrowed. */
  private float density;

  private int maxDoc;
  private @Nullable Window below;

  Window(Batch batch) {
    this.batch = batch;
  }

  /** Moves an empty window to some of a segment's documents, wanting all of them. */
  void moveTo(int first, int after, int segmentSize) {
    start = first;
    end = after;
    maxDoc = segmentSize;
    wanted = null;
  }

  /**
   * Drops the documents with too few matches or too low a sum, and from now on wants only the rest.
   *
   * @return whether any are left
   */
  boolean narrow(int leastMatches, double leastSum) {
    int count = 0;
    for (long words = used; words != 0; words &= words - 1) {
      int word = Long.numberOfTrailingZeros(words);
      long dropped = 0;
      for (long rest = hits[word]; rest != 0; rest &= rest - 1) {
        int slot = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        if (matches[slot] < leastMatches || sums[slot] < leastSum) {
          dropped |= 1L << slot;
          clear(slot);
        }
      }
      hits[word] ^= dropped;
      used ^= hits[word] == 0 ? 1L << word : 0;
      count += Long.bitCount(hits[word]);
    }
    wanted = this;
    density = (float) count / (end - start);
    return count > 0;
  }

  private void clear(int slot) {
    sums[slot] = 0;
    best[slot] = 0;
    matches[slot] = 0;
  }

  /** An empty window over the same documents, for a source's own use until it returns. */
  Window below() {
    if (below == null) {
      below = new Window(batch);
    }
    below.moveTo(start, end, maxDoc);
    below.wanted = wanted;

    return below;
  }

  /**
   * Brings an iterator to its first wanted document from some on, and returns that, or at least the
   * window's end.
   */
  int seek(DocIdSetIterator documents, int from) throws IOException {
    int doc = documents.docID();
    for (int want = nextWanted(Math.max(from, doc)); want < end; want = nextWanted(doc)) {
      doc = doc < want ? documents.advance(want) : doc;
      if (doc == want) {
        return doc;
      }
    }
    return end;
  }

  private int nextWanted(int from) {
    if (wanted == null || from >= end) {
      return from;
    }
    int slot = from - start;
    long rest = wanted.hits[slot >> 6] >>> slot;
    if (rest != 0) {
      return from + Long.numberOfTrailingZeros(rest);
    }
    int word = Long.numberOfTrailingZeros(wanted.used & (-2L << (slot >> 6)));
    return word == Long.SIZE
        ? end
        : start + word * Long.SIZE + Long.numberOfTrailingZeros(wanted.hits[word]);
  }

  /** Fills the batch with a term's wanted documents and its frequencies. */
  void read(PostingsEnum postings) throws IOException {
    batch.size = 0;
    if (wanted != null && SKIP_COST * wanted.density * maxDoc < postings.cost()) {
      for (int doc = seek(postings, start); doc < end; doc = seek(postings, doc + 1)) {
        batch.add(doc, postings.freq());
      }
      return;
    }
    int[] documents = batch.documents;
    float[] values = batch.values;
    long[] bits = wanted == null ? EVERY : wanted.hits;
    int first = start;
    int after = end;
    int size = 0;
    for (int doc = postings.docID() < first ? postings.advance(first) : postings.docID();
        doc < after;
        doc = postings.nextDoc()) {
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
    int match = matching ? 1 : 0;
    long words = used;
    for (int i = 0; i < batch.size; i++) {
      int slot = documents[i] - start;
      hits[slot >> 6] |= 1L << slot;
      words |= 1L << (slot >> 6);
      sums[slot] += values[i];
      // Scores are not negative, and so are in the order of their bits, which are quicker to
      // compare.
      best[slot] = Math.max(best[slot], Float.floatToRawIntBits(values[i]));
      matches[slot] += match;
    }
    used = words;
  }

  /**
   * Empties the window into the batch: each document with its best score and a share of its others.
   */
  void drain(float share) {
    int size = 0;
    for (; used != 0; used &= used - 1) {
      int word = Long.numberOfTrailingZeros(used);
      for (long rest = hits[word]; rest != 0; rest &= rest - 1) {
        int slot = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        batch.documents[size] = start + slot;
        float most = Float.intBitsToFloat(best[slot]);
        batch.values[size++] = (float) (most + (sums[slot] - most) * share);
        clear(slot);
      }
      hits[word] = 0;
    }
    batch.size = size;
  }
}
