package matcha.lexicon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.model.ModelFormat;
import matcha.model.ModelInfo;
import matcha.model.Vectors;
import matcha.text.Language;
import matcha.vectors.Matrix;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;
import org.apache.lucene.util.VectorUtil;

/**
 * Describes a dictionary's senses by the corpus's words: a sense's own, its definition's and its
 * neighbours'.
 */
final class SenseWords {
  private static final Pattern NON_WORD = Pattern.compile("[^a-z]+");

  /** A description keeps this many of its heaviest words. */
  private static final int MOST_WORDS = 80;

  private final Words words;
  private final WordNet dictionary;
  private final Spaces spaces;
  private final boolean translated;
  private final long documents;
  private final Map<Sense, Map<Integer, Float>> own = new ConcurrentHashMap<>();

  /** What all descriptions have in common, in each space. */
  private final List<float[]> usual = new ArrayList<>();

  SenseWords(Words words, WordNet dictionary, Spaces spaces, ModelInfo info, Stream<Sense> sample) {
    this.words = words;
    this.dictionary = dictionary;
    this.spaces = spaces;
    translated = info.language() != Language.ENGLISH;
    documents = info.documents();
    List<Map<Integer, Float>> some = sample.map(this::describe).toList();
    for (Matrix space : spaces.all()) {
      float[] mean = new float[space.columns];
      some.forEach(
          description -> add(mean, sum(space, description, ModelFormat.NONE), 1f / some.size()));
      usual.add(mean);
    }
  }

  /** A sense's unit vector in each space, without the word whose sense it is. */
  List<float[]> vectors(Sense sense, int word) {
    Map<Integer, Float> description = describe(sense);
    List<float[]> vectors = new ArrayList<>();
    for (Matrix space : spaces.all()) {
      float[] vector = sum(space, description, word);
      add(vector, usual.get(vectors.size()), -VectorUtil.dotProduct(vector, vector));
      vectors.add(Vectors.normalize(vector));
    }
    return vectors;
  }

  /** The word that tells a sense best from a word's others, or {@link ModelFormat#NONE}. */
  int label(Sense sense, int word) {
    return Stream.of(List.of(sense), sense.broader, sense.near, sense.narrower)
        .flatMap(List::stream)
        .flatMapToInt(near -> words.offered(dictionary.words(near)))
        .filter(other -> other != word)
        .findFirst()
        .orElse(ModelFormat.NONE);
  }

  private static float[] sum(Matrix space, Map<Integer, Float> description, int without) {
    float[] sum = new float[space.columns];
    description.forEach(
        (word, weight) -> {
          for (int i = 0, at = space.at(word); word != without && i < sum.length; i++) {
            sum[i] += weight * space.data[at + i];
          }
        });
    return Vectors.normalize(sum);
  }

  private static void add(float[] sum, float[] vector, float weight) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += weight * vector[i];
    }
  }

  /** The sense's own words count for as much as those of all its neighbours. */
  private Map<Integer, Float> describe(Sense sense) {
    Map<Integer, Float> description = new HashMap<>(own(sense));
    List<List<Sense>> kinds =
        Stream.of(
                sense.broader,
                sense.narrower,
                sense.near,
                Stream.concat(sense.parts.stream(), sense.wholes.stream()).toList(),
                sense.associated)
            .filter(kind -> !kind.isEmpty())
            .toList();
    for (List<Sense> kind : kinds) {
      float share = (float) (1 / Math.sqrt(kinds.size() * kind.size()));
      kind.forEach(
          near ->
              own(near)
                  .forEach((word, weight) -> description.merge(word, share * weight, Float::sum)));
    }
    return description.entrySet().stream()
        .sorted(
            Map.Entry.<Integer, Float>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST_WORDS)
        .collect(
            Collectors.toMap(
                Map.Entry::getKey, Map.Entry::getValue, Float::sum, LinkedHashMap::new));
  }

  /** A sense's words and its definition's, weighted by rarity, as a vector of unit length. */
  private Map<Integer, Float> own(Sense sense) {
    return own.computeIfAbsent(
        sense,
        key -> {
          Map<Integer, Float> bag = new TreeMap<>();
          for (String member : dictionary.words(sense)) {
            // A word speaks for a sense as far as that is its own usual sense.
            put(bag, member, 2 * Math.sqrt(dictionary.share(member, sense)));
          }
          NON_WORD
              .splitAsStream(sense.description().toLowerCase(Locale.ROOT))
              .flatMap(this::translate)
              .forEach(word -> put(bag, word, 1));
          float length =
              (float) Math.sqrt(bag.values().stream().mapToDouble(weight -> weight * weight).sum());
          bag.replaceAll((word, weight) -> weight / length);
          return bag;
        });
  }

  private Stream<String> translate(String english) {
    return translated
        ? dictionary.translate(english).stream()
            .filter(word -> words.isOffered(words.find(word)))
            .limit(1)
        : Stream.of(english);
  }

  private void put(Map<Integer, Float> bag, String text, double weight) {
    int word = words.find(text);
    if (word != ModelFormat.NONE && word < words.inCorpus && words.facts.get(word).isContent()) {
      double rarity = Math.log1p((documents + 1.0) / (words.facts.get(word).documents() + 0.5));
      bag.merge(word, (float) (weight * Math.sqrt(rarity)), Float::sum);
    }
  }
}
