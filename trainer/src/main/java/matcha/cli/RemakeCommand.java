package matcha.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import matcha.evaluate.RankerFit;
import matcha.evaluate.SubstitutionData;
import matcha.model.Model;
import matcha.parse.BunsetsuTrainer;
import matcha.parse.Treebank;
import matcha.support.Target;
import matcha.wordnet.JapaneseWordNet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "remake",
    description = "Remake the weights and tables that ship with Matcha.",
    footer = "%nExample:%n  matcha remake bunsetsu wac/train.jsonl.xz bunsetsu.bin.gz")
final class RemakeCommand {
  @Command(
      description = "Learn the Japanese parser's weights.",
      footer = "%nExample:%n  matcha remake bunsetsu wac/train.jsonl.xz bunsetsu.bin.gz")
  void bunsetsu(
      @Parameters(paramLabel = "TREEBANK") Path treebank,
      @Parameters(paramLabel = "OUTPUT") Path output,
      @Mixin Force force)
      throws IOException {
    force.check(output, "new", old -> false, treebank);
    BunsetsuTrainer.write(BunsetsuTrainer.learn(Treebank.read(treebank)), output);
  }

  @Command(
      description = "Cut Japanese WordNet down to the table that ships.",
      footer = "%nExample:%n  matcha remake wordnet wnjpn-ok.tab wordnet-ja.tsv.xz")
  void wordnet(
      @Parameters(paramLabel = "WNJPN") Path words,
      @Parameters(paramLabel = "OUTPUT") Path output,
      @Mixin Force force)
      throws IOException {
    force.check(output, "new", old -> false, words);
    JapaneseWordNet.writeTable(JapaneseWordNet.read(words), output);
  }

  @Command(
      description = "Fit the ranker's weights on the trial and dev splits.",
      footer = "%nExample:%n  matcha remake ranker wikipedia.matcha lexsub/ weights.properties")
  void ranker(
      @Parameters(paramLabel = "MODEL") Path file,
      @Parameters(paramLabel = "DIR") Path benchmarks,
      @Parameters(paramLabel = "OUTPUT") Path output,
      @Mixin Force force)
      throws IOException {
    force.check(output, "a file of weights", Target.startingWith("# Made by 'matcha remake"), file);
    try (Model model = Model.open(file)) {
      Files.writeString(output, RankerFit.fit(model, SubstitutionData.find(benchmarks, "dev")));
    }
  }
}
