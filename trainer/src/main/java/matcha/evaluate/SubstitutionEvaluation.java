package matcha.evaluate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.DoublePredicate;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import matcha.expand.Verdict;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.Relation;
import matcha.model.WordField;
import matcha.rank.Ranker;
import matcha.support.Report;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import matcha.vectors.Nearest;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.lucene.util.VectorUtil;

/** Ranks each benchmark's candidates with Solr's ranker, the paper's measures and any baselines. */
public final class SubstitutionEvaluation {
  private static final String MATCHA = "matcha";

  private final Model model;
  private final List<Baseline> baselines;
  private final Workers workers;
  private final Matrix wordVectors;
  private final Map<Integer, List<String>> nearest = new HashMap<>();

  /** What one item gave: each method's ranking, and for some their own proposals. */
  private record Outcome(
      Map<String, List<String>> rankings,
      Map<String, List<String>> proposals,
      SummaryStatistics coverage) {}

  public SubstitutionEvaluation(Model model, List<Baseline> baselines, Workers workers) {
    this.model = model;
    this.baselines = baselines;
    this.workers = workers;
    ModelView view = model.view();
    PairVectors pairs = new PairVectors(view);
    wordVectors = new Matrix(view.size(), model.dimensions(WordField.WINDOW));
    for (int word = 0; word < view.size(); word++) {
      wordVectors.set(word, pairs.start(word).unit());
    }
  }

  /**
   * Adds a benchmark's rows, and the rankings of the items whose id or lemma is in {@code shown}.
   */
  public void run(SubstitutionData data, Set<String> shown, Report report) throws IOException {
    List<SubstitutionData.Item> items = data.items();
    findNearest(items);
    List<Outcome> outcomes = workers.map(items.size(), i -> outcome(items.get(i)));
    for (String method : outcomes.get(0).rankings().keySet()) {
      ToDoubleFunction<IntToDoubleFunction> percent =
          each -> 100 * IntStream.range(0, items.size()).mapToDouble(each).average().orElseThrow();
      IntToDoubleFunction precision =
          rank ->
              !outcomes.get(0).proposals().containsKey(method)
                  ? Double.NaN
                  : percent.applyAsDouble(
                      i ->
                          (double)
                                  outcomes
                                      .get(i)
                                      .proposals()
                                      .getOrDefault(method, List.of())
                                      .stream()
                                      .limit(rank)
                                      .filter(items.get(i).gold()::containsKey)
                                      .count()
                              / rank);
      report.add(
          "dataset",
          data.name(),
          "method",
          method,
          "gap",
          percent.applyAsDouble(
              i ->
                  Gap.of(
                      outcomes.get(i).rankings().getOrDefault(method, List.of()),
                      items.get(i).gold())),
          "p@1",
          precision.applyAsDouble(1),
          "p@3",
          precision.applyAsDouble(3));
    }
    report.addTo(
        "coverage",
        "dataset",
        data.name(),
        "items",
        items.size(),
        "pairs known",
        outcomes.stream().mapToDouble(outcome -> outcome.coverage().getSum()).sum()
            / outcomes.stream().mapToDouble(outcome -> (double) outcome.coverage().getN()).sum());
    for (int i = 0; i < items.size(); i++) {
      SubstitutionData.Item item = items.get(i);
      for (String method :
          shown.contains(item.id()) || shown.contains(item.lemma())
              ? List.of("S_maxc", MATCHA)
              : List.<String>of()) {
        report.addTo(
            "examples",
            "id",
            item.id(),
            "method",
            method,
            "ranking",
            outcomes.get(i).rankings().getOrDefault(method, List.of()).stream()
                .limit(5)
                .map(word -> word + " (" + item.gold().getOrDefault(word, 0) + ")")
                .collect(Collectors.joining(", ")),
            "sentence",
            item.sentence());
      }
    }
  }

