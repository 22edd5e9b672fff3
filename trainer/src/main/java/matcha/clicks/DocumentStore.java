package matcha.clicks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.LongIntHashMap;
import com.google.common.hash.Hashing;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import matcha.corpus.Corpus;
import matcha.corpus.DocumentSink;
import matcha.corpus.ParsedSentence;
import matcha.corpus.Place;
import matcha.support.BlockFile;
import org.apache.commons.lang3.StringUtils;

/** The start of each document's text on disk, by its id, since a corpus is read only once. */
public final class DocumentStore implements Closeable {
  private static final int KEPT_CHARACTERS = 3000;

  private final BlockFile texts;
  private final LongIntHashMap numbers = new LongIntHashMap();

  public DocumentStore(Path file) throws IOException {
    texts = new BlockFile(file);
  }

  /** The same corpus, which fills this store as it is read. */
  public Corpus watching(Corpus corpus) {
    return new Corpus(
        corpus.parts().stream()
            .<Corpus.Part>map(part -> sink -> part.read(new Watcher(sink)))
            .toList());
  }

  private final class Watcher implements DocumentSink {
    private final DocumentSink sink;

    Watcher(DocumentSink sink) {
      this.sink = sink;
    }

    @Override
    public void accept(String text, Place place) throws IOException {
      if (!place.id().isEmpty()) {
        add(place.id(), StringUtils.left(text, KEPT_CHARACTERS));
      }
      sink.accept(text, place);
    }

    @Override
    public void acceptParsed(List<ParsedSentence> sentences, Place place) throws IOException {
      sink.acceptParsed(sentences, place);
    }

    @Override
    public void field(String name, boolean read) {
      sink.field(name, read);
    }

    @Override
    public void skip(Place place, String reason) {
      sink.skip(place, reason);
    }
  }

  private synchronized void add(String id, String text) throws IOException {
    numbers.put(hash(id), texts.size());
    texts.append(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  private static long hash(String id) {
    return Hashing.farmHashFingerprint64().hashUnencodedChars(id).asLong();
  }

  /** The number of the document with an id, or -1. */
  int find(String id) {
    return numbers.getOrDefault(hash(id), -1);
  }

  String text(int document) throws IOException {
    return new String(texts.get(document).array(), UTF_8);
  }

  @Override
  public void close() throws IOException {
    texts.close();
  }
}
