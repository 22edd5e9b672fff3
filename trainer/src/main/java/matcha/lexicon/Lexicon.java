package matcha.lexicon;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.Meaning;
import matcha.model.ModelInfo;
import matcha.model.WordFacts;
import matcha.support.Workers;
import matcha.text.JapaneseWords;
import matcha.text.Spelling;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;
import org.apache.lucene.util.VectorUtil;

/**
 * What the dictionary and the spelling say of each word, and how the corpus bears out its senses.
 */
public final class Lexicon {
  private static final int NAME_CLASS = 15;

  /** What senses have in common is taken from those of about this many words. */
  private static final int SAMPLE = 3000;

  final Words words;
  final WordNet dictionary;
  final Spaces spaces;
  final WordShapes shapes;

  private final String[] spellingKeys;
  private final Map<String, List<Integer>> bySpelling = new HashMap<>();
  private final Map<String, List<Integer>> byHead = new HashMap<>();
  private final Map<Character, List<Integer>> byInitial = new HashMap<>();
  private final List<Profile> profiles;
  private final List<int[]> classes;
  private final SenseWords senseWords;

  /** For each word and sense, how much nearer to the word that sense is than its nearest other. */
  private final float[][] leads;

  /** For each word with several senses, their vectors. */
  private final Map<Integer, List<List<float[]>>> senseVectors = new ConcurrentHashMap<>();

  /**
   * A word's senses.
   *
   * @param vectors for each sense, a unit vector in each of the {@link Spaces}
   */
  public record Senses(List<Meaning> meanings, List<List<float[]>> vectors) {}

  public Lexicon(Words words, WordNet dictionary, Spaces spaces, ModelInfo info, Workers workers)
      throws IOException {
    this.words = words;
    this.dictionary = dictionary;
    this.spaces = spaces;
    shapes = new WordShapes(info.language());
    int size = words.size();
    spellingKeys = new String[size];
    workers.forEach(size, word -> spellingKeys[word] = shapes.spellingKey(text(word)));
    for (int word = 0; word < words.inCorpus; word++) {
      bySpelling.computeIfAbsent(spellingKeys[word], key -> new ArrayList<>(1)).add(word);
      if (words.isOffered(word)) {
        byInitial.computeIfAbsent(text(word).charAt(0), key -> new ArrayList<>()).add(word);
      }
      for (String head : shapes.heads(text(word))) {
        byHead.computeIfAbsent(head, key -> new ArrayList<>(1)).add(word);
      }
    }
    profiles =
        workers.map(
            size,
            word ->
                Profile.of(
                    meanings(word), pos -> pos.isContent() ? words.facts.get(word).share(pos) : 1));
    classes = workers.map(size, this::findClasses);
    senseWords =
        new SenseWords(
            words,
            dictionary,
            spaces,
            info,
            IntStream.iterate(
                    0, word -> word < words.inCorpus, word -> word + 1 + words.inCorpus / SAMPLE)
                .mapToObj(this::profile)
                .flatMap(profile -> profile.senses().keySet().stream()));
    leads = new float[size][];
  }

  /** A word's senses, or failing that those of another form or spelling. */
  private List<WordNet.Meaning> meanings(int word) {
    List<WordNet.Meaning> found =
        Stream.concat(shapes.dictionaryForms(text(word)), spellings(word).mapToObj(this::text))
            .map(dictionary::meanings)
            .filter(meanings -> !meanings.isEmpty())
            .findFirst()
            .orElse(List.of());
    // A user's thesaurus may list a word as it is inflected.
    Stream<WordNet.Meaning> groups =
        words.forms.get(word).stream()
            .flatMap(form -> dictionary.meanings(form).stream())
            .filter(meaning -> meaning.sense().group != null);
    WordFacts facts = words.facts.get(word);
    // WordNet has a tennis player called Court. A corpus that means her writes the word as a name.
    Stream<WordNet.Meaning> fitting =
        found.stream()
            .filter(
                meaning ->
                    !meaning.sense().instance || facts.is(WordFacts.NAME) || facts.count() == 0);
    return facts.isContent() ? Stream.concat(fitting, groups).distinct().toList() : List.of();
  }

