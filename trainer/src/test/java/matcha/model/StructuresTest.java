package matcha.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.testing.HandMadeModel;
import matcha.train.ModelWriter;
import matcha.vectors.Matrix;
import matcha.vectors.PairOffsets;
import org.apache.lucene.util.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The model's fast lookups and products, beside plain ones. */
class StructuresTest {
  @TempDir Path folder;

  private final Random random = new Random(3);

  private Model modelWith(IOConsumer<ModelWriter> replaced) throws IOException {
    return Model.open(
        HandMadeModel.japanese().write(Files.createTempFile(folder, "", ""), replaced));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 24, 50, 256, 300})
  void aProbeGivesThePlainProduct(int dimensions) throws IOException {
    Matrix matrix = new Matrix(60, dimensions).randomize(1, dimensions);
    // The extremes, where a sum of four would overflow first: all alike, one alone, and none.
    for (int i = 0; i < dimensions; i++) {
      matrix.data[matrix.at(0) + i] = 1;
      matrix.data[matrix.at(1) + i] = -1;
      matrix.data[matrix.at(2) + i] = i == 0 ? 1 : 0;
    }
    matrix.clear(3);
    try (Model model = modelWith(out -> out.vectors(ModelFormat.Section.TOPIC, matrix))) {
      Vectors vectors = model.view().vectors(ModelFormat.Section.TOPIC);
      for (int a = 0; a < matrix.rows; a++) {
        Probe probe = new Probe(vectors.unit(a));
        for (int b = 0; b < matrix.rows; b++) {
          assertThat(vectors.dot(b, probe)).isCloseTo(vectors.cosine(a, b), within(0.02f));
        }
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
            .map(list -> IntStream.of(list).map(word -> ModelFormat.pack(word, 0, 1)).toArray())
            .toArray(int[][]::new);
    try (Model model = modelWith(out -> out.tables(ModelFormat.Section.LINKS, packed))) {
      IntLists tables = model.view().lists(ModelFormat.Section.LINKS);
      for (int table = 0; table < words.length; table++) {
        List<Integer> stored =
            IntStream.of(tables.get(table)).map(ModelFormat::word).boxed().toList();
        assertThat(stored).hasSize(words[table].length);
        for (int word :
            IntStream.concat(IntStream.of(words[table]), IntStream.range(0, 500)).toArray()) {
          int index = stored.indexOf(word);
          assertThat(tables.find(table, word))
              .isEqualTo(index < 0 ? -1 : tables.start(table) + index);
        }
      }
    }
  }

  @Test
  void eachPairKeepsItsOwnOffset() throws IOException {
    int[][] neighbours = {{1, 2, 3, 5, 8}, {}, {0, 4, 6}};
    Matrix offsets = new Matrix(8, 8);
    IntStream.range(0, 8).forEach(row -> offsets.data[offsets.at(row)] = row + 1);
    try (Model model = modelWith(out -> out.pairs(new PairOffsets(neighbours, offsets)))) {
      ModelView view = model.view();
      for (int word = 0, row = 0; word < neighbours.length; word++) {
        for (int neighbour : neighbours[word]) {
          int found = view.lists(ModelFormat.Section.PAIRS).find(word, neighbour);
          assertThat(view.vectors(ModelFormat.Section.OFFSETS).length(found)).isEqualTo(++row);
        }
      }
    }
  }

  @Test
  void candidatesCarryTheirCosinesAndRivalryIsMutual() throws IOException {
    try (Model model = Model.open(HandMadeModel.shop().write(folder.resolve("shop")))) {
      ModelView view = model.view();
      int sofa = view.lemma("sofa");
      Listed settee = view.candidates(sofa).get(1);
      assertThat(view.word(settee.candidate().word())).isEqualTo("settee");
      assertThat(settee.likeness().window()).isCloseTo(0.6f, within(0.01f));
      assertThat(settee.likeness().syntax()).isCloseTo(1, within(0.01f));
      assertThat(new Rivalry(view, view.lemma("chair")).isKnown(sofa)).isTrue();
      assertThat(new Rivalry(view, view.lemma("lamp")).isKnown(sofa)).isFalse();
    }
  }
}
