package matcha.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import matcha.text.EnglishParser;
import matcha.text.JapaneseParser;
import matcha.text.JapaneseWords;
import matcha.text.Perceptron;
import matcha.text.SentenceParser;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.store.NoLockFactory;

/**
 * A checked, memory-mapped model file. Share one among threads, and close it when no query runs.
 *
 * <p>Replace the file by renaming another over it, never by writing into it.
 */
public final class Model implements Closeable {
  private static final int ZIP_MAGIC = 0x504B0304;
  private static final int DIRECTORY_BYTES = ModelFormat.Section.values().length * 2 * Long.BYTES;

  private final IndexInput input;
  private final long[] directory = new long[DIRECTORY_BYTES / Long.BYTES];
  private final int[] dimensions = new int[Field.ALL.size()];
  private final String id;
  private final ModelInfo info;
  private final SentenceParser parser;

  private Model(Path file, IndexInput input) throws IOException {
    this.input = input;
    id = String.format(Locale.ROOT, "%08x", verify(file, input));
    input.seek(input.length() - CodecUtil.footerLength() - DIRECTORY_BYTES);
    input.readLongs(directory, 0, directory.length);
    info = ModelInfo.of(section(ModelFormat.Section.INFO).readMapOfStrings());
    section(ModelFormat.Section.DIMENSIONS).readInts(dimensions, 0, dimensions.length);
    IndexInput weights = section(ModelFormat.Section.PARSER);
    parser =
        switch (info.language()) {
          case ENGLISH -> EnglishParser.read(weights);
          case JAPANESE ->
              new JapaneseParser(new JapaneseWords(weights.readString()), Perceptron.read(weights));
        };
  }

  /**
   * Maps a model and checks every byte of it.
   *
   * @throws ModelException if the file is missing, foreign, newer, damaged or too big to map
   */
  public static Model open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new ModelException(file, "there is no such model file");
    }
    Path absolute = file.toAbsolutePath();
    IndexInput input;
    try (Directory folder = new MMapDirectory(absolute.getParent(), NoLockFactory.INSTANCE)) {
      input = folder.openInput(absolute.getFileName().toString(), IOContext.DEFAULT);
    } catch (AccessDeniedException e) {
      throw new ModelException(file, "permission to read it was denied");
    } catch (IOException e) {
      throw new ModelException(file, "it cannot be mapped into memory: " + e.getMessage());
    }
    try {
      return new Model(file, input);
    } catch (IOException | RuntimeException e) {
      input.close();
      throw e;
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
    if (version != ModelFormat.VERSION) {
      throw new ModelException(
          file,
          "its format is version "
              + version
              + ", and this release reads version "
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

  /** How the model was made. */
  public ModelInfo info() {
    return info;
  }

  /** The parser that read the corpus, or its student. */
  public SentenceParser parser() {
    return parser;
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
  public int dimensions(Field field) {
    return dimensions[field.ordinal()];
  }

  /** A cheap reader for one thread. */
  public ModelView view() {
    return new ModelView(this);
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

  @Override
  public void close() throws IOException {
    input.close();
  }
}
