package matcha.lexicon;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import matcha.count.TermFinder;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.count.WordStream;
import matcha.model.Candidate;
import matcha.model.ModelFormat;
import matcha.model.Relation;
import matcha.model.Rivalry;
import matcha.text.Language;
import matcha.text.Pos;

/** Decides what one word is to another, from WordNet, spelling and the corpus's own lists. */
final class Kinship {
  /** WordNet's word on a rare sense does not outweigh evidence of rivalry. */
  private static final float SURE = 0.25f;

  /** Words are alternatives if this share of the rarer one's uses lists it with the other. */
  private static final double LISTED_SHARE = 0.004f;

  /** Spelling counts as evidence only between words whose vectors are this close. */
  private static final float NEAR = 0.3f;

  private static final float CLIPPED = 0.7f;
  private static final int NAME_CLASS = 15;

  private final boolean japanese;
  private final Vocabulary vocabulary;
  private final WordNet wordNet;
  private final WordShapes shapes;
  private final int[][] coordinated;
  private final List<Profile> profiles;
  private final List<int[]> classes;
  private final List<Set<Integer>> abbreviations = new ArrayList<>();
  private final String[] spellingKeys;
  private final Map<String, List<Integer>> bySpelling = new HashMap<>();
  private final Map<String, List<Integer>> byHead = new HashMap<>();
  private final Map<Character, List<Integer>> byFirstLetter = new HashMap<>();

  /** What one word is to another, and how sure the evidence is, from 0 to 1. */
  private record Kin(Relation relation, float strength) {}

  Kinship(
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
    spellingKeys = new String[vocabulary.size()];
    corpus
        .workers()
        .forEach(vocabulary.size(), word -> spellingKeys[word] = shapes.spellingKey(text(word)));
    for (int word = 0; word < vocabulary.size(); word++) {
      abbreviations.add(new TreeSet<>());
      if (japanese) {
        byFirstLetter.computeIfAbsent(text(word).charAt(0), key -> new ArrayList<>()).add(word);
      }
      bySpelling.computeIfAbsent(spellingKeys[word], key -> new ArrayList<>(1)).add(word);
      for (String head :
          vocabulary.get(word).isTerm() ? List.<String>of() : shapes.heads(text(word))) {
        byHead.computeIfAbsent(head, key -> new ArrayList<>(1)).add(word);
      }
    }
    profiles =
        corpus
            .workers()
            .map(
                vocabulary.size(), word -> Profile.of(meanings(word), vocabulary.get(word)::share));
    classes = corpus.workers().map(vocabulary.size(), this::findClasses);
    for (TermFinder.Abbreviation pair : defined) {
      abbreviations.get(pair.shortForm()).add(pair.longForm());
      abbreviations.get(pair.longForm()).add(pair.shortForm());
    }
  }

