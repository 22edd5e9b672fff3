package matcha.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import matcha.support.InputException;
import matcha.train.Knowledge;
import matcha.wordnet.Thesauri;
import picocli.CommandLine.Option;

/** What a model may know from outside its corpus. */
final class KnowledgeOptions {
  @Option(
      names = "--thesaurus",
      paramLabel = "FILE",
      description =
          "A synonyms.txt, Sudachi's synonym dictionary or Japanese WordNet's table. Context chooses among its entries. May be repeated.")
  private List<Path> thesauri = new ArrayList<>();

  @Option(
      names = "--encoder",
      paramLabel = "DIR|none",
      description =
          "A folder with an ONNX sentence encoder and its tokenizer.json (default: one that ships, for English).")
  private String encoder = Knowledge.BUILT_IN;

  @Option(
      names = "--clicks",
      paramLabel = "FILE",
      description =
          "A click log: a table or JSON Lines with query, id and optionally count. May be repeated.")
  private List<Path> clicks = new ArrayList<>();

  Stream<Path> files() {
    return Stream.concat(thesauri.stream(), clicks.stream());
  }

  Knowledge read() throws IOException {
    for (Path log : clicks) {
      if (!Files.isRegularFile(log)) {
        throw new InputException(
            log + ": there is no such file; a click log is read twice, so it cannot be a pipe");
      }
    }
    return new Knowledge(Thesauri.read(thesauri), encoder, clicks);
  }
}
