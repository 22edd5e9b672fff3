package matcha.count;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import matcha.parse.ParsedCorpus;
import matcha.parse.SentenceCursor;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.text.Pos;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.lang3.ArrayUtils;

/** A parsed corpus seen through its vocabulary. It can be scanned again and again, on all cores. */
public final class WordStream {
  /** Fewer words than this teach nothing that is safe to add to a query. */
  public static final int MIN_TOKENS = 20_000;

  private final ParsedCorpus parsed;
  private final Workers workers;
  private final Progress progress;
  private final Vocabulary vocabulary;
  private final Terms terms;
  private final byte[] posOfEntry;
  private final long tokens;
  private final int minCount;
  private final AtomicLong documents = new AtomicLong();

  /** Receives the sentences of one thread. */
  public interface Visitor {
    void visit(WordCursor sentence) throws IOException;

    /** Called after each block, which ends with a document. */
    default void endBlock() throws IOException {}
  }

  /**
   * Counts the words.
   *
   * @param minCount how often a word must occur, or 0 to suit the corpus's size
   */
  public WordStream(
      ParsedCorpus parsed, int minCount, boolean byPos, Workers workers, Progress progress)
      throws IOException {
    this.parsed = parsed;
    this.workers = workers;
    this.progress = progress;
    long[] counts = new long[parsed.entries().size()];
    for (int block = 0; block < parsed.blocks().size(); block++) {
      for (SentenceCursor sentence = new SentenceCursor(parsed.blocks().get(block));
          sentence.next(); ) {
        documents.addAndGet(sentence.startsDocument ? 1 : 0);
        for (int i = 0; i < sentence.size; i++) {
          counts[sentence.entries[i]]++;
        }
      }
    }
    tokens = LongStream.of(counts).sum();
    if (tokens < MIN_TOKENS) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "the corpus is too small to learn from: it has %,d words, and the least is %,d; bring about 100,000 or more",
              tokens,
              MIN_TOKENS));
    }
    this.minCount = minCount > 0 ? minCount : tokens < 3_000_000 ? 3 : tokens < 30_000_000 ? 5 : 10;
    vocabulary = new Vocabulary(parsed.entries(), counts, this.minCount, byPos);
    terms = new Terms(vocabulary.size());
    posOfEntry = new byte[counts.length];
    for (int i = 0; i < counts.length; i++) {
      posOfEntry[i] = (byte) parsed.entries().get(i).pos().ordinal();
    }
  }

  /** Shows every sentence once to one of the threads' visitors. */
  public void scan(String stage, Supplier<Visitor> visitors) throws IOException {
    try (ProgressBar bar = progress.stage(stage, tokens, "words")) {
      scan(IntStream.range(0, blocks()).toArray(), bar, visitors);
    }
  }

  /**
   * Scans the corpus several times, in another order each time. Visitors learn how far it has come.
   */
  public void epochs(
      String stage, int epochs, long seed, Function<DoubleSupplier, Visitor> visitors)
      throws IOException {
    Random random = new Random(seed);
    IntArrayList order = new IntArrayList();
    for (int epoch = 0; epoch < epochs; epoch++) {
      int[] shuffled = IntStream.range(0, blocks()).toArray();
      ArrayUtils.shuffle(shuffled, random);
      order.add(shuffled);
    }
    try (ProgressBar bar = progress.stage(stage, tokens * epochs, "words")) {
      scan(order.toArray(), bar, () -> visitors.apply(bar::getNormalizedProgress));
    }
  }

  private void scan(int[] order, ProgressBar bar, Supplier<Visitor> visitors) throws IOException {
    workers.forEachWithState(
        order.length,
        () -> {
          Visitor visitor = visitors.get();
          return index -> {
            long seen = 0;
            for (WordCursor sentence = new WordCursor(parsed.blocks().get(order[index]), this);
                sentence.next();
                seen += sentence.size) {
              visitor.visit(sentence);
            }
            visitor.endBlock();
            bar.stepBy(seen);
          };
        });
  }

  private int blocks() {
    return parsed.blocks().size();
  }

  public ParsedCorpus parsed() {
    return parsed;
  }

  public Language language() {
    return parsed.language();
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public Workers workers() {
    return workers;
  }

  public Progress progress() {
    return progress;
  }

  /** The corpus's length in words and marks. */
  public long tokens() {
    return tokens;
  }

  public long documents() {
    return documents.get();
  }

  public int minCount() {
    return minCount;
  }

  Terms terms() {
    return terms;
  }

  Pos pos(int entry) {
    return Pos.ALL.get(posOfEntry[entry]);
  }
}
