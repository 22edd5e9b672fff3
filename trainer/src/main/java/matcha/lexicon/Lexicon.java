package matcha.lexicon;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.count.TermFinder;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.count.WordStream;
import matcha.model.ModelFormat;
import matcha.support.Workers;
import matcha.text.Language;
import matcha.text.Pos;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;

/** What WordNet, spelling and the corpus's own lists say of each word of a vocabulary. */
final class Lexicon {
  /** Words are alternatives if this share of the rarer one's uses lists it with the other. */
  private static final double LISTED_SHARE = 0.004f;

  private static final int NAME_CLASS = 15;
  private static final Pattern NON_WORD = Pattern.compile("\\W+");

  final boolean japanese;
  final Vocabulary vocabulary;
  final WordNet wordNet;
  final WordShapes shapes;

  private final int[][] coordinated;
  private final List<Profile> profiles;
  private final List<int[]> classes;
  private final List<Set<Integer>> abbreviations = new ArrayList<>();
  private final String[] spellingKeys;
  private final Map<String, List<Integer>> bySpelling = new HashMap<>();
  private final Map<String, List<Integer>> byHead = new HashMap<>();
  private final Map<Character, List<Integer>> byFirstLetter = new HashMap<>();

  Lexicon(
      WordStream corpus,
      WordNet wordNet,
      int[][] coordinated,
      List<TermFinder.Abbreviation> defined)
      throws IOException {
    japanese = corpus.language() == Language.JAPANESE;
    vocabulary = corpus.vocabulary();
    this.wordNet = wordNet;
    this.coordinated = coordinated;
    shapes = new WordShapes(corpus.language());
    Workers workers = corpus.workers();
    int size = vocabulary.size();
    spellingKeys = new String[size];
    workers.forEach(size, word -> spellingKeys[word] = shapes.spellingKey(text(word)));
    IntStream.range(0, size).forEach(this::index);
    profiles = workers.map(size, word -> Profile.of(meanings(word), vocabulary.get(word)::share));
    classes = workers.map(size, this::findClasses);
    for (TermFinder.Abbreviation pair : defined) {
      abbreviations.get(pair.shortForm()).add(pair.longForm());
      abbreviations.get(pair.longForm()).add(pair.shortForm());
    }
  }

  private void index(int word) {
    abbreviations.add(new TreeSet<>());
    bySpelling.computeIfAbsent(spellingKeys[word], key -> new ArrayList<>(1)).add(word);
    if (japanese) {
      byFirstLetter.computeIfAbsent(text(word).charAt(0), key -> new ArrayList<>()).add(word);
    }
    if (!vocabulary.get(word).isTerm()) {
      for (String head : shapes.heads(text(word))) {
        byHead.computeIfAbsent(head, key -> new ArrayList<>(1)).add(word);
      }
    }
  }

