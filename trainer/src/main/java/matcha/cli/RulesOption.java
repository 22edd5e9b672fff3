package matcha.cli;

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
    if (file == null) {
      return new Expander(model);
    }
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + ": there is no such file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new Expander(model, Rules.read(in, file.toString()));
    }
  }
}
