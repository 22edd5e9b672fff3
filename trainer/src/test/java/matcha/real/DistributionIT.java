package matcha.real;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The unpacked archive, as separate processes. */
class DistributionIT {
  @TempDir Path folder;

  private Path corpus() throws IOException {
    return Files.write(folder.resolve("my text.txt"), Corpora.glosses().subList(0, 3000));
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void aSeedGivesTheSameBytesInAnyProcessAndLocale(int jdk) throws Exception {
    String home = jdk == 17 ? System.getProperty("java.home") : SolrNode.variable("JDK25");
    for (String locale : List.of("en", "tr")) {
      Map<String, String> environment =
          Map.of("JAVA_HOME", home, "LC_ALL", "C", "MATCHA_OPTS", "-Duser.language=" + locale);
      Distribution.run(
              environment,
              "train",
              corpus(),
              "-o",
              folder.resolve(locale),
              "--threads",
              1,
              "--seed",
              7,
              "--teacher-words",
              5000,
              "--epochs",
              5)
          .succeeded();
      assertThat(
              Distribution.run(environment, "suggest", folder.resolve(locale), "CAR ＴＩＮ")
                  .succeeded())
          .contains("automobile", "ＴＩＮ");
    }
    assertThat(Files.mismatch(folder.resolve("en"), folder.resolve("tr"))).isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({
    "'export MATCHA_OPTS=-Xmx40m;',MATCHA_OPTS=-Xmx",
    "'trap \"\" XFSZ; ulimit -f 1000;',Make room",
    "'(until ls \"$TMPDIR\"/*/texts; do sleep 0.1; done; kill $$) >/dev/null 2>&1 &',interrupted"
  })
  void aFailureLeavesTheOldModelAndNoLitter(String trouble, String message) throws Exception {
    Path model = HandMadeModel.japanese().write(folder.resolve("out/m.matcha"));
    byte[] old = Files.readAllBytes(model);
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Command run =
        Command.spawn(
            Map.of("TMPDIR", temporary.toString()),
            "sh",
            "-c",
            trouble + " exec \"$0\" train \"$1\" -o \"$2\" --teacher-words 3000",
            Distribution.script(),
            corpus(),
            model);
    assertThat(run.failed()).contains(message);
    assertThat(model).hasBinaryContent(old);
    assertThat(model.getParent().toFile().list()).hasSize(1);
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void inputPastTheLimitsIsRefusedInASmallHeap() throws Exception {
    for (String endless :
        List.of(
            "yes | tr -d '\\n'",
            "printf '{\"a\":'; yes '[' ",
            "printf '{\"text\":\"'; yes | tr -d '\\n'",
            "printf '{\"text\":['; yes '\"a\",'")) {
      Command run =
          Command.spawn(
              Map.of("MATCHA_OPTS", "-Xmx400m"),
              "sh",
              "-c",
              "(" + endless + ") 2>/dev/null | \"$0\" train - -o \"$1\"",
              Distribution.script(),
              folder.resolve("m"));
      assertThat(run.failed())
          .as(endless)
          .contains("standard input, line ")
          .containsPattern("limit|maximum");
    }
  }

  @Test
  void theArchiveHoldsWhatUsersNeedAndThePluginOnlyItself() throws Exception {
    Path root = Distribution.script().getParent().getParent();
    Stream.of(
            "bin/matcha.cmd",
            "completion/matcha.bash",
            "solr-conf/ja/conf/schema.xml",
            "licenses/wordnet-3.0.txt",
            "NOTICE.md")
        .forEach(file -> assertThat(root.resolve(file)).isNotEmptyFile());
    try (ZipFile plugin = new ZipFile(root.resolve("plugin/matcha-plugin.jar").toFile())) {
      assertThat(plugin.stream().map(ZipEntry::getName))
          .allMatch(name -> name.matches("(matcha|META-INF)/.*"))
          .contains("META-INF/LICENSE", "META-INF/NOTICE.md");
    }
    assertThat(Files.readString(root.resolve("licenses/THIRD-PARTY.txt")))
        .containsPattern("BSD.*net.sf.extjwnl:extjwnl:")
        .contains("stanford-corenlp");
    assertThat(root.resolve("lib").toFile().list())
        .noneMatch(name -> name.matches("(mallet|trove|jmh|matcha-research).*"));
  }
}