  /** A term that the dictionary lacks is in the classes of its head. */
  private int[] findClasses(int word) {
    int[] parts = words.parts.get(word);
    int head =
        parts.length > 0 && profile(word).senses().isEmpty() ? parts[parts.length - 1] : word;
    return IntStream.concat(
            IntStream.of(profile(head).classes()),
            words.facts.get(word).is(WordFacts.NAME) ? IntStream.of(NAME_CLASS) : IntStream.empty())
        .sorted()
        .distinct()
        .toArray();
  }

  /** Describes a word's senses. It must be called for every word before candidates are sought. */
  public Senses describe(int word) {
    Senses senses = new Senses(new ArrayList<>(), new ArrayList<>());
    profile(word)
        .senses()
        .forEach(
            (sense, prior) -> {
              senses
                  .meanings()
                  .add(new Meaning(sense.number, sense.pos, prior, senseWords.label(sense, word)));
              senses.vectors().add(senseWords.vectors(sense, word));
            });
    if (senses.vectors().size() > 1) {
      senseVectors.put(word, senses.vectors());
    }
    double[] nearness = nearness(senses.vectors(), word);
    leads[word] = new float[nearness.length];
    for (int i = 0; i < nearness.length; i++) {
      int sense = i;
      leads[word][i] =
          (float)
              (nearness[i]
                  - IntStream.range(0, nearness.length)
                      .filter(other -> other != sense)
                      .mapToDouble(other -> nearness[other])
                      .max()
                      .orElse(0));
    }
    return senses;
  }

  private double[] nearness(List<List<float[]>> senses, int word) {
    List<float[]> own = spaces.all().stream().map(space -> space.row(word)).toList();
    return senses.stream()
        .mapToDouble(
            sense ->
                IntStream.range(0, own.size())
                        .mapToDouble(i -> VectorUtil.dotProduct(own.get(i), sense.get(i)))
                        .sum()
                    / own.size())
        .toArray();
  }

  /** How near another word is to each sense of a word, if that has several. */
  double[] nearness(int word, int other) {
    return nearness(senseVectors.getOrDefault(word, List.of()), other);
  }

  /** How well the corpus bears out that a word has a sense, from 0 to 1. */
  float dominance(int word, Sense sense) {
    int index = Iterables.indexOf(profile(word).senses().keySet(), sense::equals);
    return index < 0 ? 0 : 0.5f + leads[word][index];
  }

  String text(int word) {
    return words.lemmas.get(word);
  }

  Profile profile(int word) {
    return profiles.get(word);
  }

  public boolean isPerson(int word) {
    return profile(word).isPerson();
  }

  /** The ascending numbers of a word's classes. */
  public int[] classes(int word) {
    return classes.get(word);
  }

  boolean shareClass(int a, int b) {
    return IntStream.of(classes(a))
        .anyMatch(number -> Arrays.binarySearch(classes(b), number) >= 0);
  }

  /** The corpus's words that may be other spellings of a word. */
  IntStream spellings(int word) {
    return bySpelling.getOrDefault(spellingKeys[word], List.of()).stream()
        .mapToInt(other -> other)
        .filter(other -> other != word && JapaneseWords.shareKanji(text(word), text(other)));
  }

  /**
   * The corpus's words that a word may be short for, as mic is for microphone and bt for bluetooth.
   */
  IntStream longForms(int word) {
    String text = text(word);
    return (shapes.mayBeShort(text)
            ? byInitial.getOrDefault(text.charAt(0), List.of())
            : List.<Integer>of())
        .stream().mapToInt(other -> other).filter(other -> Spelling.isShortFor(text, text(other)));
  }

  /** The corpus's compounds that end in a word. */
  IntStream compounds(int word) {
    return byHead.getOrDefault(WordShapes.plain(text(word)), List.of()).stream()
        .mapToInt(other -> other);
  }
}
