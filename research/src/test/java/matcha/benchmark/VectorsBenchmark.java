package matcha.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import matcha.corpus.Corpus;
import matcha.count.WordStream;
import matcha.evaluate.VectorQuality;
import matcha.parse.CorpusParser;
import matcha.parse.ParseOptions;
import matcha.parse.ParsedCorpus;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.testing.Command;
import matcha.vectors.Kernels;
import matcha.vectors.Unigrams;
import matcha.vectors.VectorFiles;
import matcha.vectors.VectorOptions;
import matcha.vectors.Word2Vec;
import matcha.vectors.WordVectors;

/** Word vectors beside gensim's, on the same lemmas and with the same settings. */
record VectorsBenchmark(String python, int epochs, Path quality, Figures figures) {
  private static final int PAPER_EPOCHS = 20;
  private static final int PAPER_DIMENSIONS = 300;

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

  /** Also sets the seconds of a whole training beside gensim, unless they are NaN. */
  void run(
      List<VectorOptions.Algorithm> algorithms, Corpus corpus, Path parses, double trainingSeconds)
      throws Exception {
    Workers workers = Workers.allCores();
    try (Scratch scratch = Scratch.folder();
        ParsedCorpus parsed =
            new CorpusParser(ParseOptions.DEFAULT.keepIn(parses), 1, workers, Progress.silent())
                .parse(corpus, scratch.path())) {
      WordStream words = new WordStream(parsed, 0, false, workers, Progress.silent());
      Path text = scratch.path().resolve("text");
      Path saved = scratch.path().resolve("vectors");
      WordStream serial = new WordStream(parsed, 0, false, new Workers(1), Progress.silent());
      long length = writeText(serial, text);
      int size = words.vocabulary().size();
      for (VectorOptions.Algorithm algorithm : algorithms) {
        boolean cbow = algorithm == VectorOptions.Algorithm.CBOW;
        VectorOptions options =
            new VectorOptions(
                algorithm,
                PAPER_DIMENSIONS,
                5,
                cbow ? epochs : Math.max(1, epochs / 3),
                5,
                1e-4,
                1);
        Word2Vec ours = Word2Vec.untrained(size, size, options, workers);
        double seconds = Figures.seconds(() -> ours.train(words, options, Kernels.FAST));
        if (cbow) {
          Word2Vec alone = Word2Vec.untrained(size, size, options, serial.workers());
          double epoch =
              Figures.seconds(() -> alone.train(serial, options.withEpochs(1), Kernels.FAST));
          figures.compare("an epoch of CBOW", "s", seconds / epochs, "one thread", epoch);
        }
        double theirs = gensim(text, saved, options, workers);
        double millions = length / 1e6 * options.epochs();
        figures.compare(
            algorithm + ", epochs: " + options.epochs(),
            "M words/s",
            millions / seconds,
            "gensim",
            millions / theirs);
        if (cbow && !Double.isNaN(trainingSeconds)) {
          figures.compare(
              "all of train",
              "s",
              trainingSeconds,
              "gensim, scaled to 20 epochs",
              theirs * PAPER_EPOCHS / epochs);
        }
        if (quality != null) {
          List<String> lemmas =
              IntStream.range(0, size).mapToObj(word -> words.vocabulary().get(word).text).toList();
          VectorQuality.add(
              "matcha " + algorithm,
              new WordVectors(lemmas, ours.input()),
              quality,
              figures.report());
          VectorQuality.add(
              "gensim " + algorithm, VectorFiles.read(saved), quality, figures.report());
        }
      }
    }
  }

  /** The seconds that gensim trains for. The two variables would cost it a fifth of its speed. */
  private double gensim(Path text, Path saved, VectorOptions options, Workers workers)
      throws Exception {
    return Double.parseDouble(
        Command.spawn(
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
                options.algorithm().ordinal(),
                options.dimensions(),
                options.epochs(),
                workers.threads())
            .succeeded());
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
