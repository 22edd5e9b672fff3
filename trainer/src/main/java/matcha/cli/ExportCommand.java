package matcha.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import matcha.deploy.SynonymExport;
import matcha.model.Model;
import matcha.support.Scratch;
import matcha.support.TextFile;
import matcha.support.Workers;
import matcha.vectors.VectorFiles;
import matcha.vectors.WordVectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write a model's vectors, or its substitutes as a weighted synonyms.txt.",
    footer =
        "%nExamples:%n  matcha export site.matcha -o vectors.bin%n  matcha export site.matcha -o synonyms.txt")
final class ExportCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    BINARY,
    SYNONYMS
  }

  @Parameters(paramLabel = "MODEL", description = "The model file.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The file to write.")
  private Path output;

  @Option(
      names = "--format",
      paramLabel = "text|binary|synonyms",
      description =
          "Default: synonyms if the name holds 'synonym', binary for .bin, else word2vec text.")
  private @Nullable Format format;

  @Mixin private final Force force = new Force();

  @Override
  public Integer call() throws IOException {
    force.check(
        output,
        "an export of Matcha's",
        old -> SynonymExport.EARLIER.isOwn(old) || VectorFiles.isExport(old),
        file);
    String name = TextFile.plainName(output);
    Format chosen =
        format != null
            ? format
            : name.contains("synonym")
                ? Format.SYNONYMS
                : name.endsWith(".bin") ? Format.BINARY : Format.TEXT;
    try (Model model = Model.open(file);
        Scratch part = Scratch.beside(output, file)) {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(part.path()))) {
        if (chosen == Format.SYNONYMS) {
          SynonymExport.write(model, out, Workers.allCores());
        } else {
          VectorFiles.write(WordVectors.of(model.view()), chosen == Format.BINARY, out)
              .forEach(System.err::println);
        }
      }
      part.replace(output);
    }
    System.out.println("Wrote " + output);
    return 0;
  }
}
