package matcha.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import matcha.support.Report;
import matcha.vectors.Matrix;
import matcha.vectors.WordVectors;

/** WordSim-353 and GAP of plain vectors, for comparing two trainers. */
public final class VectorQuality {
  private VectorQuality() {}

  public static void add(String name, WordVectors vectors, Path data, Report report)
      throws IOException {
    Map<String, Integer> rows = vectors.index();
    Matrix unit = vectors.vectors().unitRows();
    ToDoubleBiFunction<String, String> cosine =
        (a, b) ->
            rows.containsKey(a) && rows.containsKey(b) ? unit.dot(rows.get(a), rows.get(b)) : -1;
    List<SimilarityEvaluation.Rating> ratings =
        SimilarityEvaluation.read(data.resolve("similarity/wordsim353/combined.tab"));
    double gap =
        SubstitutionData.find(data.resolve("lexsub/ls07"), "test").get(0).items().stream()
            .mapToDouble(
                item ->
                    Gap.of(
                        item.candidates().stream()
                            .sorted(
                                Comparator.comparingDouble(
                                    word -> -cosine.applyAsDouble(item.lemma(), word)))
                            .toList(),
                        item.gold()))
            .average()
            .orElseThrow();
    report.addTo(
        "quality",
        "vectors",
        name,
        "WordSim-353",
        SimilarityEvaluation.spearman(
            ratings,
            ratings.stream()
                .mapToDouble(pair -> cosine.applyAsDouble(pair.word(0), pair.word(1)))
                .toArray()),
        "GAP on LS-SE",
        100 * gap);
  }
}
