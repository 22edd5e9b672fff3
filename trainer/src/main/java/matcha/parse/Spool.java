package matcha.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import matcha.corpus.Corpus;
import matcha.corpus.DocumentSink;
import matcha.corpus.ParsedSentence;
import matcha.corpus.Place;
import matcha.support.BlockFile;
import matcha.support.Progress;
import matcha.support.Tally;
import matcha.support.Workers;
import matcha.text.Sentence;
import matcha.text.Token;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.IOUtils;

/** The corpus on disk, so that it can be sampled and then parsed although it is read only once. */
final class Spool implements Closeable {
  private static final int BLOCK_BYTES = 1 << 16;
  private static final int SAMPLE_PIECE = 1000;

  private final BlockFile texts;
  private final BlockFile parsed;
  private final Tally skipped = new Tally();
  private final Map<String, Boolean> fields = new ConcurrentSkipListMap<>();
  private final AtomicLong characters = new AtomicLong();
  private final AtomicLong fingerprint = new AtomicLong();
  private final EntryTable entries;
  private final List<Sentence> parsedSample = Collections.synchronizedList(new ArrayList<>());
  private final AtomicLong parsedTokens = new AtomicLong();

  record Document(String text, Place place) {}

  Spool(Path folder, EntryTable entries) throws IOException {
    texts = new BlockFile(folder.resolve("texts"));
    parsed = new BlockFile(folder.resolve("parsed"));
    this.entries = entries;
  }

  /**
   * Reads the corpus, keeping up to {@code sampleTokens} of any ready-parsed text for the student.
   */
  void fill(Corpus corpus, long sampleTokens, Workers workers, Progress progress)
      throws IOException {
    try (ProgressBar bar = progress.stage("Reading", Progress.UNKNOWN, "chars")) {
      workers.forEach(
          corpus.parts().size(),
          part -> {
            Writer writer = new Writer(bar, sampleTokens);
            corpus.parts().get(part).read(writer);
            writer.flush();
          });
    }
  }

  private final class Writer implements DocumentSink {
    private final ByteBuffersDataOutput block = new ByteBuffersDataOutput();
    private final TokenBlock tokens = new TokenBlock(entries, parsed);
    private final ProgressBar bar;
    private final long sampleTokens;

    Writer(ProgressBar bar, long sampleTokens) {
      this.bar = bar;
      this.sampleTokens = sampleTokens;
    }

    @Override
    public void accept(String text, Place place) throws IOException {
      if (block.size() == 0) {
        block.writeString(place.source());
      }
      byte[] bytes = Addresses.mask(text).getBytes(UTF_8);
      block.writeVLong(place.line());
      block.writeVInt(bytes.length);
      block.writeBytes(bytes);
      characters.addAndGet(text.length());
      remember(bytes);
      bar.stepBy(text.length());
      if (block.size() > BLOCK_BYTES) {
        flush();
      }
    }

    @Override
    public void acceptParsed(List<ParsedSentence> sentences, Place place) throws IOException {
      for (int i = 0; i < sentences.size(); i++) {
        ParsedSentence next = sentences.get(i);
        List<Token> words = next.sentence().tokens();
        tokens.add(next.sentence(), i == 0, token -> next.lemmas().get(words.indexOf(token)));
        remember(
            (next.text()
                    + next.lemmas()
                    + words.stream().map(token -> token.tag * 256 + token.head).toList())
                .getBytes(UTF_8));
        if (parsedTokens.addAndGet(words.size()) <= sampleTokens) {
          parsedSample.add(next.sentence());
        }
      }
    }

    @Override
    public void skip(Place place, String reason) {
      skipped.add(place + ": " + reason);
    }

    @Override
    public void field(String name, boolean read) {
      fields.merge(name, read, Boolean::logicalOr);
    }

    /** A sum, because threads deliver documents in any order. */
    private void remember(byte[] document) {
      fingerprint.addAndGet(Hashing.farmHashFingerprint64().hashBytes(document).asLong());
    }

    void flush() throws IOException {
      if (block.size() > 0) {
        texts.append(ByteBuffer.wrap(block.toArrayCopy()));
      }
      block.reset();
      tokens.flush();
    }
  }

  int blocks() {
    return texts.size();
  }

  long characters() {
    return characters.get();
  }

  long fingerprint() {
    return fingerprint.get();
  }

  Tally skipped() {
    return skipped;
  }

  /** Which fields were read and which left, if the user named none. */
  Optional<String> fieldsNote() {
    Function<Boolean, String> names =
        read ->
            StringUtils.abbreviate(
                fields.keySet().stream()
                    .filter(name -> read.equals(fields.get(name)))
                    .collect(Collectors.joining(", ")),
                1000);
    return fields.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Fields read: "
                + StringUtils.defaultIfEmpty(names.apply(true), "none")
                + ". Fields left: "
                + StringUtils.defaultIfEmpty(names.apply(false), "none")
                + ". Choose others with --fields.");
  }

  /** The documents that came parsed. */
  BlockFile parsed() {
    return parsed;
  }

  List<Sentence> parsedSample() {
    return parsedSample;
  }

  List<Document> documents(int block) throws IOException {
    byte[] bytes = texts.get(block).array();
    ByteArrayDataInput in = new ByteArrayDataInput(bytes);
    String source = in.readString();
    List<Document> documents = new ArrayList<>();
    while (!in.eof()) {
      Place place = new Place(source, in.readVLong());
      documents.add(new Document(in.readString(), place));
    }
    return documents;
  }

  /** Paragraphs from all over the corpus, of about {@code length} characters in all. */
  List<String> sample(long length, long seed) throws IOException {
    Random random = new Random(seed);
    double share = (double) length / (double) Math.max(1, characters());
    List<String> sample = new ArrayList<>();
    int stride = 1 + blocks() / 1500;
    for (int block = 0; block < blocks(); block += stride) {
      for (Document document : documents(block)) {
        String text = document.text();
        for (int from = 0, to; from < text.length(); from = to) {
          to = pieceEnd(text, from);
          if (random.nextDouble() < share * stride) {
            sample.add(text.substring(from, to));
          }
        }
      }
    }
    return sample;
  }

  /** The end of a line or, in a long one, of a sentence. */
  private static int pieceEnd(String text, int from) {
    int end = from + 1;
    while (end < text.length()
        && end - from < 10 * SAMPLE_PIECE
        && text.charAt(end - 1) != '\n'
        && (end - from < SAMPLE_PIECE || !text.startsWith(". ", end - 2))) {
      end++;
    }
    return end;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(texts, parsed);
  }
}
