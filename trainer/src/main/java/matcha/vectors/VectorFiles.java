package matcha.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Floats;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import matcha.model.Model;
import matcha.support.InputException;
import matcha.support.Target;
import matcha.support.TextFile;
import org.apache.commons.lang3.StringUtils;

/** Reads and writes word2vec's text and binary formats. fastText's .vec is the text format. */
public final class VectorFiles {
  /** Only this many words are read; such files list the frequent ones first. */
  public static final int MAX_WORDS = 500_000;

  public static final int MAX_DIMENSIONS = 2048;

  private static final Pattern HEADER = Pattern.compile("\\W*(\\d{1,9})[ \t]+(\\d{1,9})\\s*");
  private static final int MAX_WORD_BYTES = 1000;
  private static final int PEEK = 1 << 16;

  private VectorFiles() {}

  /** The vectors of a Matcha model or of a vector file, compressed or not. */
  public static WordVectors read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + ": there is no such file");
    }
    if (Model.isModel(file)) {
      try (Model model = Model.open(file)) {
        return WordVectors.of(model.view());
      }
    }
    return read(file, MAX_WORDS);
  }

  /**
   * Whether a file holds vectors that came from a model. The formats have no place for a mark, but
   * a model's vectors have at most 16 different values each, and others' have not.
   */
  public static boolean isExport(Path file) throws IOException {
    try {
      Matrix first = read(file, 10).vectors();
      return Target.startingWith("\\d+ \\d+\n").isOwn(file)
          && first.columns > 16
          && IntStream.range(0, first.rows)
              .allMatch(row -> new HashSet<>(Floats.asList(first.row(row))).size() <= 16);
    } catch (InputException | IOException notVectors) {
      return false;
    }
  }

  private static WordVectors read(Path file, int most) throws IOException {
    try (InputStream in = TextFile.bytes(file)) {
      in.mark(PEEK);
      String start = new String(in.readNBytes(PEEK), StandardCharsets.ISO_8859_1);
      in.reset();
      String[] lines = start.split("\n", 3);
      Matcher header = HEADER.matcher(lines[0]);
      if (header.matches() && lines.length > 1 && start.chars().anyMatch(c -> c < '\t')) {
        in.skipNBytes(lines[0].length() + 1L);
        return binary(
            file,
            in,
            Math.min(most, Integer.parseInt(header.group(1))),
            dimensions(file, Integer.parseInt(header.group(2))));
      }
      if (start.indexOf('\0') >= 0 && !start.startsWith("ÿþ")) {
        throw new InputException(
            file
                + ": this is neither a Matcha model nor word2vec vectors; of fastText, give the .vec file");
      }
    }
    return text(file, most);
  }

  private static int dimensions(Path file, int dimensions) {
    if (dimensions < 2 || dimensions > MAX_DIMENSIONS) {
      throw InputException.at(
          file, 1, "vectors must have 2 to " + MAX_DIMENSIONS + " dimensions, not " + dimensions);
    }
    return dimensions;
  }

  private static WordVectors binary(Path file, InputStream in, int count, int dimensions)
      throws IOException {
    List<String> words = new ArrayList<>();
    List<float[]> vectors = new ArrayList<>();
    while (words.size() < count) {
      ByteArrayOutputStream word = new ByteArrayOutputStream();
      for (int b = in.read(); b != ' ' && b >= 0 && word.size() <= MAX_WORD_BYTES; b = in.read()) {
        word.write(b);
      }
      byte[] bytes = in.readNBytes(dimensions * Float.BYTES);
      float[] vector = new float[dimensions];
      ByteBuffer.wrap(Arrays.copyOf(bytes, dimensions * Float.BYTES))
          .order(ByteOrder.LITTLE_ENDIAN)
          .asFloatBuffer()
          .get(vector);
      if (bytes.length < dimensions * Float.BYTES
          || word.size() > MAX_WORD_BYTES
          || !isSound(vector)) {
        throw new InputException(
            file
                + ": the file is cut short or damaged at vector "
                + (words.size() + 1)
                + " of "
                + count);
      }
      words.add(word.toString(UTF_8).strip());
      vectors.add(vector);
    }
    return collect(file, words, vectors);
  }

  private static WordVectors text(Path file, int most) throws IOException {
    List<String> words = new ArrayList<>();
    List<float[]> vectors = new ArrayList<>();
    int count = -1;
    int dimensions = 0;
    long number = 0;
    try (BufferedReader in = new BufferedReader(TextFile.open(file, UTF_8))) {
      for (String line = in.readLine(); line != null && words.size() < most; line = in.readLine()) {
        number++;
        String[] cells = StringUtils.split(line, " \t");
        if (cells.length == 0) {
          continue;
        }
        if (dimensions == 0 && HEADER.matcher(line).matches()) {
          count = Integer.parseInt(cells[0]);
          dimensions = dimensions(file, Integer.parseInt(cells[1]));
          continue;
        }
        dimensions = dimensions == 0 ? dimensions(file, cells.length - 1) : dimensions;
        vectors.add(numbers(cells, dimensions, file, number));
        words.add(String.join(" ", List.of(cells).subList(0, cells.length - dimensions)));
      }
    }
    if (count >= 0 && words.size() != Math.min(count, most)) {
      throw new InputException(
          file
              + ": the first line promises "
              + count
              + " vectors, and the file holds "
              + words.size());
    }
    return collect(file, words, vectors);
  }

  private static float[] numbers(String[] cells, int dimensions, Path file, long line) {
    float[] vector = new float[dimensions];
    int first = cells.length - dimensions;
    try {
      for (int i = 0; first > 0 && i < dimensions; i++) {
        vector[i] = Float.parseFloat(cells[first + i]);
      }
      if (first > 0
          && isSound(vector)
          && (first == 1 || !cells[first - 1].matches("-?\\d*\\.\\d+.*"))) {
        return vector;
      }
    } catch (NumberFormatException e) {
      throw InputException.at(
          file, line, "a vector holds something that is not a number (" + e.getMessage() + ")");
    }
    throw InputException.at(
        file, line, "a line must hold a word and " + dimensions + " finite numbers");
  }

  /** A vector as the text format has it, with a space before each number. */
  public static String numbers(float[] vector) {
    StringBuilder text = new StringBuilder();
    for (float value : vector) {
      text.append(' ').append(BigDecimal.valueOf(Math.round(value * 1e5), 5).toPlainString());
    }
    return text.toString();
  }

  private static boolean isSound(float[] vector) {
    return IntStream.range(0, vector.length).allMatch(i -> Math.abs(vector[i]) < 1e6);
  }

  private static WordVectors collect(Path file, List<String> words, List<float[]> vectors) {
    if (words.isEmpty()) {
      throw new InputException(file + ": the file holds no vectors");
    }
    Matrix matrix = new Matrix(words.size(), vectors.get(0).length);
    for (int row = 0; row < matrix.rows; row++) {
      matrix.set(row, vectors.get(row));
    }
    return new WordVectors(words, matrix);
  }

  /**
   * Writes vectors. Neither format can hold a space, so one becomes an underscore; a word that
   * would then collide with another is left out. Returns what the user should know of that.
   */
  public static List<String> write(WordVectors vectors, boolean binary, OutputStream out)
      throws IOException {
    Set<String> plain = new HashSet<>(vectors.words());
    Map<String, Integer> rows = new LinkedHashMap<>();
    int changed = 0;
    for (int row = 0; row < vectors.words().size(); row++) {
      String word = vectors.words().get(row);
      String key = word.replace(' ', '_');
      boolean written =
          (key.equals(word) || !plain.contains(key)) && rows.putIfAbsent(key, row) == null;
      changed += written && !key.equals(word) ? 1 : 0;
    }
    out.write((rows.size() + " " + vectors.vectors().columns + "\n").getBytes(UTF_8));
    for (Map.Entry<String, Integer> word : rows.entrySet()) {
      float[] vector = vectors.vectors().row(word.getValue());
      out.write((word.getKey() + (binary ? "" : numbers(vector))).getBytes(UTF_8));
      if (binary) {
        ByteBuffer bytes =
            ByteBuffer.allocate(1 + vector.length * Float.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) ' ');
        bytes.asFloatBuffer().put(vector);
        out.write(bytes.array());
      }
      out.write('\n');
    }
    List<String> notes = new ArrayList<>();
    if (changed > 0) {
      notes.add(
          "The word2vec formats cannot hold spaces: "
              + changed
              + " terms were written with underscores.");
    }
    if (rows.size() < vectors.words().size()) {
      notes.add(
          (vectors.words().size() - rows.size())
              + " words were left out, because another has the same key.");
    }
    return notes;
  }
}
