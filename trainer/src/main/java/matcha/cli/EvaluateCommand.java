package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.Callable;
import matcha.corpus.Inputs;
import matcha.evaluate.Baseline;
import matcha.evaluate.ParserAccuracy;
import matcha.evaluate.SenseEvaluation;
import matcha.evaluate.SimilarityEvaluation;
import matcha.evaluate.SubstitutionData;
import matcha.evaluate.SubstitutionEvaluation;
import matcha.model.Model;
import matcha.parse.ParseOptions;
import matcha.parse.Treebank;
import matcha.support.InputException;
import matcha.support.Report;
import matcha.support.TextFile;
import matcha.support.Workers;
import matcha.text.JapaneseParser;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    description = "Measure a model.",
    footer = "%nExample:%n  matcha evaluate retrieval my-judgments/",
    subcommands = {
      EvaluateRetrievalCommand.class,
      EvaluateCommand.Senses.class,
      EvaluateCommand.Substitution.class,
      EvaluateCommand.Similarity.class,
      EvaluateCommand.Parsing.class
    })
final class EvaluateCommand {
  private EvaluateCommand() {}

  /** The paper's other methods, which must be trained. */
  static final class BaselineOptions {
    @Option(
        names = "--baselines",
        paramLabel = "INPUT",
        description =
            "Also train the paper's baselines on this corpus: CBOW, skip-gram, POS, MSSG and TOPIC. Needs a checkout.")
    private List<String> inputs = new ArrayList<>();

    @Option(
        names = "--parses",
        paramLabel = "DIR",
        description = "Reuse the parses that 'train --parses' kept.")
    private @Nullable Path parses;

    List<Baseline> train(Workers workers) throws IOException {
      return inputs.isEmpty()
          ? List.of()
          : ServiceLoader.load(Baseline.Source.class)
              .findFirst()
              .orElseThrow(
                  () ->
                      new InputException(
                          "--baselines is not in the archive; run ./matcha in a checkout of the source"))
              .train(
                  Inputs.DEFAULT.open(inputs),
                  ParseOptions.DEFAULT.keepIn(parses),
                  workers,
                  Machine.progress());
    }
  }

  @Command(
      name = "senses",
      description = "Check that ambiguous words get the words of the right sense.",
      footer = "%nExample:%n  matcha evaluate senses wikipedia.matcha senses.tsv")
  static final class Senses implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "MODEL", description = "The model file.")
    private Path file;

    @Parameters(
        index = "1",
        paramLabel = "FILE",
        description = "Rows of a word, a query, fitting words and words of another sense.")
    private Path rows;

    @Mixin private final SettingsOption changes = new SettingsOption();
    @Mixin private final Output output = new Output();

    @Override
    public Integer call() throws IOException {
      try (Model model = Model.openInPlace(file)) {
        return output.print(
            SenseEvaluation.run(model, SenseEvaluation.read(rows), changes.settings()));
      }
    }
  }

  @Command(
      name = "substitution",
      description = "Rank substitutes in context, on LS-SE or CoInCo.",
      footer = "%nExample:%n  matcha evaluate substitution wikipedia.matcha lexsub/ls07")
  static final class Substitution implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "MODEL", description = "The model file.")
    private Path file;

    @Parameters(
        index = "1",
        paramLabel = "DIR",
        description =
            "A folder of .preprocessed, .gold and .candidates files, or one above several.")
    private Path folder;

    @Option(
        names = "--split",
        paramLabel = "NAME",
        description = "test, dev (or trial), or all (default: test).")
    private String split = "test";

    @Option(
        names = "--show",
        split = ",",
        paramLabel = "ID|LEMMA",
        description = "Print the rankings of these items.")
    private Set<String> shown = new HashSet<>();

    @Mixin private final BaselineOptions baselines = new BaselineOptions();
    @Mixin private final Machine machine = new Machine();
    @Mixin private final Output output = new Output();

    @Override
    public Integer call() throws IOException {
      List<SubstitutionData> benchmarks = SubstitutionData.find(folder, split);
      try (Model model = Model.open(file)) {
        SubstitutionEvaluation evaluation =
            new SubstitutionEvaluation(
                model, baselines.train(machine.workers()), machine.workers());
        Report report = new Report();
        for (SubstitutionData data : benchmarks) {
          evaluation.run(data, shown, report);
        }
        return output.print(report);
      }
    }
  }

  @Command(
      name = "similarity",
      description = "Compare with people's ratings, on SCWS or WordSim-353.",
      footer = "%nExample:%n  matcha evaluate similarity wikipedia.matcha scws/ratings.txt")
  static final class Similarity implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "MODEL", description = "The model file.")
    private Path file;

    @Parameters(
        index = "1",
        paramLabel = "FILE",
        description = "SCWS's ratings, or rows of two words and a rating.")
    private Path ratings;

    @Mixin private final BaselineOptions baselines = new BaselineOptions();
    @Mixin private final Machine machine = new Machine();
    @Mixin private final Output output = new Output();

    @Override
    public Integer call() throws IOException {
      List<SimilarityEvaluation.Rating> rated = SimilarityEvaluation.read(ratings);
      try (Model model = Model.open(file)) {
        return output.print(
            SimilarityEvaluation.run(model, baselines.train(machine.workers()), rated));
      }
    }
  }

  @Command(
      name = "parsing",
      description =
          "Check the model's parser: English against CoreNLP, Japanese against a treebank.",
      footer = "%nExample:%n  matcha evaluate parsing site.matcha unseen.txt")
  static final class Parsing implements Callable<Integer> {
    private static final int PARAGRAPHS = 1000;

    @Parameters(index = "0", paramLabel = "MODEL", description = "The model file.")
    private Path file;

    @Parameters(
        index = "1",
        paramLabel = "FILE",
        description =
            "English text, of which 1,000 lines are sampled; or a Japanese treebank in JSON Lines.")
    private Path text;

    @Mixin private final Machine machine = new Machine();
    @Mixin private final Output output = new Output();

    @Override
    public Integer call() throws IOException {
      Report report = new Report();
      try (Model model = Model.open(file)) {
        if (model.parser() instanceof JapaneseParser parser) {
          ParserAccuracy.Japanese heads = ParserAccuracy.japanese(Treebank.read(text), parser);
          report.add(
              "method",
              "matcha",
              "heads, given bunsetsu",
              heads.givenBunsetsu(),
              "heads, from raw text",
              heads.fromRawText());
        } else {
          List<String> lines = new ArrayList<>(TextFile.lines(text));
          lines.removeIf(String::isBlank);
          Collections.shuffle(lines, new Random(1));
          ParserAccuracy.English agreement =
              ParserAccuracy.english(
                  lines.subList(0, Math.min(PARAGRAPHS, lines.size())),
                  model.parser(),
                  machine.workers());
          report.add(
              "method",
              "matcha",
              "tags",
              agreement.tags(),
              "heads",
              agreement.heads(),
              "tokens",
              agreement.tokens());
        }
      }
      return output.print(report);
    }
  }
}
