package matcha.train;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import matcha.model.Field;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import org.apache.lucene.util.IntsRefBuilder;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.FSTCompiler;
import org.apache.lucene.util.fst.NoOutputs;
import org.apache.lucene.util.fst.Util;

/** Gathers what training learns of each word, and writes it as a model. */
public final class ModelWriter implements Closeable {
  private final SectionWriter out;
  private final Workers workers;
  private final Map<Field, IntFunction<int[]>> fields = new EnumMap<>(Field.class);
  private final int[] dimensions = new int[Field.ALL.size()];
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

  public void passages(ModelFormat.Section section, int[][] passages) throws IOException {
    out.lists(section, passages.length, passage -> passages[passage]);
  }

  public void judge(String text) throws IOException {
    out.section(
        ModelFormat.Section.JUDGE,
        body -> body.writeBytes(text.getBytes(UTF_8), text.getBytes(UTF_8).length));
  }

  /** Starts from all that another model holds for the corpus's words. */
  public void copy(Model model) throws IOException {
    for (ModelFormat.Section section :
        List.of(
            ModelFormat.Section.PARSER,
            ModelFormat.Section.PASSAGES,
            ModelFormat.Section.UNITS,
            ModelFormat.Section.RARE_FORMS)) {
      byte[] bytes = model.read(section);
      out.section(section, body -> body.writeBytes(bytes, bytes.length));
    }
    ThreadLocal<ModelView> views = ThreadLocal.withInitial(model::view);
    for (Field field : Field.ALL) {
      dimensions(field, model.dimensions(field));
      fields.put(
          field,
          word ->
              word < views.get().size()
                  ? views.get().record(word).list(field).toArray()
                  : new int[0]);
    }
  }

  public void dimensions(Field field, int count) {
    dimensions[field.ordinal()] = count;
  }

  public void units(SortedMap<String, int[]> units) throws IOException {
    out.dictionary(ModelFormat.Section.UNITS, units);
  }

  public void readings(SortedMap<String, int[]> readings) throws IOException {
    out.dictionary(ModelFormat.Section.READINGS, readings);
  }

  /** Sets the forms that a misspelling may stand for. */
  public void spellings(SortedSet<String> forms) throws IOException {
    FSTCompiler<Object> compiler =
        new FSTCompiler.Builder<>(FST.INPUT_TYPE.BYTE2, NoOutputs.getSingleton()).build();
    for (String form : forms) {
      compiler.add(
          Util.toUTF16(form, new IntsRefBuilder()), NoOutputs.getSingleton().getNoOutput());
    }
    if (!forms.isEmpty()) {
      FST<Object> all = FST.fromFSTReader(compiler.compile(), compiler.getFSTReader());
      out.section(ModelFormat.Section.SPELLINGS, body -> all.save(body, body));
    }
  }

  public void fingerprints(ModelFormat.Section section, Stream<String> forms) throws IOException {
    out.ints(section, forms.mapToInt(ModelFormat::fingerprint).sorted().distinct().toArray());
  }

  /** Sets what a field holds for each word. */
  public void field(Field field, IntFunction<int[]> ints) {
    fields.put(field, ints);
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
    dimensions(field, rounded.dimensions());
    return rounded;
  }

  /** Writes the words and the checksum. Without this call, the file is no model. */
  public void finish() throws IOException {
    out.ints(ModelFormat.Section.DIMENSIONS, dimensions);
    out.lists(ModelFormat.Section.WORDS, words, this::record);
    out.finish();
  }

  private int[] record(int word) {
    IntArrayList record = IntArrayList.from(new int[Field.ALL.size()]);
    for (Field field : Field.ALL) {
      record.add(fields.containsKey(field) ? fields.get(field).apply(word) : new int[0]);
      record.set(field.ordinal(), record.size());
    }
    return record.toArray();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
