package matcha.evaluate;

import java.util.List;
import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.WordField;
import matcha.rank.Mention;
import org.apache.lucene.util.VectorUtil;

/** The sense-vector paper's ways of comparing two words in context. */
final class PaperMeasures {
  private final ModelView model;
  private final PairVectors pairs;

  /** How several similarities become one. */
  enum Pooling {
    AVG,
    MAX,
    MIN;

    double of(DoubleStream values) {
      return (switch (this) {
            case AVG -> values.average();
            case MAX -> values.max();
            case MIN -> values.min();
          })
          .orElseThrow();
    }

    String label() {
      return "S_" + name().toLowerCase(Locale.ROOT);
    }
  }

  PaperMeasures(ModelView model) {
    this.model = model;
    pairs = new PairVectors(model);
  }

  /** The name of the row that uses word vectors alone. */
  static String wordRow(ModelView model) {
    return model.model().info().entries().getOrDefault("algorithm", "words");
  }

  /** Of a word's context words, those beside which it has a vector. */
  int[] paired(int word, int[] contextWords) {
    return IntStream.of(contextWords)
        .filter(neighbour -> model.pairCount(word, neighbour) > 0)
        .toArray();
  }

  float[] word(int word) {
    return pairs.start(word).unit();
  }

  /** A word's vector beside each context word, using only pairs whose count passes; or its own. */
  List<float[]> senses(int word, int[] contextWords, DoublePredicate counts) {
    return contextWords.length == 0
        ? List.of(word(word))
        : IntStream.of(contextWords)
            .mapToObj(
                neighbour -> {
                  float count = model.pairCount(word, neighbour);
                  return pairs
                      .of(
                          model.record(word),
                          model.record(neighbour),
                          counts.test(count) ? count : 0)
                      .unit();
                })
            .toList();
  }

  /**
   * Pools a similarity over all combinations of senses or, if {@code common}, over those of one
   * context word.
   */
  static double pool(
      Pooling pooling,
      boolean common,
      List<float[]> first,
      List<float[]> second,
      ToDoubleBiFunction<float[], float[]> similarity) {
    return pooling.of(
        IntStream.range(0, first.size())
            .boxed()
            .flatMapToDouble(
                i ->
                    (common ? second.subList(i, i + 1) : second)
                        .stream()
                            .mapToDouble(other -> similarity.applyAsDouble(first.get(i), other))));
  }

  /** balAddCos: the target counts as much as all the words of its sentence. */
  ToDoubleBiFunction<float[], float[]> balancedAddition(Usage usage) {
    List<Mention> others = usage.others();
    float[] sum = new float[model.model().dimensions(WordField.WINDOW)];
    others.forEach(other -> pairs.start(other.word()).addTo(sum, 1));
    return (target, candidate) ->
        Math.max(1, others.size()) * (double) VectorUtil.dotProduct(target, candidate)
            + VectorUtil.dotProduct(sum, candidate);
  }
}
