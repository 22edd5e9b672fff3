package matcha.remake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import matcha.cli.Force;
import matcha.cli.Main;
import matcha.evaluate.SubstitutionData;
import matcha.fitting.JudgeFit;
import matcha.fitting.Lesson;
import matcha.fitting.Lessons;
import matcha.fitting.Slips;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.parse.BunsetsuTrainer;
import matcha.parse.Treebank;
import matcha.support.Target;
import matcha.support.Workers;
import matcha.wordnet.WordNet;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.util.IOUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "remake",
    description = "Remake the weights that ship with Matcha.",
    footer = "%nExample:%n  matcha remake bunsetsu wac/train.jsonl.xz bunsetsu.bin.gz")
public final class RemakeCommand {
  public static void main(String[] args) {
    Main.exit(new Root(), args);
  }

  /** Stands in for the product's own command, which lacks this one. */
  @Command(
      name = "matcha",
      mixinStandardHelpOptions = true,
      scope = CommandLine.ScopeType.INHERIT,
      subcommands = RemakeCommand.class)
  static final class Root {}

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
      description =
          "Fit the judge on labelled queries, the substitution benchmarks' trial and dev splits, and WordNet.",
      footer =
          "%nExample:%n  matcha remake judge research/labels/ lexsub/ qspell.tsv judge.properties wikipedia=wiki.matcha shop=shop.matcha")
  void judge(
      @Parameters(
              paramLabel = "LABELS",
              description = "A folder with NAME.tsv for each corpus, and perhaps NAME-senses.tsv.")
          Path labels,
      @Parameters(paramLabel = "BENCHMARKS") Path benchmarks,
      @Parameters(
              paramLabel = "CORRECTIONS",
              description = "Rows of a typed and a corrected query.")
          Path corrections,
      @Parameters(paramLabel = "OUTPUT") Path output,
      @Parameters(
              paramLabel = "NAME=MODEL",
              arity = "1..*",
              description =
                  "Models of those corpora. The first also reads the benchmarks and WordNet.")
          List<String> models,
      @Mixin Force force)
      throws IOException {
    String header = "# Made by 'matcha remake judge'; see NOTICE.md.\n";
    force.check(output, "a judge", Target.startingWith(Pattern.quote(header)));
    List<Model> opened = new ArrayList<>();
    try {
      List<Lesson> lessons = new ArrayList<>();
      for (String named : models) {
        opened.add(Model.openInPlace(Path.of(StringUtils.substringAfter(named, "="))));
        ModelView model = opened.get(opened.size() - 1).view();
        String name = StringUtils.substringBefore(named, "=");
        Path labelled = labels.resolve(name + ".tsv");
        Path meanings = labels.resolve(name + "-senses.tsv");
        lessons.addAll(Files.exists(meanings) ? Lessons.meanings(model, meanings) : List.of());
        lessons.addAll(Lessons.labelled(model, labelled));
        lessons.addAll(Slips.of(model, labelled, corrections));
      }
      ModelView first = opened.get(0).view();
      SubstitutionData.find(benchmarks, "dev")
          .forEach(data -> lessons.addAll(Lessons.benchmark(first, data)));
      lessons.addAll(Lessons.wordNet(first, WordNet.english()));
      Files.writeString(output, header + JudgeFit.fit(lessons, Workers.allCores()).write());
    } finally {
      IOUtils.close(opened);
    }
  }
}
