package matcha.evaluate;

import com.carrotsearch.hppc.DoubleArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.rank.Ranker;
import matcha.support.InputException;
import matcha.support.Report;
import matcha.support.ScoredPair;
import matcha.support.TextFile;
import matcha.text.NormalizedText;
import matcha.text.Pos;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.lucene.util.VectorUtil;
import org.jspecify.annotations.Nullable;

/** Compares a model's similarities with people's: SCWS has contexts, and WordSim-353 has none. */
public final class SimilarityEvaluation {
  private static final int SCWS_COLUMNS = 8;

  private final ModelView model;
  private final List<Baseline> baselines;
  private final PaperMeasures paper;
  private final Map<String, DoubleArrayList> scores = new LinkedHashMap<>();
  private final DoubleArrayList pairsKnown = new DoubleArrayList();

  /** Two words and how alike people found them. */
  public record Rating(String[] cells, double value) {
    boolean hasContext() {
      return cells.length >= SCWS_COLUMNS;
    }

    public String word(int side) {
      return NormalizedText.fold(cells[hasContext() ? 1 + 2 * side : side]);
    }
  }

  private SimilarityEvaluation(ModelView model, List<Baseline> baselines) {
    this.model = model;
    this.baselines = baselines;
    paper = new PaperMeasures(model);
  }

  /** Reads SCWS's ratings, or rows of two words and a number, perhaps below a header. */
  public static List<Rating> read(Path file) throws IOException {
    List<String> lines = TextFile.lines(file);
    List<Rating> ratings =
        lines.stream().anyMatch(line -> line.contains("<b>"))
            ? readScws(file, lines)
            : ScoredPair.read(file, "two words and a rating such as 7.35").stream()
                .map(row -> new Rating(new String[] {row.first(), row.second()}, row.score()))
                .toList();
    if (ratings.size() < 3) {
      throw new InputException(file + ": the file has fewer than three rated pairs");
    }
    return ratings;
  }

  private static List<Rating> readScws(Path file, List<String> lines) {
    List<Rating> ratings = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String[] cells = lines.get(i).strip().split("\t", -1);
      if (cells.length >= SCWS_COLUMNS
          && cells[5].contains("<b>")
          && cells[6].contains("<b>")
          && cells[7].matches("\\d*\\.?\\d+")) {
        ratings.add(new Rating(cells, Double.parseDouble(cells[7])));
      } else if (!lines.get(i).isBlank()) {
        throw InputException.at(
            file,
            i + 1L,
            "a row of SCWS has an id, two words with their tags, two contexts that mark them with <b>, and a rating");
      }
    }
    return ratings;
  }

  /** Pairs with an unknown word count as the least alike. */
  public static Report run(Model model, List<Baseline> baselines, List<Rating> ratings) {
    SimilarityEvaluation evaluation = new SimilarityEvaluation(model.view(), baselines);
    long known = ratings.stream().filter(evaluation::score).count();
    Report report = new Report();
    evaluation.scores.forEach(
        (method, values) ->
            report.add("method", method, "spearman", spearman(ratings, values.toArray())));
    report.addTo(
        "coverage",
        "pairs",
        ratings.size(),
        "words known",
        (double) known / ratings.size(),
        "pairs known",
        DoubleStream.of(evaluation.pairsKnown.toArray()).average().orElse(Double.NaN));
    return report;
  }

  public static double spearman(List<Rating> ratings, double[] scores) {
    return new SpearmansCorrelation()
        .correlation(ratings.stream().mapToDouble(Rating::value).toArray(), scores);
  }

  private Usage usage(Rating rating, int side) {
    String marked = rating.hasContext() ? rating.cells()[5 + side] : "<b>" + rating.word(side);
    Pos pos = rating.hasContext() ? Usage.pos(rating.cells()[2 + 2 * side]) : Pos.NOUN;
    return Usage.of(
        model, marked.replaceAll("</?b> ?", ""), marked.indexOf("<b>"), rating.word(side), pos);
  }

  /** Scores a pair by every method, and says whether the model knows both words. */
  private boolean score(Rating rating) {
    Usage a = usage(rating, 0);
    Usage b = usage(rating, 1);
    boolean known = a.mention().isKnown() && b.mention().isKnown();
    BiConsumer<String, DoubleSupplier> method =
        (name, score) -> add(name, known ? score.getAsDouble() : -Double.MAX_VALUE);
    for (Baseline baseline : baselines) {
      Function<Usage, float @Nullable []> vector =
          usage ->
              baseline.vector(
                  usage.mention().isKnown() ? model.word(usage.mention().word()) : usage.lemma(),
                  usage.mention().pos(),
                  usage.others().stream().map(usage.reading()::lemma).toList());
      float[] first = vector.apply(a);
      float[] second = vector.apply(b);
      add(
          baseline.name(),
          first == null || second == null ? -1 : VectorUtil.dotProduct(first, second));
    }
    method.accept(
        PaperMeasures.wordRow(model),
        () ->
            VectorUtil.dotProduct(paper.word(a.mention().word()), paper.word(b.mention().word())));
    for (PaperMeasures.Pooling pooling :
        rating.hasContext() ? PaperMeasures.Pooling.values() : new PaperMeasures.Pooling[0]) {
      method.accept(
          pooling.label(),
          () -> PaperMeasures.pool(pooling, false, senses(a), senses(b), VectorUtil::dotProduct));
    }
    method.accept("matcha", () -> fit(a, b) + fit(b, a));
    for (Usage usage : known ? List.of(a, b) : List.<Usage>of()) {
      IntStream.of(usage.contextWords())
          .forEach(
              neighbour ->
                  pairsKnown.add(model.pairCount(usage.mention().word(), neighbour) > 0 ? 1 : 0));
    }
    return known;
  }

  /** How well one word would replace the other, by Solr's ranker. */
  private double fit(Usage replaced, Usage substitute) {
    return new Ranker(model, replaced.context()).score(substitute.mention().word());
  }

  private List<float[]> senses(Usage usage) {
    return paper.senses(
        usage.mention().word(),
        paper.paired(usage.mention().word(), usage.contextWords()),
        count -> true);
  }

  private void add(String method, double score) {
    scores.computeIfAbsent(method, name -> new DoubleArrayList()).add(score);
  }
}
