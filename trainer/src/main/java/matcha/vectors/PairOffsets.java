package matcha.vectors;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.count.Vocabulary;
import matcha.count.WordStream;
import matcha.model.Link;
import matcha.model.Neighbours;
import matcha.model.Vectors;
import matcha.support.Scored;
import matcha.text.Sentence;

/**
 * What each frequent (word, neighbour) pair adds to its word's unit vector.
 *
 * @param neighbours for each word, the ascending words beside which it has an offset
 * @param offsets a row for each pair, in that order
 */
public record PairOffsets(int[][] neighbours, Matrix offsets) {
  private static final int MAX_PAIRS = 500_000;
  private static final int MAX_FLOATS = 200_000_000;

  /** The length of a much-seen pair's offset, beside its word's 1. */
  private static final float MEAN_LENGTH = 0.5f;

  private static final int NEGATIVE_CONTEXTS = 4096;

  /** How offsets are learned. */
  public enum Method {
    /** In one pass, from the mean of the pair's windows. */
    MEAN,
    /** As in the paper: CBOW goes on from the word's output vector, with the inputs frozen. */
    CBOW
  }

  /** Makes room for the most frequent pairs of content words. */
  public static PairOffsets select(Vocabulary vocabulary, int[][] links, int rank) {
    int limit = Math.min(MAX_PAIRS, MAX_FLOATS / rank);
    int[][] counted =
        Stream.of(links).map(list -> pairCounts(vocabulary, list)).toArray(int[][]::new);
    int[] histogram = new int[256];
    Stream.of(counted)
        .flatMapToInt(IntStream::of)
        .forEach(entry -> histogram[Scored.level(entry)]++);
    int least = histogram.length;
    for (int total = 0; least > Scored.levelOfCount(2) && total + histogram[least - 1] <= limit; ) {
      total += histogram[--least];
    }
    int threshold = least;
    int[][] neighbours =
        Stream.of(counted)
            .map(
                list ->
                    IntStream.of(list)
                        .filter(entry -> Scored.level(entry) >= threshold)
                        .map(Scored::word)
                        .toArray())
            .toArray(int[][]::new);
    return new PairOffsets(
        neighbours, new Matrix(Stream.of(neighbours).mapToInt(list -> list.length).sum(), rank));
  }

  /** For each word, the row of its first pair. */
  public int[] firstPairs() {
    int[] first = new int[neighbours.length + 1];
    for (int word = 0; word < neighbours.length; word++) {
      first[word + 1] = first[word] + neighbours[word].length;
    }
    return first;
  }

  /** Sums the two directions of each arc to a content word. */
  private static int[] pairCounts(Vocabulary vocabulary, int[] links) {
    IntArrayList pairs = new IntArrayList();
    float count = 0;
    for (int i = 0; i < links.length; i++) {
      int neighbour = Scored.word(links[i]);
      count += Link.ALL.get(Scored.kind(links[i])).isArc() ? Scored.count(links[i]) : 0;
      if (i + 1 == links.length || Scored.word(links[i + 1]) != neighbour) {
        if (count > 0 && vocabulary.get(neighbour).isContent()) {
          pairs.add(Scored.of(neighbour, 0, Scored.levelOfCount(Math.round(count))));
        }
        count = 0;
      }
    }
    return pairs.toArray();
  }

  /** Receives one occurrence of a pair, with the weighted mean of its window in row 0. */
  private interface Occurrence {
    void visit(int word, int pair, Matrix window);
  }

  /** Learns by {@link Method#MEAN}, from centred input vectors. */
  public void learnMeans(WordStream corpus, Matrix centred, VectorOptions options)
      throws IOException {
    Matrix leading = new Matrix(centred.rows, offsets.columns);
    for (int word = 0; word < centred.rows; word++) {
      leading.set(word, Arrays.copyOf(Vectors.normalize(centred.row(word)), offsets.columns));
    }
    int[] counts = new int[offsets.rows];
    corpus.scan(
        "Sense vectors",
        () ->
            occurrences(
                corpus,
                leading,
                options,
                (word, pair, window) -> {
                  synchronized (neighbours[word]) {
                    offsets.add(pair, window, 0);
                    counts[pair]++;
                  }
                }));
    Matrix mean = new Matrix(1, offsets.columns);
    Kernels.FAST.gather(
        mean.data,
        mean.at(0),
        offsets.data,
        offsets.offsets(),
        offsets.rows,
        new float[] {1f / Math.max(1, IntStream.of(counts).asLongStream().sum())},
        0,
        0,
        offsets.width);
    float[] usual = mean.row(0);
    for (int pair = 0; pair < offsets.rows; pair++) {
      float[] offset = offsets.row(pair);
      for (int i = 0; i < offset.length; i++) {
        offset[i] -= counts[pair] * usual[i];
      }
      Vectors.normalize(offset);
      for (int i = 0; i < offset.length; i++) {
        offset[i] *= MEAN_LENGTH * counts[pair] / (counts[pair] + 2);
      }
      offsets.set(pair, offset);
    }
  }

