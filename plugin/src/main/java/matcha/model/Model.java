package matcha.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import matcha.judge.Judge;
import matcha.text.EnglishParser;
import matcha.text.EnglishRules;
import matcha.text.JapaneseParser;
import matcha.text.JapaneseRules;
import matcha.text.JapaneseWords;
import matcha.text.Perceptron;
import matcha.text.SentenceParser;
import matcha.text.WordRules;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.store.NoLockFactory;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.NoOutputs;
import org.jspecify.annotations.Nullable;

/**
 * A checked, memory-mapped model. Share one among threads. It may be closed at any time: queries
 * that have begun end normally, and later ones get an exception.
 */
@Api
public final class Model implements Closeable {
  private static final int ZIP_MAGIC = 0x504B0304;
  private static final int SECTIONS_IN_VERSION_3 = ModelFormat.Section.PASSAGES.ordinal() + 1;

  private final IndexInput input;
  private final int version;
  private final int fields;
  private final long[] directory = new long[2 * ModelFormat.Section.values().length];
  private final int[] dimensions = new int[WordField.ALL.size()];
  private final String id;
  private final ModelInfo info;
  private final SentenceParser parser;
  private final WordRules wordRules;
  private final Judge judge;
  private final @Nullable FST<Object> spellings;
  private final CorpusPassages.Statistics statistics;
  private final Closeable mapping;

  /** The owner, until it closes the model, and each reader. */
  private final AtomicInteger users = new AtomicInteger(1);

  private final AtomicBoolean closed = new AtomicBoolean();

  private Model(Path file, IndexInput input, Closeable mapping) throws IOException {
    this.input = input;
    this.mapping = mapping;
    id = String.format(Locale.ROOT, "%08x", verify(file, input));
    input.seek(CodecUtil.headerLength(ModelFormat.NAME) - Integer.BYTES);
    version = CodecUtil.readBEInt(input);
    long end = input.length() - CodecUtil.footerLength() - (version > 3 ? Integer.BYTES : 0);
    input.seek(end);
    int sections = version > 3 ? input.readInt() : SECTIONS_IN_VERSION_3;
    input.seek(end - 2L * Long.BYTES * sections);
    input.readLongs(directory, 0, Math.min(directory.length, 2 * sections));
    info = ModelInfo.of(section(ModelFormat.Section.INFO).readMapOfStrings());
    fields = (int) size(ModelFormat.Section.DIMENSIONS) / Integer.BYTES;
    section(ModelFormat.Section.DIMENSIONS).readInts(dimensions, 0, fields);
    judge =
        Judge.read(
            size(ModelFormat.Section.JUDGE) == 0
                ? Judge.shipped()
                : new String(read(ModelFormat.Section.JUDGE), UTF_8));
    IndexInput forms = section(ModelFormat.Section.SPELLINGS);
    spellings =
        forms.length() == 0
            ? null
            : new FST<>(FST.readMetadata(forms, NoOutputs.getSingleton()), forms);
    statistics =
        CorpusPassages.Statistics.of(
            read(ModelFormat.Section.LENGTHS), read(ModelFormat.Section.RARITIES));
    IndexInput weights = section(ModelFormat.Section.PARSER);
    parser =
        switch (info.language()) {
          case ENGLISH -> EnglishParser.read(weights);
          case JAPANESE ->
              new JapaneseParser(new JapaneseWords(weights.readString()), Perceptron.read(weights));
        };
    wordRules =
        parser instanceof JapaneseParser japanese
            ? new JapaneseRules(japanese.words())
            : new EnglishRules();
  }

  /**
   * Maps a private copy of a model, and checks every byte of it. Whatever then happens to the file
   * cannot reach the model. The copy takes room among the temporary files until it is closed.
   *
   * @throws ModelException if the file is missing, foreign, newer, damaged or too big to map
   */
  public static Model open(Path file) throws IOException {
    requireReadable(file);
    Path copy = null;
    try {
      copy = Files.createTempFile("matcha-", ".model");
      try (FileChannel from = FileChannel.open(file);
          FileChannel to = FileChannel.open(copy, StandardOpenOption.WRITE)) {
        while (from.transferTo(to.position(), Integer.MAX_VALUE, to) > 0) {
          // Each call copies a part.
        }
      }
      return map(file, copy, true);
    } catch (ModelException e) {
      throw e;
    } catch (IOException e) {
      throw new ModelException(
          file,
          "it cannot be copied to " + System.getProperty("java.io.tmpdir") + ": " + e.getMessage());
    } finally {
      if (copy != null) {
        // A mapping outlives its file's name. Windows refuses this, and allows it after closing.
        IOUtils.deleteFilesIgnoringExceptions(copy);
      }
    }
  }

  /** Opens a model without copying it, for a short task during which nothing writes to the file. */
  public static Model openInPlace(Path file) throws IOException {
    requireReadable(file);
    return map(file, file.toAbsolutePath(), false);
  }