  /** A word's senses, or failing that those of its plainer form or of another spelling. */
  private List<WordNet.Meaning> meanings(int word) {
    Stream<String> spellings =
        bySpelling.getOrDefault(spellingKeys[word], List.of()).stream()
            .map(this::text)
            .filter(other -> shapes.mayBeOneWord(text(word), other));
    return Stream.concat(shapes.dictionaryForms(text(word)), spellings)
        .map(wordNet::meanings)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private String text(int word) {
    return vocabulary.get(word).text;
  }

  Profile profile(int word) {
    return profiles.get(word);
  }

  /** The classes of a word. A term that WordNet lacks is in those of its head. */
  int[] classes(int word) {
    return classes.get(word);
  }

  private int[] findClasses(int word) {
    Word entry = vocabulary.get(word);
    int[] own =
        profile(
                entry.isTerm() && profile(word).senses().isEmpty()
                    ? entry.parts[entry.parts.length - 1]
                    : word)
            .classes();
    // 赤い is in the classes of 赤.
    int root =
        japanese
            ? shapes
                .dictionaryForms(entry.text)
                .mapToInt(vocabulary::find)
                .reduce(word, (first, last) -> last == ModelFormat.NONE ? first : last)
            : word;
    return Stream.of(
            IntStream.of(own),
            IntStream.of(profile(root).classes()),
            entry.isName() ? IntStream.of(NAME_CLASS) : IntStream.empty())
        .flatMapToInt(numbers -> numbers)
        .sorted()
        .distinct()
        .toArray();
  }

  /** The words that a dictionary or the spelling links to a word, however far their vectors are. */
  Set<Integer> relatives(int word) {
    Set<Integer> relatives = new TreeSet<>(abbreviations.get(word));
    byFirstLetter.getOrDefault(text(word).charAt(0), List.of()).stream()
        .filter(
            other ->
                shapes.isClipped(text(word), text(other))
                    || shapes.isClipped(text(other), text(word)))
        .forEach(relatives::add);
    relatives.addAll(byHead.getOrDefault(shapes.plain(text(word)), List.of()));
    relatives.addAll(bySpelling.getOrDefault(spellingKeys[word], List.of()));
    Stream<String> lemmas =
        profile(word).senses().keySet().stream()
            .flatMap(
                sense ->
                    Stream.of(List.of(sense), sense.near, sense.broader, sense.narrower)
                        .flatMap(List::stream))
            .filter(sense -> !sense.instance || profile(word).senses().containsKey(sense))
            .flatMap(sense -> wordNet.words(sense).stream());
    Stream.concat(lemmas, wordNet.derived(text(word)).stream())
        .map(vocabulary::find)
        .forEach(relatives::add);
    relatives.removeAll(List.of(word, ModelFormat.NONE));
    return relatives;
  }

  /** The words that the corpus lists as alternatives to a word, and its antonyms. */
  IntStream opponents(int word) {
    return IntStream.concat(
        IntStream.of(coordinated[word])
            .map(ModelFormat::word)
            .filter(other -> listedShare(word, other) >= LISTED_SHARE),
        wordNet.antonyms(text(word)).stream()
            .mapToInt(vocabulary::find)
            .filter(other -> other != ModelFormat.NONE));
  }

  /**
   * What {@code b} is to {@code a}; nothing, if it is an opposite or a sibling.
   *
   * @param closeness the cosine of their vectors
   */
  Optional<Candidate> judge(int a, int b, float closeness) {
    String first = text(a);
    String second = text(b);
    boolean sameDigits = digits(first).equals(digits(second));
    if (abbreviations.get(a).contains(b)
        || (closeness > NEAR
            && sameDigits
            && spellingKeys[a].equals(spellingKeys[b])
            && shapes.mayBeOneWord(first, second))) {
      return Optional.of(new Candidate(b, Relation.ALIAS, 1, true));
    }
    Profile from = profile(a);
    Profile to = profile(b);
    float synonymy = from.synonymy(to);
    if (wordNet.antonyms(first).contains(second)
        || from.opposes(to) > synonymy
        || (synonymy < SURE && shapes.contrast(first, second))
        || !sameDigits) {
      return Optional.empty();
    }
    Kin kin =
        Stream.of(
                new Kin(Relation.SYNONYM, synonymy),
                new Kin(Relation.NARROWER, from.includes(to)),
                new Kin(Relation.BROADER, to.includes(from)),
                new Kin(Relation.NEAR, from.linked(to, sense -> sense.near)))
            .max(
                Comparator.comparingDouble(
                    found -> found.strength() * (found.relation() == Relation.SYNONYM ? 2 : 1)))
            .orElseThrow();
    boolean names = vocabulary.get(a).isName() && vocabulary.get(b).isName();
    Kin written = fromSpelling(a, b, closeness, names);
    kin =
        written.strength() > 0 && (kin.strength() < SURE || written.relation() == Relation.NARROWER)
            ? written
            : kin;
    // Synonyms are listed together too ("sofa or couch"), but less than alternatives are.
    double tolerated =
        kin.strength() < SURE
            ? 1
            : kin.relation() == Relation.NEAR || (japanese && kin.relation() == Relation.SYNONYM)
                ? 2
                : 10 * (1 + kin.strength());
    boolean siblings =
        names
            || Rivalry.intersect(classes(a), classes(b))
            || shapes.shareHead(first, second)
            || sharePart(a, b);
    if (listedShare(a, b) >= LISTED_SHARE * tolerated || (siblings && kin.strength() < SURE)) {
      // Its relation still informs the ranker, and its rivalry keeps it out of every query.
      return kin.strength() > 0 && kin.relation() != Relation.BROADER && isKnownRival(a, b)
          ? Optional.of(new Candidate(b, kin.relation(), kin.strength(), false))
          : Optional.empty();
    }
    return Optional.of(
        new Candidate(
            b,
            kin.strength() > 0 ? kin.relation() : Relation.SIMILAR,
            kin.strength(),
            isVouched(a, b, kin, siblings)));
  }

  /** Whether {@link Rivalry#isKnown} will hold without an entry for this verdict. */
  private boolean isKnownRival(int a, int b) {
    return Rivalry.intersect(classes(a), classes(b)) || listedShare(a, b) >= LISTED_SHARE;
  }

  /**
   * Japanese WordNet is a translation, and puts 桜 with 桃. So its word needs a second witness: a
   * kanji in common, or a sense that is the main one of both. Compounds with one head stay
   * siblings.
   */
  private boolean isCorroborated(int a, int b, Kin kin) {
    boolean sharedKanji =
        text(a).chars().anyMatch(c -> Character.isIdeographic(c) && text(b).indexOf(c) >= 0);
    boolean written = shapes.heads(text(b)).contains(shapes.plain(text(a)));
    return kin.relation() == Relation.ALIAS
        || written
        || (!shapes.shareHead(text(a), text(b))
            && kin.relation() != Relation.NEAR
            && kin.strength() >= (sharedKanji ? SURE : 2 * SURE));
  }

  private boolean isVouched(int a, int b, Kin kin, boolean siblings) {
    if (japanese && !isCorroborated(a, b, kin)) {
      return false;
    }
    return switch (kin.relation()) {
      // A broader word lets in the word's siblings, unless it has hardly any.
      case BROADER ->
          kin.strength() >= SURE
              && vocabulary.get(b).count < vocabulary.get(a).count
              && outweighsSiblings(a, b);
      // A kind of person is no stand-in for a person: woman is not widow.
      case NARROWER -> kin.strength() >= SURE && !profile(a).isPerson();
      // Nor is a guitarist a guitar.
      case DERIVED -> profile(a).isPerson() || !profile(b).isPerson();
      // Bread and lettuce are both money, but only in a sense that bread seldom has.
      case SYNONYM ->
          siblings ? profile(a).sharedWith(profile(b)) >= SURE : kin.strength() >= SURE / 4;
      default -> kin.strength() >= (siblings ? SURE : SURE / 4);
    };
  }

  private boolean outweighsSiblings(int word, int broader) {
    long[] counts =
        profile(broader).senses().keySet().stream()
            .filter(profile(word).above()::containsKey)
            .flatMap(sense -> sense.narrower.stream())
            .filter(sense -> !profile(word).senses().containsKey(sense))
            .flatMap(
                sense ->
                    wordNet.words(sense).stream()
                        .map(vocabulary::find)
                        .filter(
                            other ->
                                other != ModelFormat.NONE
                                    && profile(other).senses().getOrDefault(sense, 0f) > 0.5))
            .mapToLong(other -> vocabulary.get(other).count)
            .toArray();
    return !profile(word).senses().isEmpty()
        && 4 * LongStream.of(counts).sum() < vocabulary.get(word).count;
  }

  /** The adjectives in a term's definition. */
  IntStream definers(int term) {
    return profile(term).senses().keySet().stream()
        .flatMap(sense -> Pattern.compile("\\W+").splitAsStream(sense.gloss.split(";", 2)[0]))
        .mapToInt(vocabulary::find)
        .filter(
            word ->
                word != ModelFormat.NONE
                    && vocabulary.get(word).mainPos() == Pos.ADJECTIVE
                    && vocabulary.get(vocabulary.get(term).parts[0]).mainPos() == Pos.ADJECTIVE)
        .distinct();
  }

  private Kin fromSpelling(int a, int b, float closeness, boolean names) {
    String first = text(a);
    String second = text(b);
    if (wordNet.derived(first).contains(second)) {
      return new Kin(Relation.DERIVED, 1);
    }
    if (closeness > CLIPPED
        && (shapes.isClipped(first, second) || shapes.isClipped(second, first))) {
      return new Kin(Relation.ALIAS, 0.5f);
    }
    boolean comparable = closeness > NEAR && !names;
    boolean single = !vocabulary.get(a).isTerm() && !vocabulary.get(b).isTerm();
    if (comparable && single && shapes.shareRoot(first, second)) {
      return new Kin(Relation.DERIVED, 0.5f);
    }
    // An English ending is often an accident (hippodrome, rome), so it counts only where WordNet is
    // silent.
    // Nor is 広島 a kind of 島, or 南東 of 東.
    boolean compound =
        japanese
            ? (first.length() > 1 || !vocabulary.get(b).isName())
                && (profile(a).includes(profile(b)) > 0
                    || !Rivalry.intersect(classes(a), classes(b)))
            : (closeness > 2 * NEAR
                && !vocabulary.get(b).isName()
                && (profile(a).senses().isEmpty() || profile(b).senses().isEmpty()));
    boolean nouns =
        comparable
            && compound
            && vocabulary.get(a).mainPos() == Pos.NOUN
            && vocabulary.get(b).mainPos() == Pos.NOUN;
    if (nouns && shapes.heads(second).contains(shapes.plain(first))) {
      return new Kin(Relation.NARROWER, 1);
    }
    return new Kin(
        Relation.BROADER, nouns && shapes.heads(first).contains(shapes.plain(second)) ? 1 : 0);
  }

  private static String digits(String word) {
    return com.google.common.base.CharMatcher.inRange('0', '9').retainFrom(word);
  }

  /** Terms with a word in common differ in just what the user cares about: red wine, white wine. */
  private boolean sharePart(int a, int b) {
    return IntStream.of(vocabulary.get(a).parts)
        .anyMatch(part -> IntStream.of(vocabulary.get(b).parts).anyMatch(other -> other == part));
  }

  private double listedShare(int a, int b) {
    int at = Arrays.binarySearch(coordinated[a], ModelFormat.pack(b, 0, 0));
    int next = at >= 0 ? at : -at - 1;
    if (next == coordinated[a].length || ModelFormat.word(coordinated[a][next]) != b) {
      return 0;
    }
    return (ModelFormat.decodeCount(ModelFormat.value(coordinated[a][next])) - 0.5)
        / (double) Math.min(vocabulary.get(a).count, vocabulary.get(b).count);
  }
}
