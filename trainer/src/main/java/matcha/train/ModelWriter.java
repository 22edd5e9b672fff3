package matcha.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.model.WordFacts;
import matcha.support.InputException;
import matcha.vectors.Matrix;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.OutputStreamIndexOutput;
import org.apache.lucene.util.VectorUtil;

/** Writes the file that {@link ModelFormat} describes. */
public final class ModelWriter implements Closeable {
  private final IndexOutput out;
  private final Map<ModelFormat.Section, long[]> directory =
      new EnumMap<>(ModelFormat.Section.class);

  private interface Body {
    void write() throws IOException;
  }

  public ModelWriter(Path file) throws IOException {
    out =
        new OutputStreamIndexOutput(
            file.toString(), file.getFileName().toString(), Files.newOutputStream(file), 1 << 16);
    CodecUtil.writeHeader(out, ModelFormat.NAME, ModelFormat.VERSION);
  }

  private void section(ModelFormat.Section section, Body body) throws IOException {
    long start = out.getFilePointer();
    body.write();
    directory.put(section, new long[] {start, out.getFilePointer() - start});
  }

  public void info(SortedMap<String, String> entries) throws IOException {
    section(ModelFormat.Section.INFO, () -> out.writeMapOfStrings(entries));
  }

  public void parser(byte[] bytes) throws IOException {
    section(ModelFormat.Section.PARSER, () -> out.writeBytes(bytes, bytes.length));
  }

  public void facts(List<WordFacts> facts) throws IOException {
    lists(
        ModelFormat.Section.FACTS,
        facts.stream()
            .map(
                word ->
                    new int[] {
                      word.count(),
                      word.documents(),
                      word.posShares(),
                      word.flags(),
                      word.crowding()
                    })
            .toArray(int[][]::new));
  }

  public void forms(SortedMap<String, int[]> forms) throws IOException {
    strings(ModelFormat.Section.FORMS, List.copyOf(forms.keySet()));
    lists(ModelFormat.Section.FORM_WORDS, forms.values().toArray(int[][]::new));
  }

  public void lists(ModelFormat.Section section, int[][] lists) throws IOException {
    section(
        section,
        () -> {
          out.writeInt(lists.length);
          offsets(Stream.of(lists).mapToInt(list -> list.length));
          for (int[] list : lists) {
            ints(list);
          }
        });
  }

  public void strings(ModelFormat.Section section, List<String> strings) throws IOException {
    int[] slots = new int[Integer.highestOneBit(strings.size() * 3 + 1)];
    Arrays.fill(slots, -1);
    for (int i = 0; i < strings.size(); i++) {
      int slot = ModelFormat.slot(strings.get(i), slots.length);
      while (slots[slot] >= 0) {
        slot = slot + 1 & slots.length - 1;
      }
      slots[slot] = i;
    }
    List<byte[]> encoded = strings.stream().map(string -> string.getBytes(UTF_8)).toList();
    section(
        section,
        () -> {
          out.writeInt(strings.size());
          out.writeInt(slots.length);
          offsets(encoded.stream().mapToInt(bytes -> bytes.length));
          ints(slots);
          for (byte[] bytes : encoded) {
            out.writeBytes(bytes, bytes.length);
          }
        });
  }

  public void vectors(ModelFormat.Section section, Matrix matrix) throws IOException {
    section(
        section,
        () -> {
          out.writeInt(matrix.rows);
          out.writeInt(matrix.columns);
          byte[] bytes = new byte[matrix.columns];
          for (int row = 0; row < matrix.rows; row++) {
            float[] vector = matrix.row(row);
            float length = (float) Math.sqrt(matrix.dot(row, row));
            if (!Float.isFinite(length)) {
              throw new InputException("training diverged; lower --window or --negatives");
            }
            float largest = Float.MIN_NORMAL;
            for (float value : vector) {
              largest = Math.max(largest, Math.abs(value));
            }
            for (int i = 0; i < vector.length; i++) {
              bytes[i] = (byte) Math.round(vector[i] / largest * 127);
            }
            int square = VectorUtil.dotProduct(bytes, bytes);
            out.writeInt(Float.floatToIntBits(length));
            out.writeInt(Float.floatToIntBits(square == 0 ? 0 : (float) (1 / Math.sqrt(square))));
            out.writeBytes(bytes, bytes.length);
          }
        });
  }

  private void offsets(IntStream lengths) throws IOException {
    int[] offsets = IntStream.concat(IntStream.of(0), lengths).toArray();
    Arrays.parallelPrefix(offsets, Math::addExact);
    ints(offsets);
  }

  private void ints(int[] values) throws IOException {
    for (int value : values) {
      out.writeInt(value);
    }
  }

  /** Writes the directory and the checksum. Without this call, the file is no model. */
  public void finish() throws IOException {
    for (ModelFormat.Section section : ModelFormat.Section.values()) {
      long[] place = requireNonNull(directory.get(section), section::name);
      out.writeLong(place[0]);
      out.writeLong(place[1]);
    }
    CodecUtil.writeFooter(out);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
