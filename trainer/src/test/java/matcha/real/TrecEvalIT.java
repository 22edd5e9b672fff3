package matcha.real;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import matcha.support.Json;
import matcha.testing.Command;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our figures must be those that trec_eval gives for our run files. */
class TrecEvalIT {
  @Test
  void theyAgreeWithTiesEmptyResultsAndQueriesThatHaveNothingRelevant(@TempDir Path folder)
      throws Exception {
    Random random = new Random(1);
    List<String> words =
        List.of("sofa", "couch", "settee", "lamp", "river", "bank", "shore", "absent");
    Files.write(
        folder.resolve("corpus.jsonl"),
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    Json.line(
                        Map.of(
                            "_id",
                            "" + i,
                            "text",
                            words.get(random.nextInt(7)) + " " + words.get(random.nextInt(7)))))
            .toList());
    Files.write(
        folder.resolve("queries.jsonl"),
        IntStream.range(0, 24)
            .mapToObj(i -> Json.line(Map.of("_id", "" + i, "text", words.get(i % 8))))
            .toList());
    Path judgments =
        Files.write(
            Files.createDirectory(folder.resolve("qrels")).resolve("test.tsv"),
            IntStream.range(0, 24 * 100)
                .mapToObj(i -> i / 100 + " Q7 " + i % 100 + " " + (i < 100 ? 0 : random.nextInt(3)))
                .toList());
    JsonNode rows =
        Command.retrieval(folder, "--methods", "matcha", "--runs", folder.resolve("runs"));
    assertThat(rows).hasSize(2);
    for (JsonNode row : rows) {
      Path run = folder.resolve("runs/" + row.get("method").asText() + ".run");
      assertThat(Files.readAllLines(run)).noneMatch(line -> line.matches("(\\d+) Q0 \\1 .*"));
      for (Map.Entry<String, String> measure :
          Map.of("ndcg@10", "ndcg_cut.10", "recall@100", "recall.100", "map", "map").entrySet()) {
        String printed =
            Command.spawn(
                    Map.of(),
                    SolrNode.variable("TREC_EVAL"),
                    "-c",
                    "-m",
                    measure.getValue(),
                    judgments,
                    run)
                .succeeded()
                .strip();
        assertThat(row.get(measure.getKey()).asDouble())
            .isPositive()
            .isCloseTo(
                Double.parseDouble(StringUtils.substringAfterLast(printed, "\t")), within(1.1e-4));
      }
    }
  }
}
