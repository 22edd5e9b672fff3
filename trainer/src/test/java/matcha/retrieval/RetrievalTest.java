package matcha.retrieval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import matcha.support.Report;
import matcha.testing.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetrievalTest {
  @TempDir Path folder;

  @Test
  void metricsMatchValuesWorkedByHand() {
    Metrics metrics = Metrics.of(List.of("x", "b", "a"), Map.of("a", 2, "b", 1, "c", 1, "x", 0));
    double log3 = Math.log(3) / Math.log(2);
    assertThat(metrics.ndcg10())
        .isCloseTo((1 / log3 + 2 / 2.0) / (2 + 1 / log3 + 1 / 2.0), within(1e-12));
    assertThat(metrics.recall100()).isEqualTo(2 / 3.0);
    assertThat(metrics.averagePrecision()).isCloseTo((1 / 2.0 + 2 / 3.0) / 3, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "query-id\tcorpus-id\tscore\nq\td\t2\n",
        "\uFEFFq\td\t2.0\r\n\r\n",
        "q 0 d 2",
        "q 4.5 d 2",
        "q\titeration\td\t2",
        "Our judgments\nscore;note;doc_id;qid\n２;x;d;q",
        "\"q\",\"d\",2"
      })
  void judgmentsAreReadInAnyUsualForm(String text) throws IOException {
    assertThat(TestCollection.judgments(Files.writeString(folder.resolve("j"), text)))
        .isEqualTo(Map.of("q", Map.of("d", 2)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"n/a", "NaN", "", "1,5"})
  void aBadFirstScoreIsNotTakenForAHeader(String score) {
    assertThatThrownBy(
            () ->
                TestCollection.judgments(
                    Files.writeString(folder.resolve("j"), "q\td\t" + score + "\nq\te\t1")))
        .hasMessageContaining("line 1");
  }

  @Test
  void everyMethodRunsAndWritesARunFile() throws IOException {
    Files.writeString(
        folder.resolve("corpus.jsonl"),
        "{\"_id\":\"a\",\"title\":\"\",\"text\":\"green couch\"}\n{\"_id\":\"b\",\"text\":\"lamp\"}\n");
    Files.writeString(
        folder.resolve("queries.jsonl"),
        "{\"_id\":\"1\",\"text\":\"sofa?\"}\n{\"_id\":\"2\",\"text\":\"NOT -lamp\"}\n{\"_id\":\"3\",\"text\":\"(?)\"}");
    Files.writeString(
        Files.createDirectory(folder.resolve("qrels")).resolve("test.tsv"),
        "1\ta\t1\n2\tb\t1\n3\tb\t1\n");
    JsonNode rows = Command.retrieval(folder, "--runs", folder.resolve("runs"));
    assertThat(rows.findValuesAsText("method")).isEqualTo(Methods.ALL);
    assertThat(rows.findValues("ndcg@10").stream().map(value -> Math.round(3 * value.asDouble())))
        .containsExactly(1L, 2L, 2L, 1L, 1L, 3L, 1L, 2L, 2L, 2L, 2L, 2L, 2L);
    assertThat(Files.readAllLines(folder.resolve("runs/matcha.run")))
        .hasSize(2)
        .first()
        .asString()
        .matches("1 Q0 a 1 [\\d.]+ matcha");
  }

  @Test
  void matchingIsCountedBesidePlainSearch() {
    Map<String, Integer> grades = Map.of("a", 1, "b", 2, "c", 0, "z", 1);
    Set<String> flood = IntStream.range(0, 14).mapToObj(i -> "x" + i).collect(Collectors.toSet());
    List<Matching> plain =
        List.of(
            Matching.of(Set.of("a"), Set.of("a"), grades, false),
            Matching.of(Set.of(), Set.of(), grades, false),
            Matching.of(Set.of("x0"), Set.of("x0"), grades, false));
    List<Matching> own =
        List.of(
            Matching.of(Set.of("a", "b", "c"), Set.of("a"), grades, true),
            Matching.of(Set.of(), Set.of(), grades, false),
            Matching.of(flood, Set.of("x0"), grades, false));
    assertThat(Report.row(Matching.cells(own, plain).toArray()))
        .isEqualTo(
            Report.row(
                "empty",
                1 / 3.0,
                "recall",
                2 / 9.0,
                "precision",
                2 / 17.0,
                "added-precision",
                1 / 15.0,
                "flooded",
                0.5,
                "partial-first",
                1 / 3.0));
  }

  @Test
  void theSpellcheckerRetriesAnEmptySearch() throws IOException {
    Files.writeString(folder.resolve("corpus.jsonl"), "{\"_id\":\"a\",\"text\":\"green cushion\"}");
    Files.writeString(
        folder.resolve("queries.jsonl"), "{\"_id\":\"1\",\"text\":\"green cushoin\"}");
    Files.writeString(
        Files.createDirectory(folder.resolve("qrels")).resolve("test.tsv"), "1\ta\t1\n");
    JsonNode rows = Command.retrieval(folder, "--mm", "100%", "--methods", "spellcheck");
    assertThat(rows.findValues("empty")).extracting(JsonNode::asDouble).containsExactly(1.0, 0.0);
  }
}
