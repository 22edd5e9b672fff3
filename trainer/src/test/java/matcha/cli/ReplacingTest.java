package matcha.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import matcha.testing.Command;
import matcha.testing.Corpora;
import matcha.testing.HandMadeModel;
import matcha.vectors.Matrix;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command replaces only its own output, and keeps private files private. */
class ReplacingTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "export,vectors.txt",
    "export,vectors.bin",
    "export,synonyms.txt",
    "diagnose,report.html"
  })
  void onlyItsOwnOutputIsReplacedUnlessForced(String command, String name) throws IOException {
    Path model = Corpora.englishModel();
    Path output = folder.resolve(name);
    ByteArrayOutputStream foreign = new ByteArrayOutputStream();
    VectorFiles.write(
        new WordVectors(List.of("a", "b"), new Matrix(2, 50).randomize(1, 1)),
        name.endsWith("bin"),
        foreign);
    for (byte[] precious :
        List.of(
            "sofa, couch\n".getBytes(UTF_8),
            "{\"text\":\"a\"}".getBytes(UTF_8),
            "<!doctype html>".getBytes(UTF_8),
            Files.readAllBytes(model),
            foreign.toByteArray())) {
      Files.write(output, precious);
      assertThat(Command.run(command, model, "-o", output).failed()).contains(name, "--force");
      assertThat(output).hasBinaryContent(precious);
    }
    assertThat(Command.run(command, model, "-o", output, "--force").out()).contains("Wrote");
    assertThat(Command.run(command, model, "-o", output).out()).contains("Wrote");
    assertThat(Command.run(command, model, "-o", model, "--force").failed())
        .contains("an input too");
  }

  @Test
  void whatIsMadeFromAPrivateFileIsPrivate() throws IOException {
    Set<PosixFilePermission> mine = PosixFilePermissions.fromString("rw-------");
    Path model =
        Files.setPosixFilePermissions(HandMadeModel.shop().write(folder.resolve("m")), mine);
    Path shared = Files.createFile(folder.resolve("shared.txt"));
    for (Path output : List.of(folder.resolve("new.txt"), shared)) {
      Command.run("export", model, "-o", output).succeeded();
      assertThat(Files.getPosixFilePermissions(output)).isEqualTo(mine);
    }
  }
}
