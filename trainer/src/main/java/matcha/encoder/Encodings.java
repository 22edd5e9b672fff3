package matcha.encoder;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.vectors.Axes;
import matcha.vectors.Matrix;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import org.jspecify.annotations.Nullable;

/**
 * The encoder's vectors of a model's words and of other texts, in one basis that suits four bits.
 */
public final class Encodings {
  /** The leading axes that are kept. */
  private static final int DIMENSIONS = 192;

  /** The axes are those of this many frequent words. */
  private static final int AXIS_WORDS = 30_000;

  private final Encoder encoder;
  private final @Nullable Path keep;
  private final Workers workers;
  private final Progress progress;
  private final Matrix basis;
  private final Matrix words;

  /**
   * Encodes the words.
   *
   * @param keep a folder that keeps the encoder's results for the next run, or null
   */
  public Encodings(
      List<String> lemmas,
      Encoder encoder,
      @Nullable Path keep,
      long seed,
      Workers workers,
      Progress progress)
      throws IOException {
    this.encoder = encoder;
    this.keep = keep;
    this.workers = workers;
    this.progress = progress;
    Matrix all = centred(lemmas, "words");
    int kept = Math.min(DIMENSIONS, all.columns);
    Matrix axes = Axes.of(all, Math.min(AXIS_WORDS, all.rows)).basis();
    Matrix leading = new Matrix(axes.rows, kept);
    IntStream.range(0, axes.rows)
        .forEach(row -> leading.set(row, Arrays.copyOf(axes.row(row), kept)));
    basis = leading.times(Axes.randomRotation(kept, 0, seed), workers);
    words = all.times(basis, workers).unitRows();
  }

  /** A centred unit vector for each word. */
  public Matrix words() {
    return words;
  }

  /** The same for some texts of one kind. */
  public Matrix of(List<String> texts, String kind) throws IOException {
    return texts.isEmpty()
        ? new Matrix(0, basis.columns)
        : centred(texts, kind).times(basis, workers).unitRows();
  }

  /** Only what the folder lacks is encoded. It keeps the texts' hashes, and not the texts. */
  private Matrix centred(List<String> texts, String kind) throws IOException {
    Path file = keep == null ? null : keep.resolve("matcha-encoded-" + kind + "-" + encoder.id());
    Map<String, float[]> known = file != null && Files.exists(file) ? read(file) : new HashMap<>();
    List<String> keys = texts.stream().map(Encodings::key).toList();
    List<String> fresh =
        texts.stream().filter(text -> !known.containsKey(key(text))).distinct().toList();
    if (!fresh.isEmpty()) {
      List<float[]> vectors = encoder.encode(fresh, kind, workers, progress);
      IntStream.range(0, fresh.size()).forEach(i -> known.put(key(fresh.get(i)), vectors.get(i)));
    }
    Matrix all = new Matrix(keys.size(), requireNonNull(known.get(keys.get(0))).length);
    IntStream.range(0, all.rows)
        .forEach(row -> all.set(row, requireNonNull(known.get(keys.get(row)))));
    if (file != null && !fresh.isEmpty()) {
      write(new WordVectors(keys, all), file);
    }
    all.centre();
    return all;
  }

  private static String key(String text) {
    return Hashing.farmHashFingerprint64().hashUnencodedChars(text).toString();
  }

  private static Map<String, float[]> read(Path file) throws IOException {
    WordVectors kept = VectorFiles.read(file);
    Map<String, float[]> known = new HashMap<>();
    IntStream.range(0, kept.words().size())
        .forEach(row -> known.put(kept.words().get(row), kept.vectors().row(row)));
    return known;
  }

  private static void write(WordVectors vectors, Path file) throws IOException {
    try (Scratch part = Scratch.beside(file)) {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(part.path()))) {
        VectorFiles.write(vectors, true, out);
      }
      part.replace(file);
    }
  }
}
