package matcha.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.cli.Main;
import matcha.corpus.Corpus;
import matcha.count.WordStream;
import matcha.evaluate.VectorQuality;
import matcha.parse.CorpusParser;
import matcha.parse.ParseOptions;
import matcha.parse.ParsedCorpus;
import matcha.support.Progress;
import matcha.support.Report;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.vectors.Kernels;
import matcha.vectors.Unigrams;
import matcha.vectors.VectorFiles;
import matcha.vectors.VectorOptions;
import matcha.vectors.Word2Vec;
import matcha.vectors.WordVectors;
import org.apache.commons.io.FileUtils;

/** Training, beside gensim. */
record TrainingBenchmark(String python, int epochs, Path quality, Report report) {
  private static final int PAPER_EPOCHS = 20;
  private static final String GENSIM =
      """
      import sys, time, gensim
      text, out, sg, size, epochs, threads = sys.argv[1:3] + [int(a) for a in sys.argv[3:]]
      model = gensim.models.Word2Vec(vector_size=size, window=5, negative=5, sample=1e-4, min_count=1,
                                     sg=sg, alpha=0.025 if sg else 0.05, workers=threads)
      model.build_vocab(corpus_file=text)
      start = time.time()
      model.train(corpus_file=text, total_words=model.corpus_total_words, epochs=epochs)
      print(time.time() - start)
      model.wv.save_word2vec_format(out, binary=True)
      """;

  /** Runs the real command in a 4 GB heap, watching its memory and its temporary files. */
  static double train(String input, Path model, Path parses, Report report) throws Exception {
    FileUtils.deleteDirectory(parses.toFile());
    try (Scratch temporary = Scratch.folder()) {
      ProcessBuilder command =
          new ProcessBuilder(
              Stream.of(
                      Stream.of(ProcessHandle.current().info().command().orElseThrow()),
                      ManagementFactory.getRuntimeMXBean().getInputArguments().stream(),
                      Stream.of(
                          "-Xmx4g",
                          "-Djava.io.tmpdir=" + temporary.path(),
                          "-cp",
                          System.getProperty("java.class.path"),
                          Main.class.getName(),
                          "train",
                          input,
                          "-o",
                          model.toString(),
                          "--parses",
                          parses.toString()))
                  .flatMap(part -> part)
                  .toList());
      long[] peaks = new long[2];
      double seconds =
          BenchmarkCommand.seconds(
              () -> {
                Process process = command.inheritIO().start();
                while (!process.waitFor(250, TimeUnit.MILLISECONDS)) {
                  watch(process, List.of(temporary.path(), parses), peaks);
                }
                assertThat(process.exitValue()).isZero();
                return null;
              });
      report.addTo(
          "training",
          "seconds",
          seconds,
          "peak memory MB",
          peaks[0] / 1e3,
          "temporary disk MB",
          peaks[1] / 1e6,
          "model MB",
          (double) Files.size(model) / 1e6);
      return seconds;
    }
  }

  private static void watch(Process process, List<Path> folders, long[] peaks) {
    try {
      Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .forEach(line -> peaks[0] = Long.parseLong(line.replaceAll("\\D", "")));
      peaks[1] =
          Math.max(
              peaks[1],
              folders.stream()
                  .filter(Files::exists)
                  .mapToLong(folder -> FileUtils.sizeOf(folder.toFile()))
                  .sum());
    } catch (IOException | UncheckedIOException | IllegalArgumentException vanished) {
      // A file or the process went away while it was read; the next look will do.
    }
  }

  /** Both train on the same lemmas, with the same settings. */
  void vectors(Corpus corpus, Path parses, double trainingSeconds) throws Exception {
    Workers workers = Workers.allCores();
    try (Scratch scratch = Scratch.folder();
        ParsedCorpus parsed =
            new CorpusParser(ParseOptions.DEFAULT.keepIn(parses), 1, workers, Progress.silent())
                .parse(corpus, scratch.path())) {
      WordStream words = new WordStream(parsed, 0, false, workers, Progress.silent());
      Path text = scratch.path().resolve("text");
      Path saved = scratch.path().resolve("vectors");
      double millions =
          (double)
                  writeText(
                      new WordStream(parsed, 0, false, new Workers(1), Progress.silent()), text)
              * epochs
              / 1e6;
      int size = words.vocabulary().size();
      for (VectorOptions.Algorithm algorithm : VectorOptions.Algorithm.values()) {
        VectorOptions options =
            new VectorOptions(
                algorithm,
                VectorOptions.suiting(words.tokens(), 1).dimensions(),
                5,
                epochs,
                5,
                1e-4,
                1);
        Word2Vec ours = Word2Vec.untrained(size, size, options, workers);
        double seconds = BenchmarkCommand.seconds(() -> ours.train(words, options, Kernels.FAST));
        double theirs =
            Double.parseDouble(
                matcha.testing.Command.spawn(
                        Map.of(),
                        "env",
                        "-u",
                        "OPENBLAS_CORETYPE",
                        "-u",
                        "OPENBLAS_L2_SIZE",
                        python,
                        "-c",
                        GENSIM,
                        text,
                        saved,
                        algorithm.ordinal(),
                        options.dimensions(),
                        epochs,
                        workers.threads())
                    .succeeded());
        BenchmarkCommand.compare(
            report,
            algorithm + ", " + options.dimensions() + " dimensions",
            "M words/s",
            millions / seconds,
            "gensim",
            millions / theirs);
        if (algorithm == VectorOptions.Algorithm.CBOW && !Double.isNaN(trainingSeconds)) {
          BenchmarkCommand.compare(
              report,
              "all of train",
              "s",
              trainingSeconds,
              "gensim, scaled to 20 epochs",
              theirs * PAPER_EPOCHS / epochs);
        }
        if (quality != null) {
          VectorQuality.add(
              "matcha " + algorithm,
              new WordVectors(
                  IntStream.range(0, size)
                      .mapToObj(word -> words.vocabulary().get(word).text)
                      .toList(),
                  ours.input()),
              quality,
              report);
          VectorQuality.add("gensim " + algorithm, VectorFiles.read(saved), quality, report);
        }
      }
    }
  }

  private static long writeText(WordStream words, Path file) throws IOException {
    Unigrams trained =
        Word2Vec.unigrams(words.vocabulary(), VectorOptions.suiting(words.tokens(), 1));
    long[] count = {0};
    try (Writer out = Files.newBufferedWriter(file)) {
      words.scan(
          "",
          () ->
              sentence -> {
                out.write(sentence.startsDocument ? "\n" : "");
                for (int i = 0; i < sentence.size; i++) {
                  if (trained.kept(sentence.words[i]) > 0) {
                    out.append(words.vocabulary().get(sentence.words[i]).text).append(' ');
                    count[0]++;
                  }
                }
              });
    }
    return count[0];
  }
}
