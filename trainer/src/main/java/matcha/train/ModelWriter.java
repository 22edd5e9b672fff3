package matcha.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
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
import matcha.model.Likeness;
import matcha.model.ModelFormat;
import matcha.model.WordFacts;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.OutputStreamIndexOutput;

/** Writes the file that {@link ModelFormat} describes. */
public final class ModelWriter implements Closeable {
  private final IndexOutput out;
  private final Map<ModelFormat.Section, long[]> directory =
      new EnumMap<>(ModelFormat.Section.class);

  private final Map<ModelFormat.Section, ByteVectors> spaces =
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

  /** Writes lists of packed entries as tables. */
  public void tables(ModelFormat.Section section, int[][] lists) throws IOException {
    lists(
        section,
        Stream.of(lists)
            .map(list -> tableOrder(list).map(i -> list[i]).toArray())
            .toArray(int[][]::new));
  }

  /** The indexes of packed entries, in a table's order. */
  private static IntStream tableOrder(int[] entries) {
    return IntStream.range(0, entries.length)
        .mapToLong(i -> (long) ModelFormat.place(ModelFormat.word(entries[i])) << 32 | i)
        .sorted()
        .mapToInt(key -> (int) key);
  }

  private static int[] packed(IntStream words) {
    return words.map(word -> ModelFormat.pack(word, 0, 0)).toArray();
  }

  /** Writes each word's rivals, and makes each rivalry mutual. */
  public void rivals(int[][] rivals) throws IOException {
    IntArrayList[] mutual = Stream.of(rivals).map(IntArrayList::from).toArray(IntArrayList[]::new);
    for (int word = 0; word < rivals.length; word++) {
      for (int other : rivals[word]) {
        mutual[other].add(word);
      }
    }
    tables(
        ModelFormat.Section.RIVALS,
        Stream.of(mutual)
            .map(list -> packed(IntStream.of(list.toArray()).distinct()))
            .toArray(int[][]::new));
  }

  /** Writes the pairs and their offsets. */
  public void pairs(PairOffsets pairs) throws IOException {
    int[][] neighbours =
        Stream.of(pairs.neighbours()).map(list -> packed(IntStream.of(list))).toArray(int[][]::new);
    tables(ModelFormat.Section.PAIRS, neighbours);
    IntArrayList order = new IntArrayList();
    for (int[] list : neighbours) {
      int first = order.size();
      order.add(tableOrder(list).map(i -> first + i).toArray());
    }
    section(
        ModelFormat.Section.OFFSETS,
        () -> new ByteVectors(pairs.offsets()).write(out, order.toArray()));
  }

  public void vectors(ModelFormat.Section section, Matrix matrix) throws IOException {
    ByteVectors rounded = new ByteVectors(matrix);
    spaces.put(section, rounded);
    section(section, () -> rounded.write(out, IntStream.range(0, matrix.rows).toArray()));
  }

  /** Writes each word's packed candidates with their cosines, so it must follow the vectors. */
  public void candidates(int[][] candidates) throws IOException {
    int[][] lists = new int[candidates.length][];
    Arrays.setAll(
        lists,
        word ->
            IntStream.of(candidates[word])
                .flatMap(
                    entry -> IntStream.of(entry, likeness(word, ModelFormat.word(entry)).pack()))
                .toArray());
    lists(ModelFormat.Section.CANDIDATES, lists);
  }

  private Likeness likeness(int a, int b) {
    return Likeness.of(section -> requireNonNull(spaces.get(section)).cosine(a, b));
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