  /** Learns by {@link Method#CBOW}. A pair's negative examples are the windows of other words. */
  public void learnByCbow(WordStream corpus, Word2Vec vectors, VectorOptions options)
      throws IOException {
    AtomicLong seeds = new AtomicLong(options.seed());
    corpus.epochs(
        "Sense vectors",
        options.epochs(),
        options.seed(),
        done -> {
          SplittableRandom random = new SplittableRandom(seeds.incrementAndGet());
          Matrix seen = new Matrix(NEGATIVE_CONTEXTS, vectors.input().columns);
          int[] rows = new int[options.negatives() + 6];
          float[] scores = new float[rows.length];
          float[] own = new float[rows.length];
          return occurrences(
              corpus,
              vectors.input(),
              options,
              (word, pair, window) -> {
                Arrays.setAll(rows, i -> seen.at(random.nextInt(seen.rows)));
                System.arraycopy(window.data, window.at(0), seen.data, rows[0], seen.width);
                for (int i = 0; i <= options.negatives(); i += 6) {
                  Kernels.FAST.dot6(
                      vectors.output().data,
                      vectors.output().at(word),
                      seen.data,
                      rows,
                      i,
                      seen.width,
                      scores,
                      i);
                  Kernels.FAST.dot6(
                      offsets.data, offsets.at(pair), seen.data, rows, i, offsets.width, own, i);
                }
                float rate =
                    VectorOptions.Algorithm.SKIPGRAM.rate * (float) (1 - done.getAsDouble());
                for (int i = 0; i <= options.negatives(); i++) {
                  scores[i] =
                      rate * ((i == 0 ? 1 : 0) - NegativeSampler.sigmoid(scores[i] + own[i]));
                }
                Kernels.FAST.gather(
                    offsets.data,
                    offsets.at(pair),
                    seen.data,
                    rows,
                    options.negatives() + 1,
                    scores,
                    0,
                    1,
                    offsets.width);
                Arrays.fill(
                    offsets.data,
                    offsets.at(pair) + offsets.columns,
                    offsets.at(pair) + offsets.width,
                    0);
              });
        });
    for (int word = 0, pair = 0; word < neighbours.length; word++) {
      float scale = 1 / (float) Math.sqrt(1e-9 + vectors.output().dot(word, word));
      for (int end = pair + neighbours[word].length; pair < end; pair++) {
        for (int i = 0; i < offsets.columns; i++) {
          offsets.data[offsets.at(pair) + i] *= scale;
        }
      }
    }
  }

  private WordStream.Visitor occurrences(
      WordStream corpus, Matrix inputs, VectorOptions options, Occurrence visitor) {
    Unigrams unigrams = Word2Vec.unigrams(corpus.vocabulary(), options);
    int[] firstPair = firstPairs();
    Matrix window = new Matrix(1, inputs.columns);
    int[] rows = new int[Sentence.MAX_TOKENS];
    float[] weights = new float[rows.length];
    return sentence ->
        sentence.forEachContent(
            (word, from, to) -> {
              Neighbours around = sentence.neighbours(from, to);
              boolean summed = false;
              for (int n = 0; n < around.size(); n++) {
                int found =
                    around.link(n).isArc() && sentence.isContent(around.position(n))
                        ? Arrays.binarySearch(neighbours[word], sentence.words[around.position(n)])
                        : -1;
                if (found >= 0 && !summed) {
                  int count = 0;
                  float total = 1e-6f;
                  for (int i = Math.max(0, from - options.window());
                      i < Math.min(sentence.size, to + options.window());
                      i++) {
                    weights[count] = i >= from && i < to ? 0 : unigrams.kept(sentence.words[i]);
                    total += weights[count];
                    if (weights[count] > 0) {
                      rows[count++] = inputs.at(sentence.words[i]);
                    }
                  }
                  for (int i = 0; i < count; i++) {
                    weights[i] /= total;
                  }
                  window.clear(0);
                  Kernels.FAST.gather(
                      window.data,
                      window.at(0),
                      inputs.data,
                      rows,
                      count,
                      weights,
                      0,
                      1,
                      window.width);
                  summed = true;
                }
                if (found >= 0) {
                  visitor.visit(word, firstPair[word] + found, window);
                }
              }
            });
  }
}
