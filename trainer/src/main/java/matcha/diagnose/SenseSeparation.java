package matcha.diagnose;

import com.carrotsearch.hppc.DoubleArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.Vectors;
import matcha.model.WordField;
import matcha.rank.ContextMode;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.support.Report;
import matcha.text.Language;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.lucene.util.VectorUtil;

/**
 * Whether pair vectors tell WordNet's senses apart better than word vectors do.
 *
 * <p>In English, each example sentence of a word with several senses is a question: of those
 * senses, does the word's vector lie nearest to the right one? A sense is the mean vector of its
 * other words and its neighbours in WordNet. Japanese WordNet has no examples, so a word of the
 * sense's neighbourhood that the corpus pairs with the word is the context, and is left out of the
 * mean.
 */
final class SenseSeparation {
  private static final Pattern EXAMPLE = Pattern.compile("\"([^\"]+)\"");

  private final ModelView model;
  private final WordNet wordNet;
  private final PairVectors pairs;
  private final DoubleArrayList byWord = new DoubleArrayList();
  private final DoubleArrayList byPair = new DoubleArrayList();
  private final DoubleArrayList byChance = new DoubleArrayList();

  private SenseSeparation(ModelView model, WordNet wordNet) {
    this.model = model;
    this.wordNet = wordNet;
    pairs = new PairVectors(model);
  }

  static List<Map<String, Object>> of(ModelView model, Sample sample) {
    SenseSeparation study = new SenseSeparation(model, sample.wordNet());
    sample.words().stream()
        .mapToInt(model::lemma)
        .filter(word -> word != ModelFormat.NONE)
        .forEach(study::ask);
    BiFunction<String, DoubleArrayList, Map<String, Object>> row =
        (name, right) ->
            Report.row(
                "vector",
                name,
                "questions",
                right.size(),
                "right sense",
                StatUtils.mean(right.toArray()));
    return List.of(
        row.apply("chance", study.byChance),
        row.apply("word vector", study.byWord),
        row.apply("pair vector", study.byPair));
  }

  private void ask(int word) {
    Map<Sense, int[]> senses = new LinkedHashMap<>();
    for (WordNet.Meaning meaning : wordNet.meanings(model.word(word))) {
      Sense sense = meaning.sense();
      int[] kin =
          Stream.of(
                  List.of(sense),
                  sense.broader,
                  sense.narrower,
                  sense.near,
                  sense.parts,
                  sense.wholes)
              .flatMap(List::stream)
              .flatMap(each -> wordNet.words(each).stream())
              .mapToInt(model::lemma)
              .filter(other -> other != ModelFormat.NONE && other != word)
              .distinct()
              .toArray();
      if (kin.length > 1) {
        senses.put(sense, kin);
      }
    }
    if (senses.size() > 1) {
      senses.forEach(
          (sense, kin) ->
              contexts(word, sense, kin).forEach(partner -> answer(word, partner, sense, senses)));
    }
  }

  private IntStream contexts(int word, Sense sense, int[] kin) {
    IntStream partners =
        model.model().info().language() == Language.JAPANESE
            ? IntStream.of(kin)
            : EXAMPLE
                .matcher(sense.gloss)
                .results()
                .flatMapToInt(
                    example -> {
                      Reading reading = new Reading(model, example.group(1));
                      return reading.content().stream()
                          .filter(mention -> mention.word() == word)
                          .flatMap(
                              mention ->
                                  reading.context(mention, ContextMode.FULL).partners().stream())
                          .mapToInt(Mention::word);
                    });
    return partners.filter(partner -> model.pairCount(word, partner) > 0).limit(2);
  }

  private void answer(int word, int partner, Sense right, Map<Sense, int[]> senses) {
    Map<Sense, float[]> centres = new LinkedHashMap<>();
    senses.forEach(
        (sense, kin) -> {
          float[] centre = new float[model.model().dimensions(WordField.WINDOW)];
          IntStream.of(kin)
              .filter(other -> other != partner)
              .forEach(other -> pairs.start(other).addTo(centre, 1));
          centres.put(sense, Vectors.normalize(centre));
        });
    ToDoubleFunction<float[]> isRight =
        vector ->
            Collections.max(
                            centres.entrySet(),
                            Comparator.comparingDouble(
                                centre -> VectorUtil.dotProduct(centre.getValue(), vector)))
                        .getKey()
                    == right
                ? 1
                : 0;
    byWord.add(isRight.applyAsDouble(pairs.start(word).unit()));
    byPair.add(isRight.applyAsDouble(pairs.vector(word, partner)));
    byChance.add(1.0 / senses.size());
  }
}
