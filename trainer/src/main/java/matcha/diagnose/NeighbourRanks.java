package matcha.diagnose;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import matcha.support.Report;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import matcha.vectors.Nearest;
import matcha.vectors.WordVectors;

/** The relations found among each word's nearest neighbours, by rank. */
final class NeighbourRanks {
  private static final int[] RANKS = {0, 1, 2, 5, 10, 20, 50, 100, 200};

  /** The search is exact, so only this much of the sample takes part. */
  static final int WORDS = 2000;

  private NeighbourRanks() {}

  /** A row for each band of ranks, with the share of each relation. */
  static List<Map<String, Object>> of(Sample sample, Workers workers) throws IOException {
    Matrix unit = sample.vectors().vectors().unitRows();
    List<String> folded = sample.vectors().words().stream().map(WordVectors::fold).toList();
    List<String> words = sample.words().subList(0, Math.min(WORDS, sample.words().size()));
    int[][] nearest =
        Nearest.exactly(
            unit, words.stream().mapToInt(sample::row).toArray(), RANKS[RANKS.length - 1], workers);
    List<List<Optional<Tie>>> ties =
        workers.map(
            words.size(),
            i -> {
              Map<String, Tie> around = Tie.around(sample.wordNet(), words.get(i));
              return IntStream.of(nearest[i])
                  .mapToObj(row -> Optional.ofNullable(around.get(folded.get(row))))
                  .toList();
            });
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int band = 1; band < RANKS.length; band++) {
      int from = RANKS[band - 1];
      int to = RANKS[band];
      List<Optional<Tie>> found =
          ties.stream().flatMap(list -> list.stream().limit(to).skip(from)).toList();
      Map<String, Object> row = Report.row("rank", from + 1 == to ? "" + to : from + 1 + "-" + to);
      for (Tie tie : Tie.values()) {
        row.putAll(
            Report.row(
                tie.label(),
                (double) Collections.frequency(found, Optional.of(tie)) / found.size()));
      }
      rows.add(row);
    }
    return rows;
  }
}
