package matcha.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.passages.StemmedPassages;
import matcha.support.Scored;
import matcha.support.Workers;
import matcha.testing.HandMadeModel;
import matcha.text.Language;
import matcha.text.Pos;
import matcha.train.ModelWriter;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import matcha.vectors.Passages;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.VectorUtil;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The model's fast lookups and products, beside plain ones. */
class StructuresTest {
  @TempDir Path folder;

  private final Random random = new Random(3);

  private Model modelWith(int words, IOConsumer<ModelWriter> replaced) throws IOException {
    HandMadeModel model = new HandMadeModel(Language.JAPANESE);
    IntStream.range(0, words).forEach(word -> model.word("w" + word, Pos.NOUN));
    return Model.open(model.write(Files.createTempFile(folder, "", ""), replaced));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 24, 50, 170, 256, 1875, 2048})
  void aSumGivesThePlainCosines(int dimensions) throws IOException {
    Matrix matrix = new Matrix(40, dimensions).randomize(1, dimensions);
    // The extremes, where a sum would overflow first: all alike, one alone, and none.
    for (int i = 0; i < dimensions; i++) {
      matrix.data[matrix.at(0) + i] = 1;
      matrix.data[matrix.at(1) + i] = -1;
      matrix.data[matrix.at(2) + i] = i == 0 ? 1 : 0;
    }
    matrix.clear(3);
    try (Model model = modelWith(matrix.rows, out -> out.vectors(WordField.TOPIC, matrix))) {
      ModelView view = model.view();
      List<StoredVector> rows =
          IntStream.range(0, matrix.rows)
              .mapToObj(word -> view.record(word).vector(WordField.TOPIC))
              .toList();
      for (int round = 0; round < 200; round++) {
        // The first part outweighs the others, so that the sum is never close to nothing. The
        // extremes stand alone.
        List<VectorSum.Part> parts =
            new ArrayList<>(List.of(new VectorSum.Part(rows.get(round % rows.size()), 9000)));
        random
            .ints(round % rows.size() < 4 ? 0 : round / rows.size(), 4, rows.size())
            .forEach(row -> parts.add(new VectorSum.Part(rows.get(row), 1 + random.nextInt(2000))));
        VectorSum mix = new VectorSum(dimensions, parts);
        float error = 0.012f;
        float[] plain = mix.unit();
        for (int word = 0; word < rows.size(); word++) {
          float cosine = VectorUtil.dotProduct(plain, rows.get(word).unit());
          assertThat(view.record(word).cosine(WordField.TOPIC, mix))
              .isCloseTo(cosine, within(error));
          assertThat(mix.cosine(VectorSum.of(rows.get(word)))).isCloseTo(cosine, within(error));
        }
      }
    }
  }

  @Test
  void aSumTakesManyPartsShortOnesAndNone() throws IOException {
    Matrix words = new Matrix(300, 128).randomize(1, 1);
    Matrix leading = new Matrix(300, 24).randomize(1, 2);
    IOConsumer<ModelWriter> spaces =
        out -> {
          out.vectors(WordField.TOPIC, words);
          out.vectors(WordField.SYNTAX, leading);
        };
    try (Model model = modelWith(words.rows, spaces)) {
      List<WordRecord> records =
          IntStream.range(0, words.rows).mapToObj(model.view()::record).toList();
      for (int count : new int[] {0, 2, 10, 300}) {
        for (float weight : new float[] {0, 1e-6f, 1e6f}) {
          VectorSum mix =
              new VectorSum(
                  words.columns,
                  IntStream.range(0, count)
                      .mapToObj(
                          i ->
                              new VectorSum.Part(
                                  records
                                      .get(i)
                                      .vector(i % 2 == 0 ? WordField.TOPIC : WordField.SYNTAX),
                                  weight))
                      .toList());
          for (WordRecord other : records.subList(0, 30)) {
            assertThat(other.cosine(WordField.TOPIC, mix))
                .isCloseTo(
                    VectorUtil.dotProduct(mix.unit(), other.vector(WordField.TOPIC).unit()),
                    within(0.003f));
          }
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 50, 256})
  void fourBitsKeepAVectorsDirectionAndLength(int dimensions) throws IOException {
    Matrix matrix = new Matrix(200, dimensions);
    for (int row = 0; row < matrix.rows; row++) {
      for (int i = 0; i < dimensions; i++) {
        matrix.data[matrix.at(row) + i] = (float) random.nextGaussian();
      }
    }
    try (Model model = modelWith(matrix.rows, out -> out.vectors(WordField.TOPIC, matrix))) {
      for (int word = 0; word < matrix.rows; word++) {
        StoredVector row = model.view().record(word).vector(WordField.TOPIC);
        assertThat(VectorUtil.cosine(row.unit(), matrix.row(word))).isGreaterThan(0.98f);
        assertThat(1 / row.scale() / Math.sqrt(dimensions)).isLessThan(StoredVector.MAX_RMS);
        assertThat(row.length())
            .isCloseTo((float) Math.sqrt(matrix.dot(word, word)), Percentage.withPercentage(0.5));
      }
    }
  }

  @Test
  void aTableFindsEveryWordThatItHoldsAndNoOther() throws IOException {
    int[][] words =
        IntStream.of(0, 1, 2, 9, 400, 5000)
            .mapToObj(
                size ->
                    random
                        .ints(size, 0, ModelFormat.MAX_WORDS)
                        .map(word -> word >> random.nextInt(16))
                        .toArray())
            .toArray(int[][]::new);
    int[][] packed =
        Stream.of(words)
            .map(list -> IntStream.of(list).map(word -> Scored.of(word, 0, 1)).toArray())
            .toArray(int[][]::new);
    try (Model model = modelWith(words.length, out -> out.counts(WordField.LINKS, packed))) {
      for (int owner = 0; owner < words.length; owner++) {
        IntList table = model.view().record(owner).list(WordField.LINKS);
        List<Integer> stored =
            IntStream.of(table.toArray()).map(ModelFormat::word).boxed().toList();
        assertThat(stored).hasSize(words[owner].length);
        for (int word :
            IntStream.concat(IntStream.of(words[owner]), IntStream.range(0, 500)).toArray()) {

          assertThat(table.find(word)).isEqualTo(stored.indexOf(word));
        }
      }
    }
  }

  @Test
  void aDictionaryFindsEveryKeyThatItHoldsAndNoOther() throws IOException {
    // "Aa" and "BB" share a hash code, and a trailing zero looks like padding.
    List<String> pieces = List.of("Aa", "BB", "\0", "茶", "😀", "x");
    Supplier<String> keys =
        () ->
            random
                .ints(random.nextInt(6), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
    SortedMap<String, int[]> forms = new TreeMap<>();
    Stream.generate(keys)
        .limit(500)
        .forEach(key -> forms.put(key, random.ints(1 + random.nextInt(5)).toArray()));
    try (Model model = modelWith(1, out -> out.forms(forms))) {
      Stream.concat(forms.keySet().stream(), Stream.generate(keys).limit(2000))
          .forEach(
              key ->
                  assertThat(model.view().formWords(key))
                      .isEqualTo(forms.getOrDefault(key, new int[0])));
    }
  }

  @Test
  void everyCountOfALinkIsReadBack() throws IOException {
    long[] counts = {1, 2, 700, 2_000_000};
    int[][] links = {
      Link.ALL.stream()
          .mapToInt(
              link -> Scored.of(7, link.ordinal(), Scored.levelOfCount(counts[link.ordinal()])))
          .toArray()
    };
    try (Model model = modelWith(1, out -> out.counts(WordField.LINKS, links))) {
      WordRecord word = model.view().record(0);
      for (Link link : Link.ALL) {
        assertThat(word.links(7).count(link))
            .isCloseTo((float) counts[link.ordinal()], Percentage.withPercentage(3));
        assertThat(word.links(8).count(link)).isZero();
      }
    }
  }

  @Test
  void eachPairKeepsItsOwnOffset() throws IOException {
    int[][] neighbours = {{1, 2, 3, 5, 8}, {}, {0, 4, 6}};
    Matrix offsets = new Matrix(8, 8);
    IntStream.range(0, 8).forEach(row -> offsets.data[offsets.at(row)] = row + 1);
    try (Model model =
        modelWith(neighbours.length, out -> out.pairs(new PairOffsets(neighbours, offsets)))) {
      ModelView view = model.view();
      for (int word = 0, row = 0; word < neighbours.length; word++) {
        for (int neighbour : neighbours[word]) {
          assertThat(view.record(word).offset(neighbour).length()).isEqualTo(++row);
        }
      }
    }
  }

  @Test
  void candidatesComeBackAndRivalryIsMutual() throws IOException {
    Candidate written =
        new Candidate(1, Relation.NARROWER, 0x80000001, new byte[Candidate.CLUES.size()]);
    Candidate.CLUES.forEach(
        clue -> written.with(clue, (1.0 + Candidate.CLUES.indexOf(clue)) / Candidate.CLUES.size()));
    try (Model model =
        Model.open(
            HandMadeModel.shop()
                .write(folder.resolve("shop"), out -> out.candidates(1, List.of(written))))) {
      ModelView view = model.view();
      int sofa = view.lemma("sofa");
      assertThat(view.record(1).candidates())
          .singleElement()
          .usingRecursiveComparison()
          .isEqualTo(written);
      assertThat(view.record(view.lemma("chair")).rivalry().isKnown(view.record(sofa))).isTrue();
      assertThat(view.record(view.lemma("lamp")).rivalry().isKnown(view.record(sofa))).isFalse();
    }
  }

  @Test
  void passagesAreReadBackBothWaysWithBm25sStrengths() throws IOException {
    int[] heads = IntStream.range(0, 300).map(word -> word % 10 == 9 ? word - 1 : word).toArray();
    List<int[]> texts =
        Stream.generate(
                () ->
                    random
                        .ints(1 + random.nextInt(20), 0, 300)
                        .map(word -> word >> random.nextInt(8))
                        .toArray())
            .limit(3000)
            .toList();
    double meanLength = texts.stream().mapToInt(text -> text.length).average().orElseThrow();
    StemmedPassages stemmed =
        StemmedPassages.of(
            texts.stream().map(int[]::clone).map(Passages::bag).toList(), heads, new Workers(1));
    try (Model model = modelWith(heads.length, out -> out.passages(stemmed))) {
      PassageIndex index = model.view().passages();
      for (int word = 0; word < heads.length; word++) {
        int head = index.head(word);
        assertThat(head).isEqualTo(heads[word]);
        Entries holders = index.holders(head);
        for (int passage = 0; passage < texts.size(); passage += 7) {
          long count =
              IntStream.of(texts.get(passage)).filter(other -> heads[other] == head).count();
          float expected =
              (float)
                  (count / (count + 1.2 * (0.25 + 0.75 * texts.get(passage).length / meanLength)));
          assertThat(new float[] {holders.strength(passage), index.words(passage).strength(head)})
              .containsExactly(new float[] {expected, expected}, within(1e-5f));
        }
      }
    }
  }

  @Test
  void aVeryCommonWordKeepsThePassagesWhereItCountsMost() throws IOException {
    List<int[]> bags =
        IntStream.range(0, 6000)
            .mapToObj(i -> Passages.bag(i % 6 == 0 ? new int[] {0, 1, 1} : new int[] {0}))
            .toList();
    int[][] holders = StemmedPassages.of(bags, new int[] {0, 1}, new Workers(1)).holders();
    assertThat(holders[0]).isEqualTo(IntStream.range(0, 6000).filter(i -> i % 6 != 0).toArray());
    assertThat(holders[1]).hasSize(1000);
  }
}
