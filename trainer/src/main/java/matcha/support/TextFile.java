package matcha.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.URLConnection;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** The one way in for text: decompresses, decodes strictly, and says where a fault lies. */
public final class TextFile extends Reader {
  /** The most characters in one line or record. */
  public static final int MAX_LINE = 16_000_000;

  /** The name that stands for standard input. */
  public static final Path STANDARD_INPUT = Path.of("-");

  private static final int PEEK = 1 << 16;
  private static final Pattern COMPRESSED = Pattern.compile("\\.(gz|xz|bz2|zst|zstd)$");
  private static final Set<String> COMPRESSORS =
      Set.of(
          CompressorStreamFactory.GZIP,
          CompressorStreamFactory.XZ,
          CompressorStreamFactory.BZIP2,
          CompressorStreamFactory.ZSTANDARD);

  /** What the decoder puts for bytes it cannot read: a non-character, which no text holds. */
  private static final char UNDECODABLE = '\uFFFF';

  private final String name;
  private final BufferedReader reader;
  private final Charset charset;
  private long line = 1;
  private int length;
  private boolean byRecord;

  private TextFile(Path file, Charset given) throws IOException {
    name = file.equals(STANDARD_INPUT) ? "standard input" : file.toString();
    InputStream bytes = bytes(file);
    Optional<String> foreign = notText(bytes);
    if (foreign.isPresent()) {
      bytes.close();
      throw new InputException(name + ": " + foreign.get());
    }
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : given;
    reader =
        new BufferedReader(
            new InputStreamReader(
                in,
                charset
                    .newDecoder()
                    .replaceWith(String.valueOf(UNDECODABLE))
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)),
            PEEK);
  }

  /** Opens a file in an encoding, unless a byte order mark names another. */
  public static TextFile open(Path file, Charset charset) {
    if (!file.equals(STANDARD_INPUT) && (!Files.exists(file) || Files.isDirectory(file))) {
      throw new InputException(file + ": there is no such file");
    }
    try {
      return new TextFile(file, charset);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** All lines of a small UTF-8 file. */
  public static List<String> lines(Path file) throws IOException {
    try (BufferedReader in = new BufferedReader(open(file, UTF_8))) {
      return in.lines().toList();
    }
  }

  /** A file's bytes, decompressed if they are gzip, xz, bzip2 or zstd. */
  public static InputStream bytes(Path file) throws IOException {
    InputStream in =
        new BufferedInputStream(
            file.equals(STANDARD_INPUT) ? System.in : Files.newInputStream(file), 1 << 16);
    String compressor;
    try {
      compressor = CompressorStreamFactory.detect(in);
    } catch (CompressorException notCompressed) {
      return in;
    }
    return COMPRESSORS.contains(compressor)
        ? new BufferedInputStream(
            new CompressorStreamFactory(true).createCompressorInputStream(compressor, in), 1 << 16)
        : in;
  }

  /** What a file is, if its first bytes show that it is not text in any encoding. */
  public static Optional<String> notText(Path file) {
    try (InputStream in = bytes(file)) {
      return notText(in);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static Optional<String> notText(InputStream in) throws IOException {
    in.mark(PEEK);
    byte[] start = in.readNBytes(1024);
    in.reset();
    String letters = new String(start, StandardCharsets.ISO_8859_1);
    if (letters.startsWith("%PDF")) {
      return Optional.of("this is a PDF, not text; take its text out first");
    }
    if (letters.indexOf(0) < 0) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          "this is a "
              + ArchiveStreamFactory.detect(new ByteArrayInputStream(start))
              + " archive, or an office document, not text; unpack it and give the folder, or save it as CSV or text");
    } catch (ArchiveException noArchive) {
      String type = URLConnection.guessContentTypeFromStream(new ByteArrayInputStream(start));
      // UTF-16 has two zero bytes in a row at most.
      return type != null && type.startsWith("image")
          ? Optional.of("this is an image, not text")
          : letters.contains("\0\0\0")
              ? Optional.of("this is binary data, not text")
              : Optional.empty();
    }
  }

  /** A file's name in lower case, without the ending of a compressor. */
  public static String plainName(Path file) {
    return COMPRESSED
        .matcher(file.getFileName().toString().toLowerCase(Locale.ROOT))
        .replaceFirst("");
  }

  /** The file of a folder with this name, compressed or not. */
  public static Optional<Path> find(Path folder, String name) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder + ": there is no such folder");
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> plainName(file).equals(name)).sorted().findFirst();
    }
  }

  /** The same, where the file must exist. */
  public static Path require(Path folder, String name) throws IOException {
    return find(folder, name)
        .orElseThrow(() -> new InputException(folder + ": the folder has no " + name));
  }

  /** The first characters, without reading past them. */
  public String peek() {
    try {
      char[] start = new char[PEEK];
      reader.mark(PEEK);
      int count = IOUtils.read(reader, start);
      reader.reset();
      for (int i = 0, lines = 1; i < count; lines += start[i++] == '\n' ? 1 : 0) {
        checkDecoded(start, i, count, lines);
      }
      return new String(start, 0, count);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Applies the limit to records in place of lines, and starts a new record. */
  public void startRecord() {
    byRecord = true;
    length = 0;
  }

  @Override
  public int read(char[] buffer, int offset, int most) {
    int count;
    try {
      count = reader.read(buffer, offset, most);
    } catch (IOException e) {
      throw unreadable(name + ", line " + line, e);
    }
    for (int i = offset; i < offset + count; i++) {
      char c = buffer[i];
      checkDecoded(buffer, i, offset + count, line);
      line += c == '\n' ? 1 : 0;
      length = !byRecord && (c == '\n' || c == '\r') ? 0 : length + 1;
      if (length > MAX_LINE) {
        throw InputException.at(
            name,
            line,
            (byRecord ? "the record" : "the line")
                + " is longer than the limit of "
                + MAX_LINE
                + " characters");
      }
    }
    return count;
  }

  /**
   * NULs and ISO-2022's escapes decode as UTF-8, and are signs of another encoding all the same.
   */
  private void checkDecoded(char[] buffer, int at, int end, long lineNumber) {
    char c = buffer[at];
    if (c == UNDECODABLE || c == 0 || (c == '\u001B' && at + 1 < end && buffer[at + 1] == '$')) {
      throw InputException.at(
          name,
          lineNumber,
          "this is not "
              + charset
              + " text; save it as UTF-8, or give a corpus's encoding with --encoding (such as Shift_JIS, windows-1252 or UTF-16LE)");
    }
  }

  private static InputException unreadable(Object place, IOException e) {
    String cause =
        e instanceof AccessDeniedException
            ? "permission denied"
            : e instanceof EOFException ? "it is cut short" : e.getMessage();
    return new InputException(place + ": the file cannot be read: " + cause);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  @Override
  public String toString() {
    return name;
  }
}
