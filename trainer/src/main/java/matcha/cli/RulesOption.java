package matcha.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import matcha.expand.Expander;
import matcha.expand.Rules;
import matcha.model.Model;
import matcha.support.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option for a rules file. */
final class RulesOption {
  @Option(
      names = "--rules",
      paramLabel = "FILE",
      description = "Apply a rules file or a synonyms.txt.")
  @Nullable Path file;

  Expander expander(Model model) throws IOException {
    return new Expander(model, file == null ? Rules.NONE : read(file));
  }

  /** The file's text, after a check; or nothing. */
  String text() throws IOException {
    if (file == null) {
      return "";
    }
    read(file);
    return new String(Files.readAllBytes(file), UTF_8);
  }

  static Rules read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + ": there is no such file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Rules.read(in, file.toString());
    }
  }
}
