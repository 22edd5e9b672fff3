package matcha.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.logging.LogManager;
import matcha.corpus.Corpus;
import matcha.corpus.Inputs;
import matcha.support.Report;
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
    VECTORS,
    PARSER,
    EXPAND,
    SEARCH,
    KERNELS
  }

  @Parameters(paramLabel = "INPUT", description = "The corpus.")
  private String input;

  @Option(
      names = "--work",
      required = true,
      paramLabel = "DIR",
      description = "Keeps the model and the parses between runs.")
  private Path work;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "PART",
      description = "Some of ${COMPLETION-CANDIDATES}. SEARCH needs the variable SOLR9.")
  private List<Part> parts = List.of(Part.values());

  @Option(
      names = "--python",
      paramLabel = "PROGRAM",
      description = "A Python with gensim (default: ${DEFAULT-VALUE}).")
  private String python = "python3";

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description =
          "Epochs for VECTORS; gensim's time for 20 is scaled from these (default: ${DEFAULT-VALUE}).")
  private int epochs = 2;

  @Option(
      names = "--quality",
      paramLabel = "DIR",
      description =
          "A folder with lexsub/ls07 and similarity/wordsim353, to score both sets of vectors.")
  private Path quality;

  private final Report report = new Report();

  public static void main(String[] args) {
    LogManager.getLogManager().reset();
    System.exit(
        new CommandLine(new BenchmarkCommand())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(Arrays.copyOfRange(args, 1, args.length)));
  }

  /** Adds a row. For a time, less is better, and the ratio is the peer's over ours. */
  static void compare(
      Report report, String work, String unit, double ours, String peer, double theirs) {
    report.add(
        "work",
        work,
        "unit",
        unit,
        "matcha",
        ours,
        "peer",
        peer,
        "peer's",
        theirs,
        "times as fast",
        unit.endsWith("/s") ? ours / theirs : theirs / ours);
  }

  static double seconds(Callable<?> work) throws Exception {
    long start = System.nanoTime();
    work.call();
    return (System.nanoTime() - start) / 1e9;
  }

  @Override
  public Integer call() throws Exception {
    Path model = Files.createDirectories(work).resolve("model.matcha");
    Corpus corpus = Inputs.DEFAULT.open(List.of(input));
    double training =
        parts.contains(Part.TRAIN) || !Files.exists(model)
            ? TrainingBenchmark.train(input, model, work.resolve("parses"), report)
            : Double.NaN;
    if (parts.contains(Part.VECTORS)) {
      new TrainingBenchmark(python, epochs, quality, report)
          .vectors(corpus, work.resolve("parses"), training);
    }
    if (!Collections.disjoint(parts, List.of(Part.PARSER, Part.EXPAND, Part.SEARCH))) {
      QueryBenchmark queries = new QueryBenchmark(corpus, model, report);
      if (parts.contains(Part.PARSER)) {
        queries.parser();
      }
      if (parts.contains(Part.EXPAND)) {
        queries.expand();
      }
      if (parts.contains(Part.SEARCH)) {
        queries.search(work.resolve("solr"));
      }
    }
    if (parts.contains(Part.KERNELS)) {
      KernelBenchmark.run(report);
    }
    System.out.println(report);
    return 0;
  }
}
