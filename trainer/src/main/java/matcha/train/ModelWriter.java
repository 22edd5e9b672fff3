package matcha.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import com.google.common.primitives.Ints;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import matcha.model.Candidate;
import matcha.model.Hint;
import matcha.model.Meaning;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.passages.PassageSpace;
import matcha.passages.StemmedPassages;
import matcha.support.Scored;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import matcha.vectors.Passages;
import org.apache.lucene.util.IntsRefBuilder;
import org.apache.lucene.util.SmallFloat;
import org.apache.lucene.util.fst.FST;
import org.apache.lucene.util.fst.FSTCompiler;
import org.apache.lucene.util.fst.NoOutputs;
import org.apache.lucene.util.fst.Util;

/** Gathers what training learns of each word, and writes it as a model. */
public final class ModelWriter implements Closeable {
  private final SectionWriter out;
  private final Workers workers;
  private final Map<WordField, IntFunction<int[]>> fields = new ConcurrentHashMap<>();
  private final Map<WordField, int[][]> byWord = new ConcurrentHashMap<>();
  private final int[] dimensions = new int[WordField.ALL.size()];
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
    fields.put(WordField.LEMMA, word -> ModelFormat.text(lemmas.get(word)));
    SortedMap<String, int[]> numbers = new TreeMap<>();
    for (int word = 0; word < words; word++) {
      numbers.putIfAbsent(lemmas.get(word), new int[] {word});
    }
    out.dictionary(ModelFormat.Section.LEMMAS, numbers);
  }

  public void forms(SortedMap<String, int[]> forms) throws IOException {
    out.dictionary(ModelFormat.Section.FORMS, forms);
  }

  /**
   * Sets the clicked documents' typical words, and each typed word's documents, both as scored
   * entries.
   */
  public void clicks(
      int[][] passages, IntFunction<int[]> postings, IntFunction<WordRecord.Clicks> counts)
      throws IOException {
    out.lists(
        ModelFormat.Section.CLICKED,
        passages.length,
        passage -> packed(passages[passage], Scored::level));
    fields.put(WordField.CLICKS, word -> packed(postings.apply(word), Scored::level));
    fields.put(
        WordField.CLICK_COUNTS,
        word -> {
          WordRecord.Clicks clicks = counts.apply(word);
          return clicks.all() == 0
              ? new int[0]
              : new int[] {
                Float.floatToIntBits(clicks.all()), Float.floatToIntBits(clicks.holding())
              };
        });
  }

  private static int[] packed(int[] scored, IntUnaryOperator value) {
    return IntStream.of(scored)
        .map(
            entry ->
                ModelFormat.pack(Scored.word(entry), Scored.kind(entry), value.applyAsInt(entry)))
        .toArray();
  }

  public void passages(StemmedPassages passages) throws IOException {
    List<int[]> bags = passages.bags();
    int[] heads = passages.heads();
    out.lists(
        ModelFormat.Section.BAGS,
        bags.size(),
        passage -> {
          int[] bag = bags.get(passage);
          return ModelFormat.counts(
              IntStream.of(bag).map(Scored::word).toArray(), i -> Scored.level(bag[i]));
        });
    out.section(
        ModelFormat.Section.LENGTHS,
        body -> {
          for (int[] bag : bags) {
            body.writeByte(SmallFloat.intToByte4(StemmedPassages.length(bag)));
          }
        });
    out.section(
        ModelFormat.Section.RARITIES,
        body -> {
          for (float rarity : passages.rarities()) {
            body.writeByte((byte) Math.min(255, Math.round(ModelFormat.RARITY_STEPS * rarity)));
          }
        });
    int[][] holders = passages.holders();
    fields.put(
        WordField.HEAD,
        word -> word < heads.length && heads[word] != word ? new int[] {heads[word]} : new int[0]);
    fields.put(
        WordField.HOLDERS,
        word ->
            word < heads.length
                ? ModelFormat.counts(
                    holders[word], i -> Passages.count(bags.get(holders[word][i]), word))
                : new int[0]);
  }

  public void space(PassageSpace space) throws IOException {
    vectors(WordField.QUERY, space.words());
    IntFunction<int[]> all = requireNonNull(fields.get(WordField.QUERY));
    IntFunction<int[]> encoded = fields.getOrDefault(WordField.ENCODER, word -> new int[0]);
    fields.put(
        WordField.QUERY,
        word -> Arrays.equals(all.apply(word), encoded.apply(word)) ? new int[0] : all.apply(word));
    out.ints(
        ModelFormat.Section.PASSAGE_VECTORS,
        new RoundedVectors(space.passages(), workers)
            .pack(IntStream.range(0, space.passages().rows)));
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
            ModelFormat.Section.UNITS,
            ModelFormat.Section.RARE_FORMS)) {
      byte[] bytes = model.read(section);
      out.section(section, body -> body.writeBytes(bytes, bytes.length));
    }
    ThreadLocal<ModelView> views = ThreadLocal.withInitial(model::view);
    for (WordField field : WordField.ALL) {
      dimensions(field, model.dimensions(field));
      fields.put(
          field,
          word ->
              word < views.get().size()
                  ? views.get().record(word).list(field).toArray()
                  : new int[0]);
    }
  }

  public void dimensions(WordField field, int count) {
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

  /** Sets a field that lists plain numbers. */
  public void numbers(WordField field, IntFunction<int[]> numbers) {
    fields.put(field, numbers);
  }

  public void formsOfWords(IntFunction<List<String>> forms) {
    fields.put(WordField.FORMS, word -> ModelFormat.text(String.join("\n", forms.apply(word))));
  }

  public void hints(IntFunction<Stream<Hint>> hints) {
    fields.put(WordField.HINTS, word -> hints.apply(word).mapToInt(Hint::pack).toArray());
  }

  /** Sets one word's senses. Several threads may call this, and the next two. */
  public void senses(int word, List<Meaning> senses) {
    set(WordField.SENSES, word, senses.stream().map(Meaning::pack));
  }

  public void candidates(int word, List<Candidate> candidates) {
    set(WordField.CANDIDATES, word, candidates.stream().map(Candidate::pack));
  }

  public void vectors(WordField field, int word, List<float[]> units, IntToDoubleFunction lengths) {
    set(
        field,
        word,
        IntStream.range(0, units.size())
            .mapToObj(i -> RoundedVectors.pack(units.get(i), (float) lengths.applyAsDouble(i))));
  }

  private void set(WordField field, int word, Stream<int[]> parts) {
    byWord
            .computeIfAbsent(
                field,
                key -> {
                  int[][] lists = new int[words][0];
                  fields.put(field, number -> lists[number]);
                  return lists;
                })[word] =
        Ints.concat(parts.toArray(int[][]::new));
  }

  public void facts(List<WordFacts> facts) {
    fields.put(WordField.FACTS, word -> facts.get(word).pack());
  }

  /** Sets each word's scored entries, whose levels stand for counts. */
  public void counts(WordField field, int[][] lists) {
    fields.put(
        field,
        word -> table(packed(lists[word], entry -> ModelFormat.encodeCount(Scored.count(entry)))));
  }

  /** The same, where they stand for mutual information. */
  public void companions(int[][] lists) {
    fields.put(
        WordField.COMPANIONS,
        word ->
            table(
                packed(
                    lists[word],
                    entry -> (int) (ModelFormat.INFORMATION_STEPS * Scored.information(entry)))));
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
    fields.put(
        WordField.RIVALS, word -> tableOfWords(IntStream.of(mutual[word].toArray()).distinct()));
  }

  /** Sets the pairs and their offsets. */
  public void pairs(PairOffsets pairs) throws IOException {
    int[][] neighbours = pairs.neighbours();
    int[] first = pairs.firstPairs();
    RoundedVectors offsets = round(WordField.OFFSETS, pairs.offsets());
    List<int[]> tables =
        workers.map(neighbours.length, word -> tableOfWords(IntStream.of(neighbours[word])));
    fields.put(WordField.PAIRS, tables::get);
    fields.put(
        WordField.OFFSETS,
        word ->
            offsets.pack(
                IntStream.of(tables.get(word))
                    .map(
                        entry ->
                            first[word]
                                + Arrays.binarySearch(neighbours[word], ModelFormat.word(entry)))));
  }

  /** Sets a vector for each word. */
  public void vectors(WordField field, Matrix matrix) throws IOException {
    vectors(field, matrix, 1);
  }

  /** Sets several vectors for each word, until the rows run out. */
  public void vectors(WordField field, Matrix matrix, int perWord) throws IOException {
    RoundedVectors rounded = round(field, matrix);
    int rows = matrix.rows;
    fields.put(
        field,
        word ->
            rounded.pack(IntStream.range(word * perWord, Math.min(rows, (word + 1) * perWord))));
  }

  private RoundedVectors round(WordField field, Matrix matrix) throws IOException {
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
    int[][] parts =
        WordField.ALL.stream()
            .map(field -> fields.containsKey(field) ? fields.get(field).apply(word) : new int[0])
            .toArray(int[][]::new);
    return Ints.concat(
        ModelFormat.shortened(Stream.of(parts).mapToInt(part -> part.length).toArray()),
        Ints.concat(parts));
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