  private static void requireReadable(Path file) throws ModelException {
    if (!Files.isRegularFile(file)) {
      throw new ModelException(file, "there is no such model file");
    }
    if (!Files.isReadable(file)) {
      throw new ModelException(file, "permission to read it was denied");
    }
  }

  private static Model map(Path file, Path mapped, boolean temporary) throws IOException {
    IndexInput input;
    try (Directory folder = new MMapDirectory(mapped.getParent(), NoLockFactory.INSTANCE)) {
      input = folder.openInput(mapped.getFileName().toString(), IOContext.DEFAULT);
    } catch (IOException e) {
      throw new ModelException(file, "it cannot be mapped into memory: " + e.getMessage());
    }
    Closeable mapping =
        () -> {
          input.close();
          if (temporary) {
            IOUtils.deleteFilesIgnoringExceptions(mapped);
          }
        };
    try {
      return new Model(file, input, mapping);
    } catch (IOException | RuntimeException e) {
      mapping.close();
      throw e instanceof ModelException known
          ? known
          : new ModelException(file, "the model is damaged: " + e);
    }
  }

  /** Whether a file starts as a model does. */
  public static boolean isModel(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(CodecUtil.headerLength(ModelFormat.NAME)), UTF_8)
          .contains(ModelFormat.NAME);
    }
  }

  private static long verify(Path file, IndexInput input) throws IOException {
    int header = CodecUtil.headerLength(ModelFormat.NAME);
    if (input.length() < header || !isModel(file)) {
      boolean zip = input.length() >= Integer.BYTES && CodecUtil.readBEInt(input) == ZIP_MAGIC;
      throw new ModelException(
          file,
          (zip ? "this is a zip archive, " : "this is ")
              + "not a Matcha model; 'matcha train' makes one");
    }
    input.seek(header - Integer.BYTES);
    int version = CodecUtil.readBEInt(input);
    if (version > ModelFormat.VERSION || version < ModelFormat.OLDEST_VERSION) {
      throw new ModelException(
          file,
          "its format is version "
              + version
              + ", and this release reads versions "
              + ModelFormat.OLDEST_VERSION
              + " to "
              + ModelFormat.VERSION
              + (version > ModelFormat.VERSION ? "; upgrade Matcha" : "; train it again"));
    }
    try {
      CodecUtil.retrieveChecksum(input);
    } catch (CorruptIndexException e) {
      throw new ModelException(
          file,
          "the model is cut short: it has no footer after "
              + input.length()
              + " bytes; copy it again");
    }
    try {
      return CodecUtil.checksumEntireFile(input);
    } catch (CorruptIndexException e) {
      throw new ModelException(
          file, "the model is damaged: its checksum does not match; copy it again");
    }
  }

  /** The file's checksum, which tells one model from another. */
  public String id() {
    return id;
  }

  /** The version of the file's format. */
  public int version() {
    return version;
  }

  /** How many fields each word has. */
  int fields() {
    return fields;
  }

  /** The bytes of a section. */
  public byte[] read(ModelFormat.Section section) throws IOException {
    byte[] bytes = new byte[Math.toIntExact(size(section))];
    section(section).readBytes(bytes, 0, bytes.length);
    return bytes;
  }

  /** How the model was made. */
  public ModelInfo info() {
    return info;
  }

  /** The parser that read the corpus, or its student. */
  public SentenceParser parser() {
    return parser;
  }

  /** The rules of the model's language. */
  public WordRules wordRules() {
    return wordRules;
  }

  /** What decides which candidates match. */
  public Judge judge() {
    return judge;
  }

  /** The forms that a misspelling may stand for, or null if the model has none. */
  public @Nullable FST<Object> spellings() {
    return spellings;
  }

  /** The size of the file in bytes. */
  public long size() {
    return input.length();
  }

  /** The size of one section in bytes. */
  public long size(ModelFormat.Section section) {
    return directory[2 * section.ordinal() + 1];
  }

  /** The number of dimensions of a field's vectors. */
  public int dimensions(WordField field) {
    return dimensions[field.ordinal()];
  }

  /** A cheap reader for one thread. */
  public ModelView view() {
    return new ModelView(this);
  }

  CorpusPassages.Statistics statistics() {
    return statistics;
  }

  Bytes bytes() {
    return new Bytes(input);
  }

  long start(ModelFormat.Section section) {
    return directory[2 * section.ordinal()];
  }

  private IndexInput section(ModelFormat.Section section) throws IOException {
    return input.slice(section.name(), start(section), size(section));
  }

  /**
   * Keeps the model mapped until {@link #release}, even if it is closed meanwhile.
   *
   * @throws AlreadyClosedException if it is no longer mapped
   */
  public void retain() {
    if (users.getAndUpdate(count -> count == 0 ? 0 : count + 1) == 0) {
      throw new AlreadyClosedException("the Matcha model " + id + " is closed");
    }
  }

  /** Ends one {@link #retain}. */
  public void release() {
    if (users.decrementAndGet() == 0) {
      IOUtils.closeWhileHandlingException(mapping);
    }
  }

  @Override
  public void close() throws IOException {
    if (!closed.getAndSet(true)) {
      release();
    }
  }
}
