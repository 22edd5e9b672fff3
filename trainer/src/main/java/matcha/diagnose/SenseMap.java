package matcha.diagnose;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.QueryText;
import matcha.expand.Settings;
import matcha.model.Link;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.Top;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.support.InputException;
import matcha.support.Workers;
import matcha.text.NormalizedText;
import matcha.text.Pos;
import matcha.vectors.Axes;
import matcha.vectors.Matrix;
import matcha.wordnet.WordNet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A word's pair vectors, on the plane in which they differ most.
 *
 * @param meanings WordNet's senses of the word and of the form that was asked for, each under its
 *     word
 */
record SenseMap(String word, List<Dot> dots, List<Map.Entry<String, String>> meanings) {
  private static final int PARTNERS = 14;
  private static final int DEFAULT_AMONG = 2000;

  /** The word beside a neighbour, with the sense and the substitutes that it gets there. */
  record Dot(String neighbour, double x, double y, String sense, String substitutes) {}

  /**
   * Maps a word beside the given neighbours and its commonest ones; with no word, the frequent one
   * with most noun senses.
   */
  static List<SenseMap> of(
      Expander expander,
      WordNet wordNet,
      @Nullable String chosen,
      List<String> beside,
      Workers workers)
      throws IOException {
    ModelView model = expander.model().view();
    int word =
        chosen != null
            ? known(model, chosen)
            : IntStream.range(0, Math.min(DEFAULT_AMONG, model.size()))
                .filter(other -> model.facts(other).is(WordFacts.OFFERED))
                .boxed()
                .max(
                    Comparator.comparingLong(
                        other ->
                            wordNet.meanings(model.word(other)).stream()
                                .filter(meaning -> meaning.sense().pos == Pos.NOUN)
                                .count()))
                .orElse(0);
    String form = chosen == null ? model.word(word) : NormalizedText.fold(chosen);
    // A plural may be a word of its own too, as glasses is.
    List<String> lemmas =
        Stream.concat(Stream.of(form, model.word(word)), model.model().wordRules().singulars(form))
            .distinct()
            .filter(lemma -> lemma.equals(model.word(word)) || !wordNet.meanings(lemma).isEmpty())
            .toList();
    List<SenseMap> maps = new ArrayList<>();
    for (int other :
        lemmas.stream()
            .mapToInt(model::lemma)
            .filter(number -> number != ModelFormat.NONE)
            .distinct()
            .toArray()) {
      List<Map.Entry<String, String>> meanings =
          lemmas.stream()
              .filter(lemma -> maps.isEmpty())
              .flatMap(
                  lemma ->
                      wordNet.meanings(lemma).stream()
                          .map(
                              meaning ->
                                  Map.entry(
                                      lemma,
                                      StringUtils.substringBefore(meaning.sense().gloss, "; \"")
                                          .strip())))
              .toList();
      maps.add(new SenseMap(model.word(other), dots(expander, other, beside, workers), meanings));
    }
    return maps;
  }

  private static List<Dot> dots(Expander expander, int word, List<String> beside, Workers workers)
      throws IOException {
    ModelView model = expander.model().view();
    Top common = new Top(PARTNERS);
    IntStream.of(model.record(word).words(WordField.PAIRS))
        .forEach(
            other -> common.offer(other, model.pairCount(word, other) * model.record(other).idf()));
    int[] partners =
        IntStream.concat(
                beside.stream().mapToInt(other -> known(model, other)),
                IntStream.of(common.drain()))
            .filter(other -> other != word)
            .distinct()
            .limit(Math.max(PARTNERS, beside.size()))
            .toArray();
    PairVectors pairs = new PairVectors(model);
    Matrix points = new Matrix(partners.length + 1, model.model().dimensions(WordField.WINDOW));
    for (int i = 0; i < points.rows; i++) {
      points.set(
          i, i < partners.length ? pairs.vector(word, partners[i]) : pairs.start(word).unit());
    }
    points.centre();
    Matrix plane = points.times(Axes.of(points, points.rows).basis(), workers);
    String text = model.word(word);
    return IntStream.range(0, points.rows)
        .mapToObj(
            i -> {
              String neighbour = i < partners.length ? model.word(partners[i]) : "";
              boolean wordFirst =
                  i < partners.length
                      && model.record(word).links(partners[i]).count(Link.HEAD)
                          > model.pairCount(word, partners[i]) / 2;
              String query = (wordFirst ? text + " " + neighbour : neighbour + " " + text).strip();
              String sense =
                  expander.inquire(QueryText.parse(query), Settings.DEFAULT).stream()
                      .filter(inquiry -> inquiry.typed().equals(text))
                      .map(inquiry -> inquiry.senses().get(0).getKey())
                      .findFirst()
                      .orElse("");
              String substitutes =
                  expander.expand(query).terms().stream()
                      .filter(term -> term.word().equals(text))
                      .flatMap(term -> term.substitutes().stream())
                      .filter(found -> !found.reason().equals("form"))
                      .map(Expansion.Addition::word)
                      .collect(Collectors.joining(", "));
              return new Dot(
                  neighbour.isEmpty() ? "(alone)" : neighbour,
                  plane.row(i)[0],
                  plane.row(i)[1],
                  sense,
                  substitutes);
            })
        .toList();
  }

  private static int known(ModelView model, String word) {
    int number = model.find(NormalizedText.fold(word), Pos.NOUN);
    if (number == ModelFormat.NONE) {
      throw new InputException("the model does not know the word '" + word + "'");
    }
    return number;
  }
}
