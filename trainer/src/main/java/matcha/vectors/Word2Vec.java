package matcha.vectors;

import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import matcha.count.Vocabulary;
import matcha.count.WordStream;
import matcha.support.Workers;
import matcha.text.Token;

/** Input and output vectors, trained by negative sampling. */
public record Word2Vec(Matrix input, Matrix output) {
  /** The most frequent words, which set the principal axes. */
  private static final int AXIS_WORDS = 20_000;

  /** Makes one thread's visitor, which feeds examples to its sampler and keeps the rate falling. */
  public interface Examples {
    WordStream.Visitor of(NegativeSampler sampler, SplittableRandom random, Runnable updateRate);
  }

  /** Random input vectors and zero output vectors. */
  public static Word2Vec untrained(
      int inputs, int outputs, VectorOptions options, Workers workers) {
    int threads = workers.threads();
    // Each thread keeps its hot rows and its batch in spare rows.
    int spare =
        (2 * Math.min(Math.max(inputs, outputs), HotRows.count(threads))
                + NegativeSampler.SPARE_ROWS)
            * threads;
    return new Word2Vec(
        new Matrix(inputs, options.dimensions(), spare)
            .randomize(2f / options.dimensions(), options.seed()),
        new Matrix(outputs, options.dimensions(), spare));
  }

  /** The frequencies for window training, which leaves out punctuation. */
  public static Unigrams unigrams(Vocabulary vocabulary, VectorOptions options) {
    return Unigrams.of(vocabulary, word -> word.share(Token.Shape.SYMBOL) < 0.5, options.sample());
  }

  /** Trains these vectors on a corpus's windows. */
  public Word2Vec train(WordStream corpus, VectorOptions options, Kernels kernels)
      throws IOException {
    Unigrams unigrams = unigrams(corpus.vocabulary(), options);
    return train(
        "Word vectors",
        corpus,
        options,
        unigrams,
        kernels,
        (sampler, random, updateRate) ->
            new Windows(
                unigrams,
                options.window(),
                random,
                updateRate,
                options.algorithm() == VectorOptions.Algorithm.CBOW
                    ? sampler::bag
                    : sampler::each));
  }

  /** Trains these vectors on any examples. */
  public Word2Vec train(
      String stage,
      WordStream corpus,
      VectorOptions options,
      Unigrams unigrams,
      Kernels kernels,
      Examples examples)
      throws IOException {
    AtomicLong seeds = new AtomicLong(options.seed());
    int hot = Math.min(unigrams.frequent(), HotRows.count(corpus.workers().threads()));
    Queue<HotRows> copies = new ConcurrentLinkedQueue<>();
    corpus.epochs(
        stage,
        options.epochs(),
        options.seed(),
        done -> {
          SplittableRandom random = new SplittableRandom(seeds.incrementAndGet());
          List<HotRows> own = List.of(new HotRows(input, hot), new HotRows(output, hot));
          copies.addAll(own);
          NegativeSampler sampler =
              new NegativeSampler(
                  kernels,
                  own.get(0),
                  own.get(1),
                  unigrams,
                  options.negatives(),
                  options.algorithm().batchesBetweenMerges(corpus.workers().threads()),
                  random);
          return examples.of(
              sampler, random, () -> sampler.setRate(options.algorithm().rate, done.getAsDouble()));
        });
    copies.forEach(HotRows::mergeAll);
    return this;
  }

  /**
   * Turns both matrices so that some leading dimensions say the most. Dot products do not change.
   */
  public Word2Vec rotated(int leading, long seed, Workers workers) throws IOException {
    Matrix frequent = input.head(AXIS_WORDS);
    frequent.centre();
    Matrix basis =
        Axes.of(frequent.unitRows(), frequent.rows)
            .basis()
            .times(Axes.randomRotation(input.columns, leading, seed), workers);
    return new Word2Vec(input.times(basis, workers), output.times(basis, workers));
  }
}
