package matcha.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import matcha.testing.Command;
import matcha.testing.Corpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselinesTest {
  @Test
  void similarityHasARowForEachBaseline(@TempDir Path folder) throws IOException {
    Path corpus = Files.write(folder.resolve("ja.txt"), Corpora.japanese(3000));
    Path ratings = Files.writeString(folder.resolve("r.tab"), "お茶\t抹茶\t9\nお茶\t電車\t2\nお茶\t未知語\t1\n");
    JsonNode rows =
        Command.run(
                "evaluate",
                "similarity",
                Corpora.japaneseModel(),
                ratings,
                "--threads",
                1,
                "--baselines",
                corpus,
                "--json")
            .json()
            .get("rows");
    assertThat(rows.findValuesAsText("method"))
        .containsExactly("CBOW", "SGNS", "POS", "MSSG", "TOPIC", "skipgram", "matcha");
    assertThat(rows.findValues("spearman")).allMatch(value -> value.asDouble() == 1);
  }
}
