package matcha.real;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import matcha.testing.Command;
import matcha.testing.Corpora;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the commands of docs/deployment.md on a new Solr that has a collection with its default
 * schema.
 */
class DeploymentPageIT {
  @ParameterizedTest
  @ValueSource(ints = {9, 10})
  void thePageWorksAsWritten(int version, @TempDir Path folder) throws Exception {
    try (SolrNode node = new SolrNode(version, folder.resolve("home"))) {
      node.with("SOLR_LOG_LEVEL", "INFO")
          .start()
          .solr("create", "-c", "shop", "--solr-url", "http://127.0.0.1:" + node.port);
      List<String> glosses = Corpora.glosses().subList(0, 2500);
      node.call(
          "shop/update?commit=true",
          IntStream.range(0, glosses.size())
              .mapToObj(i -> Map.of("id", "" + i, "title", "item", "body", glosses.get(i)))
              .toList());
      assertThat(
              Distribution.run(
                      Map.of(),
                      "train",
                      node.url() + "shop",
                      "--fields",
                      "body,_text_",
                      "-o",
                      folder.resolve("m"))
                  .failed())
          .contains("'_text_' is missing or not stored");
      List<String> blocks =
          Pattern.compile("(?s)```sh\n(.*?)```")
              .matcher(Files.readString(Path.of("../docs/deployment.md")))
              .results()
              .map(block -> block.group(1))
              .toList();
      StringBuilder printed = new StringBuilder();
      for (String block : blocks) {
        String commands =
            block
                .replace("localhost:8983", "127.0.0.1:" + node.port)
                .replace("/var/solr/data", node.home.toString())
                .replace("/var/solr/logs", node.home + "/logs");
        printed.append(
            Command.spawn(
                    Map.of("PATH", Distribution.script().getParent() + ":" + System.getenv("PATH")),
                    "sh",
                    "-ec",
                    "cd '" + folder + "'\n" + commands)
                .succeeded());
        if (printed.indexOf("restart this Solr node") >= 0 && printed.indexOf("(restarted)") < 0) {
          node.close();
          node.start().await("shop/select?q=*:*");
          printed.append("(restarted)");
          for (String gloss : glosses.subList(0, 100)) {
            node.search("shop", gloss.split("[,:]", 2)[0], "defType", "edismax", "qf", "body");
          }
        }
      }
      assertThat(printed.toString())
          .contains(
              "2,500 documents",
              "\"substitutes\"",
              "\"matchaStatus\"",
              "PASS: new.matcha",
              "Kept the one before",
              "Rolled back",
              "\"rules\":1")
          .doesNotContain("\"error\"");
      assertThat(node.home.resolve("matcha/site.matcha"))
          .hasSameBinaryContentAs(folder.resolve("site.matcha"));
      assertThat(node.home.resolve("matcha/site.matcha.previous"))
          .hasSameBinaryContentAs(folder.resolve("new.matcha"));
    }
  }
}