  private Outcome outcome(SubstitutionData.Item item) {
    ModelView view = model.view();
    Usage usage = item.usage(view);
    boolean known = usage.mention().isKnown();
    int target = usage.mention().word();
    Outcome outcome = new Outcome(new LinkedHashMap<>(), new HashMap<>(), new SummaryStatistics());
    Map<String, Integer> numbers =
        item.candidates().stream()
            .collect(
                Collectors.toMap(
                    word -> word,
                    word -> known ? Usage.find(view, word, item.pos()) : ModelFormat.NONE));
    BiConsumer<String, IntToDoubleFunction> method =
        (name, score) ->
            outcome
                .rankings()
                .put(
                    name,
                    rank(
                        item.candidates(),
                        word -> {
                          int number = numbers.getOrDefault(word, ModelFormat.NONE);
                          return number == ModelFormat.NONE
                              ? Double.NEGATIVE_INFINITY
                              : score.applyAsDouble(number);
                        }));
    List<String> context = usage.others().stream().map(usage.reading()::lemma).toList();
    for (Baseline baseline : baselines) {
      float[] own = baseline.vector(item.lemma(), item.pos(), context);
      outcome
          .rankings()
          .put(
              baseline.name(),
              rank(
                  item.candidates(),
                  word -> {
                    float[] other = baseline.vector(word, item.pos(), context);
                    return own == null || other == null
                        ? Double.NEGATIVE_INFINITY
                        : VectorUtil.dotProduct(own, other);
                  }));
    }
    paperMethods(view, usage, method, outcome.coverage());
    Ranker ranker = known ? new Ranker(view, usage.context()) : null;
    method.accept(MATCHA, word -> requireNonNull(ranker).score(word));
    outcome.proposals().put(PaperMeasures.wordRow(view), nearest.getOrDefault(target, List.of()));
    outcome
        .proposals()
        .put(
            MATCHA,
            known
                ? Verdict.all(view, usage.context(), requireNonNull(ranker), Set.of(), 0).stream()
                    .filter(
                        verdict ->
                            verdict.admits()
                                && verdict.evidence().candidate().relation() != Relation.FORM)
                    .limit(3)
                    .map(Verdict::word)
                    .toList()
                : List.of());
    return outcome;
  }

  private static void paperMethods(
      ModelView view,
      Usage usage,
      BiConsumer<String, IntToDoubleFunction> method,
      SummaryStatistics coverage) {
    PaperMeasures paper = new PaperMeasures(view);
    int target = usage.mention().word();
    int[] neighbours = usage.mention().isKnown() ? usage.contextWords() : new int[0];
    int[] contextWords = paper.paired(target, neighbours);
    IntStream.of(neighbours)
        .forEach(neighbour -> coverage.addValue(view.pairCount(target, neighbour) > 0 ? 1 : 0));
    Map<Integer, List<float[]>> cache = new HashMap<>();
    IntFunction<List<float[]>> senses =
        word -> cache.computeIfAbsent(word, key -> paper.senses(word, contextWords, count -> true));
    for (String suffix : List.of("", "+balAddCos")) {
      ToDoubleBiFunction<float[], float[]> similarity =
          suffix.isEmpty() ? VectorUtil::dotProduct : paper.balancedAddition(usage);
      method.accept(
          PaperMeasures.wordRow(view) + suffix,
          word -> similarity.applyAsDouble(paper.word(target), paper.word(word)));
      for (boolean common : new boolean[] {false, true}) {
        for (PaperMeasures.Pooling pooling : PaperMeasures.Pooling.values()) {
          method.accept(
              pooling.label() + (common ? "c" : "") + suffix,
              word ->
                  PaperMeasures.pool(
                      pooling, common, senses.apply(target), senses.apply(word), similarity));
        }
      }
    }
    ToDoubleBiFunction<float[], float[]> similarity = paper.balancedAddition(usage);
    BiConsumer<String, DoublePredicate> ablation =
        (name, counts) ->
            method.accept(
                "S_maxc+balAddCos, pairs seen " + name,
                word ->
                    PaperMeasures.pool(
                        PaperMeasures.Pooling.MAX,
                        true,
                        paper.senses(target, contextWords, counts),
                        paper.senses(word, contextWords, counts),
                        similarity));
    ablation.accept("<=5", count -> count < 5.5);
    ablation.accept(">=100", count -> count > 99.5);
  }

  /** Ties keep the alphabetical order that the candidates come in. */
  private static List<String> rank(List<String> words, ToDoubleFunction<String> score) {
    double[] scores = words.stream().mapToDouble(score).toArray();
    return IntStream.range(0, scores.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -scores[i]))
        .map(words::get)
        .toList();
  }

  /** Finds the three nearest words of each target, in the whole vocabulary. */
  private void findNearest(List<SubstitutionData.Item> items) throws IOException {
    ModelView view = model.view();
    int[] targets =
        items.stream()
            .mapToInt(item -> Usage.find(view, item.lemma(), item.pos()))
            .filter(word -> word != ModelFormat.NONE)
            .distinct()
            .toArray();
    int[][] found = Nearest.exactly(wordVectors, targets, 3, workers);
    for (int i = 0; i < targets.length; i++) {
      nearest.put(targets[i], IntStream.of(found[i]).mapToObj(view::word).toList());
    }
  }
}
