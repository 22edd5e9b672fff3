package matcha.expand;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import matcha.model.IntLists;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.testing.HandMadeModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sums that skip hopeless keys, beside plain ones. */
class ListSumTest {
  private static final int LISTS = 300;
  private final Random random = new Random(5);

  /** Few keys make for large sums, many for shared slots, and coarse values for ties. */
  private int[] list(int keys) {
    return random
        .ints(random.nextInt(200), 0, keys)
        .distinct()
        .mapToObj(key -> ModelFormat.pack(key, 0, 8 * random.nextInt(32)))
        .sorted(Comparator.comparingInt(ModelFormat::value).reversed())
        .mapToInt(entry -> entry)
        .toArray();
  }

  @Test
  void noKeyThatMattersIsLostOrMiscounted(@TempDir Path folder) throws IOException {
    int[][] lists =
        IntStream.range(0, LISTS).mapToObj(i -> list(2 << (i * 18 / LISTS))).toArray(int[][]::new);
    try (Model model =
        Model.open(
            HandMadeModel.japanese().write(folder.resolve("m"), out -> out.passages(lists)))) {
      IntLists stored = model.view().passages();
      for (int first = 0; first + 8 < LISTS; first++) {
        int count = random.nextInt(8);
        ListSum sum = new ListSum(count);
        Map<Integer, Float> plain = new TreeMap<>();
        for (int i = first; i < first + count; i++) {
          float weight = random.nextInt(5) * 0.3f;
          sum.add(stored.get(i), weight);
          for (int entry : lists[i]) {
            plain.merge(ModelFormat.word(entry), weight * ModelFormat.value(entry), Float::sum);
          }
        }
        List<Weighted> ranked =
            plain.entrySet().stream()
                .map(key -> new Weighted(key.getKey(), key.getValue()))
                .sorted(Comparator.comparing(Weighted::weight).reversed())
                .toList();
        float least = random.nextInt(300);
        assertThat(sum.best(20))
            .isEqualTo(ranked.stream().filter(key -> key.weight() > 0).limit(20).toList());
        assertThat(Set.copyOf(sum.above(least)))
            .isEqualTo(
                ranked.stream().filter(key -> key.weight() > least).collect(Collectors.toSet()));
      }
    }
  }
}
