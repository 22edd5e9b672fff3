package matcha.retrieval;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The quality of one ranking, as trec_eval defines it. */
public record Metrics(double ndcg10, double recall100, double averagePrecision) {
  /** Scores a ranking. A query without a relevant document scores 0. */
  public static Metrics of(List<String> ranking, Map<String, Integer> grades) {
    List<Integer> ideal =
        grades.values().stream()
            .filter(grade -> grade > 0)
            .sorted(Comparator.reverseOrder())
            .toList();
    List<Integer> found =
        ranking.stream().map(id -> Math.max(0, grades.getOrDefault(id, 0))).toList();
    if (ideal.isEmpty()) {
      return new Metrics(0, 0, 0);
    }
    double precisions = 0;
    for (int rank = 0, hits = 0; rank < found.size(); rank++) {
      precisions += found.get(rank) > 0 ? ++hits / (rank + 1.0) : 0;
    }
    return new Metrics(
        dcg(found) / dcg(ideal),
        (double) found.stream().limit(100).filter(grade -> grade > 0).count() / ideal.size(),
        precisions / ideal.size());
  }

  private static double dcg(List<Integer> gains) {
    return IntStream.range(0, Math.min(10, gains.size()))
        .mapToDouble(rank -> gains.get(rank) * Math.log(2) / Math.log(rank + 2))
        .sum();
  }
}
