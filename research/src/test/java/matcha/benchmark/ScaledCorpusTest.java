package matcha.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScaledCorpusTest {
  @Test
  void eachCopyBringsWordsOfItsOwnAndKeepsTheRest() {
    String text =
        "The harbour, the vineyards, the cathedral and the mountains attract visitors throughout 1990.";
    List<String> copies =
        IntStream.range(1, 10).mapToObj(copy -> ScaledCorpus.respell(text, copy)).toList();
    assertThat(copies)
        .doesNotHaveDuplicates()
        .allMatch(copy -> copy.matches("The ha\\w*our, the vi.* and the .* 1990\\."));
    assertThat(copies.stream().flatMap(Pattern.compile("\\W+")::splitAsStream).distinct().count())
        .isBetween(30L, 60L);
  }
}
