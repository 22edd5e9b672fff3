package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
  List<Path> thesauri = new ArrayList<>();

  @Option(
      names = "--encoder",
      paramLabel = "DIR|none",
      description =
          "A folder with an ONNX sentence encoder and its tokenizer.json (default: one that ships, for English).")
  private String encoder = Knowledge.BUILT_IN;

  Knowledge read() throws IOException {
    return new Knowledge(Thesauri.read(thesauri), encoder);
  }
}
