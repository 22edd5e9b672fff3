package matcha.vectors;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.Top;
import matcha.model.Vectors;
import matcha.support.Progress;
import matcha.support.Workers;
import me.tongfei.progressbar.ProgressBar;

/**
 * Finds each row's nearest rows. Rows are clustered, and a row is compared only with the clusters
 * nearest to it, so that the work grows with the power 1.5 of their number.
 */
public final class Nearest {
  /** Each row is compared with at least this many others; a smaller matrix is searched whole. */
  private static final int SEARCHED = 6000;

  private static final int ROUNDS = 3;

  /** A group of queries is a set of bits. */
  private static final int GROUP = Long.SIZE;

  /** These many rows stay in the first cache. */
  private static final int STRETCH = 18;

  private final Matrix centroids;
  private final Matrix sorted;
  private final int[] originals;
  private final int[] starts;

  private Nearest(Matrix unit, int[] rows, Workers workers) throws IOException {
    int clusters = rows.length <= SEARCHED ? 1 : (int) (3 * Math.sqrt(rows.length));
    centroids = new Matrix(clusters, unit.columns);
    for (int c = 0; c < clusters; c++) {
      centroids.set(c, unit.row(rows[(int) ((long) c * rows.length / clusters)]));
    }
    int[] cluster = new int[unit.rows];
    for (int round = 0; round < ROUNDS && clusters > 1; round++) {
      workers.forEachWithState(
          rows.length,
          () -> {
            float[] scores = new float[clusters + Matrix.DOTS_SPARE];
            return i -> {
              unit.dots(rows[i], centroids, 0, clusters, scores);
              cluster[rows[i]] = Top.best(scores, clusters);
            };
          });
      Arrays.fill(centroids.data, 0);
      for (int row : rows) {
        centroids.add(cluster[row], unit, row);
      }
      for (int c = 0; c < clusters; c++) {
        centroids.set(c, Vectors.normalize(centroids.row(c)));
      }
    }
    originals =
        IntStream.of(rows)
            .boxed()
            .sorted(Comparator.comparingInt(row -> cluster[row]))
            .mapToInt(row -> row)
            .toArray();
    starts = new int[clusters + 1];
    sorted = new Matrix(rows.length, unit.columns);
    for (int i = 0; i < rows.length; i++) {
      sorted.set(i, unit.row(originals[i]));
      starts[cluster[originals[i]] + 1]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
  }

  /**
   * For each of the given rows, up to {@code count} of the others, nearest first; empty for the
   * rest.
   */
  public static int[][] among(
      Matrix unit, int[] rows, int count, Workers workers, Progress progress) throws IOException {
    int[][] nearest = new int[unit.rows][0];
    if (rows.length == 0) {
      return nearest;
    }
    Nearest index = new Nearest(unit, rows, workers);
    try (ProgressBar bar = progress.stage("Nearest words", rows.length, "words")) {
      workers.forEach(
          (rows.length + GROUP - 1) / GROUP,
          group -> {
            int first = group * GROUP;
            Top[] tops = index.search(first, Math.min(GROUP, rows.length - first), count);
            for (int q = 0; q < tops.length; q++) {
              nearest[index.originals[first + q]] = tops[q].drain();
            }
            bar.stepBy(tops.length);
          });
    }
    return nearest;
  }

  /**
   * For each query row, the {@code count} nearest of all the other rows, by comparing with every
   * one.
   */
  public static int[][] exactly(Matrix unit, int[] queries, int count, Workers workers)
      throws IOException {
    int[][] nearest = new int[queries.length][];
    // A group of queries shares each stretch of rows while it is in the cache.
    workers.forEach(
        (queries.length + GROUP - 1) / GROUP,
        group -> {
          int first = group * GROUP;
          Top[] tops =
              Stream.generate(() -> new Top(count))
                  .limit(Math.min(GROUP, queries.length - first))
                  .toArray(Top[]::new);
          compare(
              unit,
              q -> queries[first + q],
              -1L >>> (GROUP - tops.length),
              0,
              unit.rows,
              row -> row,
              tops,
              new float[STRETCH + Matrix.DOTS_SPARE]);
          for (int q = 0; q < tops.length; q++) {
            nearest[first + q] = tops[q].drain();
          }
        });
    return nearest;
  }

  /** Rows next to each other want much the same clusters, and share each while it is cached. */
  private Top[] search(int first, int size, int count) {
    long[] wantedBy = new long[centroids.rows];
    float[] scores = new float[Math.max(centroids.rows, STRETCH) + Matrix.DOTS_SPARE];
    for (int q = 0; q < size; q++) {
      sorted.dots(first + q, centroids, 0, centroids.rows, scores);
      Top clusters = new Top(256);
      for (int c = 0; c < centroids.rows; c++) {
        clusters.offer(c, scores[c]);
      }
      int searched = 0;
      for (int c : clusters.drain()) {
        wantedBy[c] |= searched < SEARCHED ? 1L << q : 0;
        searched += starts[c + 1] - starts[c];
      }
    }
    Top[] tops = Stream.generate(() -> new Top(count)).limit(size).toArray(Top[]::new);
    for (int c = 0; c < centroids.rows; c++) {
      compare(
          sorted,
          q -> first + q,
          wantedBy[c],
          starts[c],
          starts[c + 1],
          row -> originals[row],
          tops,
          scores);
    }
    return tops;
  }

  /** Offers the rows {@code [from, to)}, by their numbers, to each query whose bit is set. */
  private static void compare(
      Matrix unit,
      IntUnaryOperator queries,
      long bits,
      int from,
      int to,
      IntUnaryOperator numbers,
      Top[] tops,
      float[] scores) {
    for (int start = from; start < to; start += STRETCH) {
      int end = Math.min(to, start + STRETCH);
      for (long rest = bits; rest != 0; rest &= rest - 1) {
        int q = Long.numberOfTrailingZeros(rest);
        int query = queries.applyAsInt(q);
        unit.dots(query, unit, start, end, scores);
        for (int row = start; row < end; row++) {
          if (row != query) {
            tops[q].offer(numbers.applyAsInt(row), scores[row - start]);
          }
        }
      }
    }
  }
}
