package matcha.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import org.apache.lucene.util.VectorUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubstitutionTest {
  @Test
  void gapMatchesExamplesWorkedByHand() {
    Map<String, Integer> gold = Map.of("a", 3, "b", 2, "c", 1);
    // The ideal sum is 3/1 + 5/2 + 6/3 = 7.5.
    assertThat(Gap.of(List.of("a", "b", "c", "x"), gold)).isEqualTo(1);
    assertThat(Gap.of(List.of("c", "x", "a", "b"), gold))
        .isCloseTo((1 + 4 / 3.0 + 6 / 4.0) / 7.5, within(1e-12));
    assertThat(Gap.of(List.of("x", "b"), gold)).isCloseTo(1 / 7.5, within(1e-12));
  }

  @Test
  void poolingRangesOverAllOrCommonContexts() {
    List<float[]> first = List.of(new float[] {1, 0}, new float[] {0, 1});
    List<float[]> second = List.of(new float[] {0.5f, 0.75f}, new float[] {0, 0.25f});
    assertThat(
            PaperMeasures.pool(
                PaperMeasures.Pooling.MAX, false, first, second, VectorUtil::dotProduct))
        .isEqualTo(0.75);
    assertThat(
            PaperMeasures.pool(
                PaperMeasures.Pooling.MAX, true, first, second, VectorUtil::dotProduct))
        .isEqualTo(0.5);
    assertThat(
            PaperMeasures.pool(
                PaperMeasures.Pooling.MIN, true, first, second, VectorUtil::dotProduct))
        .isEqualTo(0.25);
    assertThat(
            PaperMeasures.pool(
                PaperMeasures.Pooling.AVG, false, first, second, VectorUtil::dotProduct))
        .isEqualTo(0.375);
  }

  @Test
  void contextBeatsWordVectorsAndUnknownWordsRankLast(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("x_test.preprocessed"),
        "bank.n.v\t1\t1\triver bank\nbank.n\t2\t0\tbank loan\nbank.n\t3\t0\tbank\n");
    Files.writeString(
        folder.resolve("x.gold"),
        "bank.n.v 1 :: shore 3;water side 5;\nbank.n 2 :: lender 2;\nbank.n 3 :: money box 1;\n");
    Files.write(
        folder.resolve("x.candidates"),
        "bank.n::aardvark;lender;shore;water side;café\n".getBytes(StandardCharsets.ISO_8859_1));
    JsonNode report =
        Command.run(
                "evaluate",
                "substitution",
                HandMadeModel.shop().write(folder.resolve("m")),
                folder,
                "--json")
            .json();
    Map<String, JsonNode> rows = new HashMap<>();
    report.get("rows").forEach(row -> rows.put(row.get("method").asText(), row));
    assertThat(rows.get("words").get("gap").asDouble()).isEqualTo(75);
    assertThat(rows.get("S_maxc").get("gap").asDouble()).isEqualTo(100);
    assertThat(rows.get("matcha").get("gap").asDouble()).isEqualTo(100);
    assertThat(rows.get("matcha").get("p@1").asDouble()).isEqualTo(100);
    assertThat(report.at("/coverage/0/items").asInt()).isEqualTo(2);
  }

  @Test
  void similarityIsMeasuredAndBaselinesNeedACheckout(@TempDir Path folder) throws IOException {
    Path ratings =
        Files.writeString(
            folder.resolve("r.tab"),
            "Word 1\tWord 2\tHuman\r\nお茶\t抹茶\t9\r\nお茶\t電車\t2\r\nお茶\t未知語\t1\r\n");
    JsonNode rows =
        Command.run("evaluate", "similarity", Corpora.japaneseModel(), ratings, "--json")
            .json()
            .get("rows");
    assertThat(rows.findValuesAsText("method")).containsExactly("skipgram", "matcha");
    assertThat(rows.findValues("spearman")).allMatch(value -> value.asDouble() == 1);
    assertThat(
            Command.run(
                    "evaluate",
                    "similarity",
                    Corpora.japaneseModel(),
                    ratings,
                    "--baselines",
                    ratings)
                .failed())
        .contains("checkout");
    assertThat(Command.run("remake", "judge", "labels").failed()).contains("checkout");
  }
}
