package matcha.vectors;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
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
  private static final int GROUP = 64;
  private static final int STRETCH = 128;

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
            float[] scores = new float[clusters + 4];
            return i -> {
              unit.dots(rows[i], centroids, 0, clusters, scores);
              cluster[rows[i]] = Top.best(scores, clusters);
            };
          });
      Arrays.fill(centroids.data, 0);
      for (int row : rows) {
        Kernels.FAST.scatter(
            centroids.data,
            new int[] {centroids.at(cluster[row])},
            1,
            unit.data,
            unit.at(row),
            unit.width);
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
      workers.forEachWithState(
          rows.length,
          () -> {
            float[] scores = new float[rows.length + 4];
            return i -> {
              nearest[index.originals[i]] = index.search(i, count, scores);
              bar.step();
            };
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
          float[] scores = new float[STRETCH];
          for (int from = 0; from < unit.rows; from += STRETCH) {
            int to = Math.min(unit.rows, from + STRETCH);
            for (int q = 0; q < tops.length; q++) {
              unit.dots(queries[first + q], unit, from, to, scores);
              for (int row = from; row < to; row++) {
                if (row != queries[first + q]) {
                  tops[q].offer(row, scores[row - from]);
                }
              }
            }
          }
          for (int q = 0; q < tops.length; q++) {
            nearest[first + q] = tops[q].drain();
          }
        });
    return nearest;
  }

  private int[] search(int row, int count, float[] scores) {
    sorted.dots(row, centroids, 0, centroids.rows, scores);
    Top clusters = new Top(256);
    for (int c = 0; c < centroids.rows; c++) {
      clusters.offer(c, scores[c]);
    }
    Top top = new Top(count);
    int searched = 0;
    for (int c : clusters.drain()) {
      sorted.dots(row, sorted, starts[c], starts[c + 1], scores);
      for (int i = starts[c]; i < starts[c + 1]; i++) {
        if (i != row) {
          top.offer(originals[i], scores[i - starts[c]]);
        }
      }
      searched += starts[c + 1] - starts[c];
      if (searched >= SEARCHED) {
        break;
      }
    }
    return top.drain();
  }
}
