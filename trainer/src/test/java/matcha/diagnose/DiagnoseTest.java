package matcha.diagnose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import matcha.support.Json;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import matcha.wordnet.JapaneseWordNet;
import matcha.wordnet.WordNet;
import org.apache.commons.math3.stat.inference.MannWhitneyUTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnoseTest {
  @TempDir Path folder;

  @Test
  void metricsMatchValuesWorkedByHand() {
    // The sigmoids are (3/4, 1/4) and (1/2, 3/4), and so the shares are (3/4, 1/4) and (2/5, 3/5).
    double x = Math.log(3);
    Metric.Point a = Metric.Point.of(new float[] {(float) x, (float) -x});
    Metric.Point b = Metric.Point.of(new float[] {0, (float) x});
    double[] expected = {
      -Math.sqrt(0.5),
      0.75 * Math.log(0.75 / 0.4) + 0.25 * Math.log(0.25 / 0.6),
      -0.4 * Math.log(0.4) - 0.6 * Math.log(0.6),
      x,
      x * (Math.sqrt(2) - 1),
      0,
      3 * x,
      x * Math.sqrt(5),
      2 * x
    };
    assertThat(Stream.of(Metric.values()).mapToDouble(metric -> metric.of(a, b)).toArray())
        .containsExactly(expected, within(1e-6));
  }

  @Test
  void theEffectMatchesAValueWorkedByHandAndALibrary() {
    // Of the six pairs, four are above and one ties.
    assertThat(Effect.of(new double[] {2, 4}, new double[] {1, 2, 3}).auc()).isEqualTo(4.5 / 6);
    double[] sample = new Random(1).doubles(200, 0.1, 1.1).sorted().toArray();
    double[] baseline = new Random(2).doubles(300).sorted().toArray();
    Effect effect = Effect.of(sample, baseline);
    assertThat(effect.p())
        .isCloseTo(new MannWhitneyUTest().mannWhitneyUTest(sample, baseline), within(1e-9));
    assertThat(effect.high() - effect.low()).isBetween(0.08, 0.12);
  }

  @Test
  void wordNetLookUpsEnd() throws IOException {
    assertThat(Tie.around(WordNet.english(), "sofa-".repeat(29) + "sofa")).isEmpty();
    assertThat(Tie.around(WordNet.english(), "sofa"))
        .containsEntry("couch", Tie.SYNONYM)
        .containsEntry("seat", Tie.BROADER)
        .containsEntry("chair", Tie.SIBLING)
        .doesNotContainKey("sofa");
  }

  @Test
  void aTrainedModelPassesAndItsShuffledVectorsFail() throws IOException {
    Path page = folder.resolve("report.html");
    Path model = Files.copy(Corpora.englishModel(), folder.resolve("<b>.matcha"));
    JsonNode figures =
        Command.run(
                "diagnose",
                model,
                "-o",
                page,
                "--json",
                "--word",
                "soft",
                "--beside",
                "cheese,drink",
                "--against",
                model)
            .json();
    assertThat(figures.at("/checks/0/value").asDouble()).isGreaterThan(0.7);
    assertThat(figures.get("changes")).isEmpty();
    assertThat(figures.get("rows")).hasSize(8 * 9);
    assertThat(Files.readString(page))
        .contains("PASS: &lt;b&gt;.matcha")
        .doesNotContain("<b>", "src=\"http");

    WordVectors vectors = VectorFiles.read(model);
    List<String> shuffled = new ArrayList<>(vectors.words());
    Collections.shuffle(shuffled, new Random(1));
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(folder.resolve("shuffled.bin")))) {
      VectorFiles.write(new WordVectors(shuffled, vectors.vectors()), true, out);
    }
    Command run = Command.run("diagnose", folder.resolve("shuffled.bin"), "-o", page, "--json");
    assertThat(run.status()).isEqualTo(3);
    assertThat(Json.MAPPER.readTree(run.out()).at("/checks/0/value").asDouble())
        .isCloseTo(0.5, within(0.03));
    assertThat(Files.readString(page)).contains("FAIL: do not deploy");
  }

  @Test
  void bothJapaneseLayoutsAreRead() throws IOException {
    Map<String, List<String>> expected = Map.of("07935152-n", List.of("緑茶"));
    assertThat(
            JapaneseWordNet.read(
                Files.writeString(folder.resolve("a"), "07935152-n\t緑茶\thand\r\n")))
        .isEqualTo(expected);
    assertThat(
            JapaneseWordNet.read(
                Files.writeString(
                    folder.resolve("b"),
                    "# Japanese Wordnet\n07935152-n\tjpn:lemma\t緑茶\n07935152-n\tjpn:def\t0\t茶の葉\n")))
        .isEqualTo(expected);
  }
}
