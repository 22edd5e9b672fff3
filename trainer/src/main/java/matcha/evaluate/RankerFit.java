package matcha.evaluate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.rank.Ranker;
import matcha.rank.Signal;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunctionGradient;
import org.apache.commons.math3.optim.nonlinear.scalar.gradient.NonLinearConjugateGradientOptimizer;

/**
 * Fits the ranker's weights: a softmax over each item's candidates should match the annotators'
 * votes, both on the benchmark's list and on the model's own.
 */
public final class RankerFit {
  private static final double RIDGE = 0.0002;

  /** How much the model's own candidates count, beside the benchmark's. */
  private static final double OWN_LIST_SHARE = 0.3;

  /**
   * The benchmarks hold sentences, not keywords, so these weights come from retrieval and are not
   * fitted.
   */
  private static final Map<Signal, Double> FOR_QUERIES =
      Map.of(Signal.QUERY_FIT, 10.0, Signal.QUERY_CLOSENESS, 5.0);

  private final List<Choice> choices = new ArrayList<>();

  private record Choice(float[][] signals, double[] votes, double weight) {}

  private RankerFit() {}

  /** The text of {@code weights.properties}. Each benchmark counts as much as any other. */
  public static String fit(Model model, List<SubstitutionData> benchmarks) {
    RankerFit fit = new RankerFit();
    ModelView view = model.view();
    benchmarks.forEach(
        data -> data.items().forEach(item -> fit.add(view, item, 1.0 / data.items().size())));
    double[] weights =
        new NonLinearConjugateGradientOptimizer(
                NonLinearConjugateGradientOptimizer.Formula.POLAK_RIBIERE,
                new SimpleValueChecker(1e-6, 0, 200),
                1e-3,
                1e-3,
                1)
            .optimize(
                new ObjectiveFunction(point -> fit.loss(point, new double[point.length])),
                new ObjectiveFunctionGradient(
                    point -> {
                      double[] gradient = new double[point.length];
                      fit.loss(point, gradient);
                      return gradient;
                    }),
                GoalType.MINIMIZE,
                new InitialGuess(new double[Signal.ALL.size()]),
                MaxEval.unlimited())
            .getPoint();
    return "# Made by 'matcha remake ranker' from the LS-SE trial and CoInCo dev splits; see NOTICE.md.\n"
        + Signal.ALL.stream()
            .map(
                signal ->
                    String.format(
                        Locale.ROOT,
                        "%s=%.3f\n",
                        signal,
                        FOR_QUERIES.getOrDefault(signal, weights[signal.ordinal()])))
            .collect(Collectors.joining());
  }

  private void add(ModelView view, SubstitutionData.Item item, double weight) {
    Usage usage = item.usage(view);
    if (!usage.mention().isKnown()) {
      return;
    }
    Ranker ranker = new Ranker(view, usage.context());
    Map<Integer, Integer> votes = new HashMap<>();
    item.gold()
        .forEach(
            (word, count) -> votes.merge(Usage.find(view, word, item.pos()), count, Integer::sum));
    double share = weight;
    for (IntStream list :
        List.of(
            item.candidates().stream().mapToInt(word -> Usage.find(view, word, item.pos())),
            view.record(usage.mention().word()).candidates().stream()
                .mapToInt(listed -> listed.candidate().word()))) {
      int[] words =
          list.filter(word -> word != ModelFormat.NONE && word != usage.mention().word())
              .distinct()
              .toArray();
      double total = IntStream.of(words).map(word -> votes.getOrDefault(word, 0)).sum();
      if (total > 0) {
        choices.add(
            new Choice(
                IntStream.of(words).mapToObj(word -> ranker.signals(word)).toArray(float[][]::new),
                IntStream.of(words)
                    .mapToDouble(word -> votes.getOrDefault(word, 0) / total)
                    .toArray(),
                share));
      }
      share *= OWN_LIST_SHARE;
    }
  }

  private double loss(double[] weights, double[] gradient) {
    double loss = 0;
    for (int i = 0; i < weights.length; i++) {
      loss += RIDGE * weights[i] * weights[i];
      gradient[i] = 2 * RIDGE * weights[i];
    }
    for (Choice choice : choices) {
      double[] scores = new double[choice.votes.length];
      double sum = 0;
      for (int c = 0; c < scores.length; c++) {
        for (int i = 0; i < weights.length; i++) {
          scores[c] += weights[i] * choice.signals[c][i];
        }
        sum += Math.exp(scores[c]);
      }
      double logSum = Math.log(sum);
      for (int c = 0; c < scores.length; c++) {
        loss -= choice.weight * choice.votes[c] * (scores[c] - logSum);
        double error = choice.weight * (Math.exp(scores[c] - logSum) - choice.votes[c]);
        for (int i = 0; i < weights.length; i++) {
          gradient[i] += error * choice.signals[c][i];
        }
      }
    }
    FOR_QUERIES.keySet().forEach(signal -> gradient[signal.ordinal()] = 0);
    return loss;
  }
}
