package matcha.encoder;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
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

/** The encoder's vectors of a model's words. */
public final class EncodedWords {
  /** The leading axes that are kept. */
  private static final int DIMENSIONS = 192;

  /** The axes are those of this many frequent words. */
  private static final int AXIS_WORDS = 30_000;

  private EncodedWords() {}

  /**
   * Centred unit vectors, in a basis that suits four bits.
   *
   * @param keep a folder that keeps the encoder's results for the next run, or null
   */
  public static Matrix of(
      List<String> words,
      Encoder encoder,
      @Nullable Path keep,
      long seed,
      Workers workers,
      Progress progress)
      throws IOException {
    Path file = keep == null ? null : keep.resolve("matcha-encoded-" + encoder.id());
    Map<String, float[]> known = file != null && Files.exists(file) ? read(file) : new HashMap<>();
    List<String> fresh =
        words.stream().filter(word -> !known.containsKey(word)).distinct().toList();
    if (!fresh.isEmpty()) {
      List<float[]> vectors = encoder.encode(fresh, workers, progress);
      IntStream.range(0, fresh.size()).forEach(i -> known.put(fresh.get(i), vectors.get(i)));
      if (file != null) {
        known.keySet().retainAll(new HashSet<>(words));
        write(known, file);
      }
    }
    Matrix all = new Matrix(words.size(), requireNonNull(known.get(words.get(0))).length);
    IntStream.range(0, all.rows)
        .forEach(word -> all.set(word, requireNonNull(known.get(words.get(word)))));
    known.clear();
    all.centre();
    int kept = Math.min(DIMENSIONS, all.columns);
    Matrix axes = Axes.of(all, Math.min(AXIS_WORDS, all.rows)).basis();
    Matrix leading = new Matrix(axes.rows, kept);
    IntStream.range(0, axes.rows)
        .forEach(row -> leading.set(row, Arrays.copyOf(axes.row(row), kept)));
    return all.times(leading.times(Axes.randomRotation(kept, 0, seed), workers), workers)
        .unitRows();
  }

  private static Map<String, float[]> read(Path file) throws IOException {
    WordVectors kept = VectorFiles.read(file);
    Map<String, float[]> known = new HashMap<>();
    IntStream.range(0, kept.words().size())
        .forEach(
            row -> known.put(kept.words().get(row).replace('_', ' '), kept.vectors().row(row)));
    return known;
  }

  private static void write(Map<String, float[]> known, Path file) throws IOException {
    List<String> words = List.copyOf(known.keySet());
    Matrix vectors = new Matrix(words.size(), known.values().iterator().next().length);
    IntStream.range(0, vectors.rows)
        .forEach(row -> vectors.set(row, requireNonNull(known.get(words.get(row)))));
    try (Scratch part = Scratch.beside(file)) {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(part.path()))) {
        VectorFiles.write(new WordVectors(words, vectors), true, out);
      }
      part.replace(file);
    }
  }
}
