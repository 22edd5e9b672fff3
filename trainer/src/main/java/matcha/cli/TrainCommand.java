package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.model.WordField;
import matcha.parse.ParseOptions;
import matcha.parse.UserDictionaries;
import matcha.support.InputException;
import matcha.train.TrainOptions;
import matcha.train.Trainer;
import matcha.vectors.PairOffsets;
import matcha.vectors.VectorOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    sortOptions = false,
    description = "Learn a model from your own text.",
    footer = {
      "%nExamples:%n  matcha train docs.jsonl -o site.matcha",
      "  matcha train http://localhost:8983/solr/shop --fields title,body -o site.matcha",
      "%nSolr's password is read from MATCHA_SOLR_USER and MATCHA_SOLR_PASSWORD."
    })
final class TrainCommand implements Callable<Integer> {
  enum Parser {
    STUDENT,
    CORENLP
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Files, folders, Solr collection URLs, or - for standard input.")
  private List<String> inputs;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "MODEL",
      description = "The model file to write.")
  private Path output;

  @Mixin private final Force force = new Force();
  @Mixin private final InputOptions reading = new InputOptions();

  @Mixin private final KnowledgeOptions knowledge = new KnowledgeOptions();

  @Option(
      names = "--base",
      paramLabel = "MODEL",
      description = "Start from a model, or from word2vec or fastText vectors.")
  private @Nullable Path base;

  @Option(
      names = "--user-dictionary",
      paramLabel = "FILE",
      description = "A Kuromoji user dictionary. It travels in the model.")
  private @Nullable Path userDictionary;

  @Mixin private final Machine machine = new Machine();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "With --threads 1, a seed gives identical bytes; with more threads it does not (default: 1).")
  private long seed = TrainOptions.DEFAULT_SEED;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      description = "Drop words seen less often (default: by the corpus's size).")
  private @Nullable Integer minCount;

  @Option(
      names = "--parses",
      paramLabel = "DIR",
      description = "Keep the parses here, and reuse them while the text stays the same.")
  private @Nullable Path parses;

  @Option(
      names = "--parser",
      paramLabel = "student|corenlp",
      description =
          "Who parses English beyond the sample (default: student; corenlp is hundreds of times slower).")
  private Parser parser = Parser.STUDENT;

  @Option(
      names = "--teacher-words",
      paramLabel = "N",
      description = "Words that CoreNLP parses for the student (default: by the corpus's size).")
  private @Nullable Integer teacherWords;

  @Option(
      names = "--algorithm",
      paramLabel = "cbow|skipgram",
      description = "Default, as for the next three: by the corpus's size.")
  private VectorOptions.@Nullable Algorithm algorithm;

  @Option(names = "--dimensions", paramLabel = "N", description = "Dimensions of the word vectors.")
  private @Nullable Integer dimensions;

  @Option(
      names = "--window",
      paramLabel = "N",
      description = "Words on each side that predict a word.")
  private @Nullable Integer window;

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over the corpus.")
  private @Nullable Integer epochs;

  @Option(
      names = "--pairs",
      paramLabel = "mean|cbow",
      description = "Learn pair vectors in one pass, or by CBOW as the paper did (default: mean).")
  private PairOffsets.Method pairs = PairOffsets.Method.MEAN;

  @Option(
      names = "--pair-dimensions",
      paramLabel = "N",
      description =
          "Dimensions in which a pair has an offset of its own (default: ${DEFAULT-VALUE}).")
  private int pairRank = TrainOptions.DEFAULT_PAIR_RANK;

  @Option(names = "--pos-keys", description = "Key words and pairs by part of speech too.")
  private boolean posKeys;

  @Override
  public Integer call() throws IOException {
    long start = System.nanoTime();
    force.check(
        output,
        "a Matcha model",
        Model::isModel,
        Stream.concat(
                Stream.concat(Stream.of(userDictionary), knowledge.files()),
                InputOptions.files(inputs))
            .toArray(Path[]::new));
    vectors(VectorOptions.suiting(1, seed));
    ParseOptions parsing =
        new ParseOptions(
            reading.language,
            parser == Parser.CORENLP,
            Limits.or(0, "--teacher-words", teacherWords, 1000, 20_000_000),
            userDictionary == null ? "" : UserDictionaries.read(userDictionary),
            parses);
    TrainOptions options =
        new TrainOptions(
            parsing,
            Limits.or(0, "--min-count", minCount, 1, 1_000_000),
            this::vectors,
            pairs,
            Limits.check("--pair-dimensions", pairRank, 1, 1024),
            posKeys,
            knowledge.read(),
            base,
            seed);
    List<String> notes =
        new Trainer(options, machine.workers(), Machine.progress())
            .train(reading.open(inputs), output);
    notes.forEach(System.err::println);
    try (Model model = Model.openInPlace(output)) {
      ModelView view = model.view();

      System.out.printf(
          Locale.ROOT,
          "Wrote %s: %s, %,d documents, %,d tokens, %,d words and terms, %,d pair vectors, %.1f MB, %.0f s%n",
          output,
          model.info().language().code(),
          model.info().documents(),
          model.info().tokens(),
          view.size(),
          view.total(WordField.PAIRS),
          model.size() / 1e6,
          (System.nanoTime() - start) / 1e9);
    }
    return 0;
  }

  private VectorOptions vectors(VectorOptions usual) {
    if (base != null && dimensions != null) {
      throw new InputException("--base sets the dimensions; leave out --dimensions");
    }
    return new VectorOptions(
        algorithm == null ? usual.algorithm() : algorithm,
        Limits.or(usual.dimensions(), "--dimensions", dimensions, 8, 1024),
        Limits.or(usual.window(), "--window", window, 1, 50),
        Limits.or(usual.epochs(), "--epochs", epochs, 1, 1000),
        usual.negatives(),
        usual.sample(),
        usual.seed());
  }
}
