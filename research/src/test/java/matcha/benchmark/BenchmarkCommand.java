package matcha.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import matcha.corpus.Corpus;
import matcha.corpus.Inputs;
import matcha.model.Model;
import matcha.support.Report;
import matcha.vectors.VectorOptions;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures Matcha beside its peers, in one run. See docs/performance.md. */
@CommandLine.Command(
    name = "matcha benchmark",
    mixinStandardHelpOptions = true,
    description = "Measure Matcha beside its peers, on one corpus.",
    footer =
        "%nExample:%n  matcha benchmark data/en/wikipedia --work /tmp/bench --python gensim/bin/python")
public final class BenchmarkCommand implements Callable<Integer> {
  enum Part {
    TRAIN,
    THREADS,
    CBOW,
    SKIPGRAM,
    PARSER,
    SEARCH,
    COMMANDS,
    KERNELS
  }

  @Parameters(paramLabel = "INPUT", description = "The corpus.")
  private String input;

  @Option(
      names = "--work",
      required = true,
      paramLabel = "DIR",
      description = "Keeps the model, the parses and the index between runs on one corpus.")
  private Path work;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "PART",
      description = "Some of ${COMPLETION-CANDIDATES}. SEARCH needs the variable SOLR9.")
  private List<Part> parts = List.of(Part.values());

  @Option(
      names = "--scale",
      paramLabel = "X",
      description =
          "Use this share of the corpus or, above 1, this many copies with new words in each.")
  private double scale = 1;

  @Option(
      names = "--python",
      paramLabel = "PROGRAM",
      description = "A Python with gensim (default: ${DEFAULT-VALUE}).")
  private String python = "python3";

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description =
          "Epochs of CBOW, and three times those of skip-gram; gensim's time for 20 is scaled from these (default: ${DEFAULT-VALUE}).")
  private int epochs = 3;

  @Option(
      names = "--quality",
      paramLabel = "DIR",
      description =
          "A folder with lexsub and similarity/wordsim353, to score vectors and to time 'evaluate'.")
  private Path quality;

  public static void main(String[] args) {
    LogManager.getLogManager().reset();
    System.exit(
        new CommandLine(new BenchmarkCommand())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(Arrays.copyOfRange(args, 1, args.length)));
  }

  @Override
  public Integer call() throws Exception {
    Figures figures = new Figures(new Report());
    try {
      run(figures);
    } finally {
      // An hour's figures outlive a part that fails.
      System.out.println(figures.report());
    }
    return 0;
  }

  private void run(Figures figures) throws Exception {
    Path model = Files.createDirectories(work).resolve("model.matcha");
    Path parses = work.resolve("parses");
    String source =
        scale == 1 ? input : ScaledCorpus.write(input, scale, work.resolve("corpus")).toString();
    Corpus corpus = Inputs.DEFAULT.open(List.of(source));
    double training = Double.NaN;
    if (!Collections.disjoint(parts, List.of(Part.TRAIN, Part.THREADS)) || !Files.exists(model)) {
      training =
          new TrainingBenchmark(source, model, parses, figures).run(parts.contains(Part.THREADS));
    }
    List<VectorOptions.Algorithm> algorithms =
        Stream.of(VectorOptions.Algorithm.values())
            .filter(algorithm -> parts.contains(Part.valueOf(algorithm.name())))
            .toList();
    if (!algorithms.isEmpty()) {
      new VectorsBenchmark(python, epochs, quality, figures)
          .run(algorithms, corpus, parses, training);
    }
    if (!Collections.disjoint(parts, List.of(Part.PARSER, Part.SEARCH, Part.COMMANDS))) {
      try (Model opened = Model.open(model)) {
        Workload load = Workload.of(corpus, model, opened);
        if (parts.contains(Part.PARSER)) {
          ParserBenchmark.run(load, figures);
        }

        if (parts.contains(Part.SEARCH)) {
          new SearchBenchmark(load, figures).run(work.resolve("solr"));
        }
        if (parts.contains(Part.COMMANDS)) {
          CommandsBenchmark.run(load, quality, figures);
        }
      }
    }
    if (parts.contains(Part.KERNELS)) {
      KernelBenchmark.run(figures);
    }
  }
}
