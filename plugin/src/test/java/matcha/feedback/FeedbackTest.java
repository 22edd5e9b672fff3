package matcha.feedback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import matcha.model.Entries;
import org.junit.jupiter.api.Test;

class FeedbackTest {
  private final Random random = new Random(2);

  @Test
  void windowsFindWhatAPlainSumFinds() {
    for (int round = 0; round < 50; round++) {
      int range = 1 + random.nextInt(30_000);
      List<Entries> lists = new ArrayList<>();
      float[] weights = new float[1 + random.nextInt(5)];
      float[] sums = new float[range];
      for (int i = 0; i < weights.length; i++) {
        weights[i] = 1 + random.nextFloat();
        int[] numbers = random.ints(random.nextInt(2000), 0, range).sorted().distinct().toArray();
        float[] strengths = new float[numbers.length];
        for (int at = 0; at < numbers.length; at++) {
          strengths[at] = (1 + random.nextInt(9)) / 10f;
          sums[numbers[at]] += weights[i] * strengths[at];
        }
        lists.add(new Entries(numbers, strengths));
      }
      assertThat(IntStream.of(Pool.best(lists, weights, 40)).mapToObj(number -> sums[number]))
          .containsExactlyElementsOf(
              IntStream.range(0, range)
                  .mapToObj(number -> sums[number])
                  .filter(sum -> sum > 0)
                  .sorted(Comparator.reverseOrder())
                  .limit(40)
                  .toList());
    }
  }

  @Test
  void theRidgeRecoversWeightsWithinItsBounds() {
    float[] truth = {0.7f, 0, -1, 3};
    float[] target = new float[200];
    Arrays.fill(target, 5);
    List<Ridge.Column> free = new ArrayList<>();
    List<Ridge.Column> bounded = new ArrayList<>();
    for (float weight : truth) {
      float[] values = new float[target.length];
      for (int row = 0; row < target.length; row++) {
        values[row] = random.nextFloat();
        target[row] += weight * values[row];
      }
      free.add(new Ridge.Column(values, 0, 1e-4f, -9, 9));
      bounded.add(new Ridge.Column(values, 1, weight == 0 ? 1e6f : 1e-4f, 0, 2));
    }
    assertThat(Ridge.fit(free, target)).containsExactly(truth, within(1e-3f));
    assertThat(Arrays.copyOfRange(Ridge.fit(bounded, target), 1, 4))
        .containsExactly(new float[] {1, 0, 2}, within(1e-3f));
  }
}