  /** A word's senses, or failing that those of its plainer form or of another spelling. */
  private List<WordNet.Meaning> meanings(int word) {
    Stream<String> spellings =
        bySpelling.getOrDefault(spellingKeys[word], List.of()).stream()
            .filter(other -> areSpellings(word, other))
            .map(this::text);
    return Stream.concat(shapes.dictionaryForms(text(word)), spellings)
        .map(wordNet::meanings)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A term that WordNet lacks is in the classes of its head, and 赤い is in those of 赤. */
  private int[] findClasses(int word) {
    Word entry = vocabulary.get(word);
    boolean byItsHead = entry.isTerm() && profile(word).senses().isEmpty();
    int head = byItsHead ? entry.parts[entry.parts.length - 1] : word;
    IntStream roots =
        japanese
            ? shapes.dictionaryForms(entry.text).mapToInt(vocabulary::find)
            : IntStream.empty();
    int root = roots.reduce(word, (first, last) -> last == ModelFormat.NONE ? first : last);
    IntStream known =
        IntStream.of(head, root).flatMap(source -> IntStream.of(profile(source).classes()));
    return IntStream.concat(known, entry.isName() ? IntStream.of(NAME_CLASS) : IntStream.empty())
        .sorted()
        .distinct()
        .toArray();
  }

  String text(int word) {
    return vocabulary.get(word).text;
  }

  Profile profile(int word) {
    return profiles.get(word);
  }

  /** The ascending numbers of a word's classes. */
  int[] classes(int word) {
    return classes.get(word);
  }

  boolean shareClass(int a, int b) {
    return IntStream.of(classes(a))
        .anyMatch(number -> Arrays.binarySearch(classes(b), number) >= 0);
  }

  /** Whether the corpus defines one word as short for the other. */
  boolean areAbbreviated(int a, int b) {
    return abbreviations.get(a).contains(b);
  }

  /** Whether two words may be spellings of one. */
  boolean areSpellings(int a, int b) {
    return spellingKeys[a].equals(spellingKeys[b]) && shapes.mayBeOneWord(text(a), text(b));
  }

  /** Whether either word may be clipped from the other. */
  boolean areClipped(int a, int b) {
    return shapes.isClipped(text(a), text(b)) || shapes.isClipped(text(b), text(a));
  }

  /** Whether a compound has a word as its head. */
  boolean endsIn(int compound, int head) {
    return shapes.heads(text(compound)).contains(shapes.plain(text(head)));
  }

  /** How often the corpus lists two words together. From 1 up, that makes them alternatives. */
  double listed(int a, int b) {
    int at = Arrays.binarySearch(coordinated[a], ModelFormat.pack(b, 0, 0));
    int next = at >= 0 ? at : -at - 1;
    if (next == coordinated[a].length || ModelFormat.word(coordinated[a][next]) != b) {
      return 0;
    }
    double times = ModelFormat.decodeCount(ModelFormat.value(coordinated[a][next])) - 0.5;
    double rarer = (double) Math.min(vocabulary.get(a).count, vocabulary.get(b).count);
    return times / rarer / LISTED_SHARE;
  }

  /** The words that a dictionary or the spelling links to a word, however far their vectors are. */
  Set<Integer> relatives(int word) {
    Set<Integer> relatives = new TreeSet<>(abbreviations.get(word));
    byFirstLetter.getOrDefault(text(word).charAt(0), List.of()).stream()
        .filter(other -> areClipped(word, other))
        .forEach(relatives::add);
    relatives.addAll(byHead.getOrDefault(shapes.plain(text(word)), List.of()));
    relatives.addAll(bySpelling.getOrDefault(spellingKeys[word], List.of()));
    Set<Sense> own = profile(word).senses().keySet();
    Stream<String> lemmas =
        own.stream()
            .flatMap(sense -> Stream.of(List.of(sense), sense.near, sense.broader, sense.narrower))
            .flatMap(List::stream)
            .filter(sense -> !sense.instance || own.contains(sense))
            .flatMap(sense -> wordNet.words(sense).stream());
    Stream.concat(lemmas, wordNet.derived(text(word)).stream())
        .map(vocabulary::find)
        .forEach(relatives::add);
    relatives.removeAll(List.of(word, ModelFormat.NONE));
    return relatives;
  }

  /** The words that the corpus lists as alternatives to a word, and its antonyms. */
  IntStream opponents(int word) {
    IntStream listed = IntStream.of(coordinated[word]).map(ModelFormat::word);
    return IntStream.concat(
        listed.filter(other -> listed(word, other) >= 1),
        known(wordNet.antonyms(text(word)).stream()));
  }

  /** The adjectives in the definition of a term that starts with one. */
  IntStream definers(int word) {
    Word term = vocabulary.get(word);
    if (!term.isTerm() || vocabulary.get(term.parts[0]).mainPos() != Pos.ADJECTIVE) {
      return IntStream.empty();
    }
    Stream<String> definitions =
        profile(word).senses().keySet().stream().map(sense -> sense.gloss.split(";", 2)[0]);
    return known(definitions.flatMap(NON_WORD::splitAsStream))
        .filter(other -> vocabulary.get(other).mainPos() == Pos.ADJECTIVE)
        .distinct();
  }

  /** The numbers of those lemmas that the vocabulary has. */
  IntStream known(Stream<String> lemmas) {
    return lemmas.mapToInt(vocabulary::find).filter(word -> word != ModelFormat.NONE);
  }
}
