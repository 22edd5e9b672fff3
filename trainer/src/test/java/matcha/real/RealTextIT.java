package matcha.real;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assumptions.assumeThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import matcha.testing.Command;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Trains on real text, where the shared data lies beside the checkout, and holds the figures. The
 * tolerances are some three times what training on several threads moves them.
 */
class RealTextIT {
  private static final Path DATA = Path.of("../../shared/data");

  @TempDir Path folder;

  @BeforeAll
  static void needTheData() {
    assumeThat(DATA).exists();
  }

  /** CoreNLP's sample is cut, to save a minute. */
  private Path train(String input) throws Exception {
    Path model = folder.resolve("model");
    Distribution.run(Map.of(), "train", DATA.resolve(input), "-o", model, "--teacher-words", 30_000)
        .succeeded();
    return model;
  }

  private JsonNode retrieval(String name, String... more) throws Exception {
    Path model = train("en/ir/" + name + "/corpus.jsonl.xz");
    return Command.run(
            Stream.concat(
                    Stream.of(
                        "evaluate",
                        "retrieval",
                        DATA.resolve("en/ir/" + name),
                        "--model",
                        model,
                        "--methods",
                        "matcha",
                        "--json"),
                    Stream.of(more))
                .toArray())
        .json()
        .at("/rows/1");
  }

  @Test
  void cranfieldIsRankedBetter() throws Exception {
    assertThat(retrieval("cranfield").get("ndcg@10").asDouble()).isCloseTo(0.412, within(0.025));
  }

  @Test
  void theShopsEmptyPagesAreFilled() throws Exception {
    JsonNode figures = retrieval("shop", "--split", "dev", "--mm", "100%");
    assertThat(figures.get("ndcg@10").asDouble()).isCloseTo(0.65, within(0.05));
    assertThat(figures.get("empty").asDouble()).isCloseTo(0.06, within(0.04));
    assertThat(figures.get("added-precision").asDouble()).isCloseTo(0.46, within(0.15));
  }

  @Test
  void contextChoosesEnglishSenses() throws Exception {
    JsonNode rows =
        Command.run(
                "evaluate",
                "senses",
                train("en/wikipedia/part-00.txt.xz"),
                "../docs/senses/en-dev.tsv",
                "--json")
            .json()
            .get("rows");
    Map<String, JsonNode> byMethod = Maps.uniqueIndex(rows, row -> row.get("method").asText());
    assertThat(byMethod.get("matcha").get("right").asDouble()).isCloseTo(0.33, within(0.1));
    assertThat(byMethod.get("matcha").get("wrong").asDouble())
        .isLessThan(0.1)
        .isLessThan(byMethod.get("matcha-no-context").get("wrong").asDouble());
  }

  @Test
  void kyotoAndABottleChooseDifferentTeasWithoutAThesaurus() throws Exception {
    Path model = train("ja/corpus");
    assertThat(chance(model, "京都 お茶", "抹茶"))
        .isGreaterThan(Math.max(0.35, chance(model, "京都 お茶", "麦茶")));
    assertThat(chance(model, "ペットボトル お茶", "麦茶"))
        .isGreaterThan(Math.max(0.5, chance(model, "ペットボトル お茶", "抹茶")));
  }

  private static double chance(Path model, String query, String tea) throws IOException {
    return Streams.stream(
            Command.run("suggest", model, query, "--why", tea, "--json").json().get("why"))
        .filter(entry -> entry.get("typed").asText().equals("お茶"))
        .mapToDouble(entry -> entry.at("/candidates/0/chance").asDouble())
        .sum();
  }
}
