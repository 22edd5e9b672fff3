package matcha.clicks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.corpus.ClickLog;
import matcha.support.InputException;
import matcha.support.Json;
import matcha.testing.Command;
import matcha.testing.Corpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClicksTest {
  @TempDir Path folder;

  private List<String> rows(String name, String text) throws IOException {
    List<String> rows = new ArrayList<>();
    ClickLog.read(
        Files.writeString(folder.resolve(name), text),
        (query, id, count, place) -> rows.add(query + "|" + id + "|" + count));
    return rows;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "query\tid\tcount\nred sofa\t7\t3\n",
        "\uFEFFClicks\r\n\r\nCount;ID;Query\r\n3;7;red sofa\r\n0;8;lamp\r\n",
        "{\"query\":\"red sofa\",\"_id\":7,\"count\":3.0}\n{\"query\":\"\",\"id\":1}"
      })
  void aLogIsReadInAnyUsualForm(String text) throws IOException {
    assertThat(rows("log", text)).containsExactly("red sofa|7|3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "query,id,count\nsofa,7,many",
        "query,doc\nsofa,7",
        "sofa\t7",
        "{\"q\":\"sofa\",\"id\":7}"
      })
  void aWrongLogNamesItsPlace(String text) {
    assertThatThrownBy(() -> rows("log", text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("log, line ");
  }

  @Test
  void clicksTeachWhatPeopleTypeAndKeepTheirSecrets() throws IOException {
    List<String> texts = Corpora.japanese(3000);
    Path corpus =
        Files.write(
            folder.resolve("docs.jsonl"),
            IntStream.range(0, texts.size())
                .mapToObj(i -> Json.line(Map.of("id", i, "text", texts.get(i))))
                .toList());
    int[] trains =
        IntStream.range(0, texts.size())
            .filter(i -> texts.get(i).contains("電車"))
            .limit(30)
            .toArray();
    Stream<String> clicks =
        Stream.concat(
            Stream.of(
                "query,id,count",
                "zorblat," + trains[0] + ",2",
                "kim@corp.example," + trains[0] + ",9",
                "choochoo,gone,1"),
            IntStream.of(trains).mapToObj(id -> "choochoo," + id + ",1"));
    Path model = folder.resolve("m");
    Command run =
        Command.run(
            "train",
            corpus,
            "-o",
            model,
            "--epochs",
            5,
            "--clicks",
            Files.write(folder.resolve("clicks.csv"), clicks.toList()));
    run.succeeded();
    assertThat(run.err()).contains("Clicks with an unknown id: 1", "line 4: 'gone'");
    JsonNode best =
        Command.run("suggest", model, "choochoo", "--why", "choochoo", "--json")
            .json()
            .at("/why/0/candidates/0");
    assertThat(List.of(best.get("word").asText(), best.get("reason").asText()))
        .containsExactly("電車", "clicks");
    assertThat(new String(Files.readAllBytes(model), StandardCharsets.ISO_8859_1))
        .contains("choochoo")
        .doesNotContain("zorblat", "corp.example");
    for (String export : List.of("vectors.txt", "synonyms.txt")) {
      Command.run("export", model, "-o", folder.resolve(export)).succeeded();
      assertThat(Files.readString(folder.resolve(export))).doesNotContain("choochoo");
    }
  }
}
