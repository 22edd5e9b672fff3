package matcha.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.support.Json;
import matcha.testing.Command;
import matcha.testing.HandMadeModel;
import matcha.text.Language;
import matcha.text.Pos;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateTest {
  @TempDir Path folder;
  private Path corpus;
  private Path model;
  private Path page;

  @BeforeEach
  void write() throws IOException {
    List<String> texts =
        new ArrayList<>(List.of("the river shore <b>", "a red lamp", "one sofa", "leather boots"));
    IntStream.range(0, 20).forEach(i -> texts.add("couch number " + i));
    corpus =
        Files.write(
            folder.resolve("docs.jsonl"),
            IntStream.range(0, texts.size())
                .mapToObj(
                    i ->
                        Json.line(
                            Map.of("id", "d" + i, "text", texts.get(i).replace("<b>", "x < y"))))
                .toList());
    model = HandMadeModel.shop().write(folder.resolve("new.matcha"));
    page = folder.resolve("report.html");
  }

  private Command diagnose(String queries, Object... more) throws IOException {
    return Command.run(
        Stream.concat(
                Stream.of(
                    "diagnose",
                    model,
                    "-o",
                    page,
                    "--json",
                    "--max-siblings",
                    1,
                    "--corpus",
                    corpus,
                    "--queries",
                    Files.writeString(folder.resolve("queries"), queries)),
                Stream.of(more))
            .toArray());
  }

  @Test
  void aFloodFailsTheGateAndARuleMendsIt() throws IOException {
    String queries = "red lamp\t9\nsofa\t5\nriver bank\t2\n";
    Command run = diagnose(queries);
    assertThat(run.status()).isEqualTo(3);
    JsonNode found = Json.MAPPER.readTree(run.out());
    assertThat(found.get("summary").asText()).contains("FAIL", "Queries that flood: 0.5");
    assertThat(found.get("flooded").findValuesAsText("query")).containsExactly("sofa");
    assertThat(found.at("/flooded/0/hits").asInt()).isEqualTo(21);
    assertThat(found.at("/flooded/0/added").findValuesAsText("by")).containsOnly("couch");
    assertThat(found.at("/rescued/0/added/0").toString()).contains("d0", "\"by\":\"shore\"");
    assertThat(Files.readString(page)).contains("by <strong>shore</strong>", "x &lt; y");
    assertThat(diagnose(queries, "--max-flooded", 0.5).json().get("verdict").asText())
        .isEqualTo("pass");
    assertThat(
            diagnose(
                    queries,
                    "--rules",
                    Files.writeString(folder.resolve("rules"), "@block sofa => couch"))
                .json()
                .get("flooded"))
        .isEmpty();
  }

  @Test
  void changesAreListedTheMostFrequentFirst() throws IOException {
    Path old =
        new HandMadeModel(Language.ENGLISH)
            .substitute("lamp", "boots", 0.9)
            .write(folder.resolve("old.matcha"));
    JsonNode changed =
        diagnose("river bank\nlamp\nlamp\nboots", "--against", old).json().get("changed");
    assertThat(changed.findValuesAsText("query")).containsExactly("lamp", "river bank");
    assertThat(changed.at("/0/lost/0/id").asText()).isEqualTo("d3");
    assertThat(changed.at("/1/added/0/id").asText()).isEqualTo("d0");
    assertThat(diagnose("river bank\nboots", "--against", old, "--max-changed", 0.4).status())
        .isEqualTo(3);
  }

  @Test
  void aCorpusAloneGetsQueriesMadeForIt() throws IOException {
    JsonNode found =
        Command.run(
                "diagnose",
                model,
                "-o",
                page,
                "--json",
                "--corpus",
                corpus,
                "--max-flooded",
                1,
                "--max-siblings",
                1)
            .json();
    assertThat(found.at("/queries/0/source").asText()).isEqualTo("made from the corpus");
    assertThat(found.at("/queries/0/run").asInt()).isGreaterThan(2);
    assertThat(Command.run("diagnose", model, "-o", page, "--queries", corpus).failed())
        .contains("--corpus");
  }

  @Test
  void aPassThatCheckedLittleIsInconclusive() throws IOException {
    Path brands =
        new HandMadeModel(Language.ENGLISH)
            .substitute("drill", "zorbex", 0.9)
            .substitute("saw", "quillan", 0.9)
            .substitute("sofa", "couch", 0.9)
            .write(folder.resolve("brands"));
    assertThat(Command.run("diagnose", brands, "-o", page).succeeded())
        .startsWith("INCONCLUSIVE")
        .contains("33%");
  }

  @Test
  void onlyRealRisksAreListed() throws IOException {
    Path risky =
        new HandMadeModel(Language.ENGLISH)
            .substitute("trade", "trading", 0.9)
            .substitute("sofa", "chair", 0.9)
            .write(folder.resolve("risky"));
    JsonNode found =
        Json.MAPPER.readTree(Command.run("diagnose", risky, "-o", page, "--json").out());
    assertThat(found.get("risks").findValuesAsText("rule")).containsExactly("@block sofa => chair");
    assertThat(Files.readString(page)).contains("add its line to your rules file");
  }

  @Test
  void aPluralThatIsAWordShowsTheSensesOfBoth() throws IOException {
    Path glass =
        new HandMadeModel(Language.ENGLISH).word("glass", Pos.NOUN).write(folder.resolve("glass"));
    JsonNode meanings =
        Command.run("diagnose", glass, "-o", page, "--json", "--word", "glasses")
            .json()
            .get("meanings");
    assertThat(meanings.findValuesAsText("word")).contains("glass", "glasses");
    assertThat(meanings.toString()).contains("defective vision", "brittle");
  }
}
