package matcha.train;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import matcha.model.Field;
import matcha.model.Likeness;
import matcha.model.ModelFormat;
import matcha.model.WordFacts;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;

/** Gathers what training learns of each word, and writes it as a model. */
public final class ModelWriter implements Closeable {
  private final SectionWriter out;
  private final Workers workers;
  private final Map<Field, IntFunction<int[]>> fields = new EnumMap<>(Field.class);
  private final Map<Field, RoundedVectors> spaces = new EnumMap<>(Field.class);
  private int words;

  public ModelWriter(Path file, Workers workers) throws IOException {
    out = new SectionWriter(file, workers);
    this.workers = workers;
  }

  public void info(SortedMap<String, String> entries) throws IOException {
    out.section(ModelFormat.Section.INFO, body -> body.writeMapOfStrings(entries));
  }

  public void parser(byte[] bytes) throws IOException {
    out.section(ModelFormat.Section.PARSER, body -> body.writeBytes(bytes, bytes.length));
  }

  /** Sets the words. Of several with one lemma, the first is found by it. */
  public void lemmas(List<String> lemmas) throws IOException {
    words = lemmas.size();
    fields.put(Field.LEMMA, word -> ModelFormat.text(lemmas.get(word)));
    SortedMap<String, int[]> numbers = new TreeMap<>();
    for (int word = 0; word < words; word++) {
      numbers.putIfAbsent(lemmas.get(word), new int[] {word});
    }
    out.dictionary(ModelFormat.Section.LEMMAS, numbers);
  }

  public void forms(SortedMap<String, int[]> forms) throws IOException {
    out.dictionary(ModelFormat.Section.FORMS, forms);
  }

  public void passages(int[][] passages) throws IOException {
    out.lists(ModelFormat.Section.PASSAGES, passages.length, passage -> passages[passage]);
  }

  public void facts(List<WordFacts> facts) {
    fields.put(Field.FACTS, word -> facts.get(word).pack());
  }

  public void lists(Field field, int[][] lists) {
    fields.put(field, word -> lists[word]);
  }

  /** Sets lists of packed entries, as tables. */
  public void tables(Field field, int[][] lists) {
    fields.put(field, word -> table(lists[word]));
  }

  private static int[] table(int[] entries) {
    long[] keys = new long[entries.length];
    Arrays.setAll(
        keys, i -> (long) ModelFormat.place(ModelFormat.word(entries[i])) << 32 | entries[i]);
    Arrays.sort(keys);
    return LongStream.of(keys).mapToInt(key -> (int) key).toArray();
  }

  private static int[] tableOfWords(IntStream words) {
    return table(words.map(word -> ModelFormat.pack(word, 0, 0)).toArray());
  }

  /** Sets each word's rivals, and makes each rivalry mutual. */
  public void rivals(int[][] rivals) {
    IntArrayList[] mutual = Stream.of(rivals).map(IntArrayList::from).toArray(IntArrayList[]::new);
    for (int word = 0; word < rivals.length; word++) {
      for (int other : rivals[word]) {
        mutual[other].add(word);
      }
    }
    fields.put(Field.RIVALS, word -> tableOfWords(IntStream.of(mutual[word].toArray()).distinct()));
  }

  /** Sets the pairs and their offsets. */
  public void pairs(PairOffsets pairs) throws IOException {
    int[][] neighbours = pairs.neighbours();
    int[] first = pairs.firstPairs();
    RoundedVectors offsets = round(Field.OFFSETS, pairs.offsets());
    List<int[]> tables =
        workers.map(neighbours.length, word -> tableOfWords(IntStream.of(neighbours[word])));
    fields.put(Field.PAIRS, tables::get);
    fields.put(
        Field.OFFSETS,
        word ->
            offsets.pack(
                IntStream.of(tables.get(word))
                    .map(
                        entry ->
                            first[word]
                                + Arrays.binarySearch(neighbours[word], ModelFormat.word(entry)))));
  }

  /** Sets a vector for each word. */
  public void vectors(Field field, Matrix matrix) throws IOException {
    vectors(field, matrix, 1);
  }

  /** Sets several vectors for each word, until the rows run out. */
  public void vectors(Field field, Matrix matrix, int perWord) throws IOException {
    RoundedVectors rounded = round(field, matrix);
    int rows = matrix.rows;
    fields.put(
        field,
        word ->
            rounded.pack(IntStream.range(word * perWord, Math.min(rows, (word + 1) * perWord))));
  }

  private RoundedVectors round(Field field, Matrix matrix) throws IOException {
    RoundedVectors rounded = new RoundedVectors(matrix, workers);
    spaces.put(field, rounded);
    return rounded;
  }

  /** Sets each word's packed candidates. */
  public void candidates(int[][] candidates) {
    fields.put(
        Field.CANDIDATES,
        word ->
            IntStream.of(candidates[word])
                .flatMap(
                    entry -> IntStream.of(entry, likeness(word, ModelFormat.word(entry)).pack()))
                .toArray());
  }

  private Likeness likeness(int a, int b) {
    return Likeness.of(field -> requireNonNull(spaces.get(field)).cosine(a, b));
  }

  /** Writes the words and the checksum. Without this call, the file is no model. */
  public void finish() throws IOException {
    out.ints(
        ModelFormat.Section.DIMENSIONS,
        Field.ALL.stream()
            .map(spaces::get)
            .mapToInt(space -> space == null ? 0 : space.dimensions())
            .toArray());
    out.lists(ModelFormat.Section.WORDS, words, this::record);
    out.finish();
  }

  private int[] record(int word) {
    IntArrayList record = IntArrayList.from(new int[Field.ALL.size()]);
    for (Field field : Field.ALL) {
      record.add(requireNonNull(fields.get(field), field::name).apply(word));
      record.set(field.ordinal(), record.size());
    }
    return record.toArray();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
