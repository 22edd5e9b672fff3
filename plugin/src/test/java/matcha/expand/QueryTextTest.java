package matcha.expand;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class QueryTextTest {
  /** Brackets change nothing, but send a query down the path of the full syntax. */
  @Test
  void plainWordsAreReadAsTheFullSyntaxReadsThem() {
    List<String> pieces =
        List.of("red", "茶", "7", "é", " ", " ", " ", "OR", "NOT", "not", "　", "-", "*", "a:", "^2");
    Random random = new Random(2);
    for (int round = 0; round < 5000; round++) {
      String query =
          random
              .ints(random.nextInt(7), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      assertThat(QueryText.parse(query)).as(query).isEqualTo(QueryText.parse("(" + query + ")"));
    }
  }
}
