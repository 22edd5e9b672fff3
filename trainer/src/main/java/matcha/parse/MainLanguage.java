package matcha.parse;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.corpus.Place;
import matcha.support.InputException;
import matcha.support.Tally;
import matcha.text.Language;
import matcha.wordnet.WordNet;
import org.jspecify.annotations.Nullable;

/** A corpus's language, and an account of the paragraphs that are left out for being in another. */
final class MainLanguage {
  /** Even a catalogue has more dictionary words than this, and other languages have fewer. */
  private static final double LEAST_ENGLISH = 0.35;

  private static final Pattern WORD = Pattern.compile("(?<![\\p{L}\\d])\\p{L}{3,}+(?!\\d)");

  final Language language;
  private final boolean insisted;
  private final Map<String, Tally> leftOut = new ConcurrentSkipListMap<>();

  /** Takes the language that the user insists on, or else the one that most of a sample is in. */
  MainLanguage(@Nullable Language given, List<String> sample) throws IOException {
    insisted = given != null;
    language = given != null ? given : detect(sample);
  }

  private static Language detect(List<String> sample) throws IOException {
    Map<String, List<String>> texts =
        sample.stream()
            .collect(Collectors.groupingBy(Script::of, TreeMap::new, Collectors.toList()));
    Map<String, Long> sizes = new TreeMap<>();
    texts.forEach((name, some) -> sizes.put(name, some.stream().mapToLong(String::length).sum()));
    // What shows only its letters goes to the likeliest language that has them.
    long japanese = sizes.getOrDefault(Script.JAPANESE, 0L);
    long kanji = sizes.getOrDefault(Script.SOME_KANJI, 0L);
    sizes.remove(Script.SOME_KANJI);
    sizes.merge(
        japanese > 0 && 10 * japanese > kanji ? Script.JAPANESE : "Chinese", kanji, Long::sum);
    long latin = sizes.getOrDefault(Script.SOME_LATIN, 0L);
    sizes.remove(Script.SOME_LATIN);
    boolean english =
        latin < sizes.getOrDefault(Script.ENGLISH, 0L)
            || (latin > 0
                && englishShare(texts.getOrDefault(Script.SOME_LATIN, List.of())) >= LEAST_ENGLISH);
    // Codes and brands in Latin letters fill many a Japanese catalogue.
    sizes.merge(
        english ? Script.ENGLISH : 10 * japanese > latin ? Script.JAPANESE : Script.OTHER,
        latin,
        Long::sum);
    String main = Collections.max(sizes.entrySet(), Map.Entry.comparingByValue()).getKey();
    if (!main.equals(Script.ENGLISH) && !main.equals(Script.JAPANESE)) {
      throw new InputException(
          "most of the text looks like "
              + main
              + ", and Matcha reads English and Japanese; to train on it all the same, give --language en or --language ja");
    }
    return main.equals(Script.ENGLISH) ? Language.ENGLISH : Language.JAPANESE;
  }

  private static double englishShare(List<String> texts) throws IOException {
    Predicate<String> dictionary = WordNet.english().lemmas()::contains;
    return texts.stream()
        .flatMap(text -> WORD.matcher(text.toLowerCase(Locale.ROOT)).results())
        .map(MatchResult::group)
        .mapToInt(
            word ->
                Script.isEnglishFunctionWord(word)
                        || dictionary.test(word)
                        || dictionary.test(word.replaceFirst("s$", ""))
                    ? 1
                    : 0)
        .average()
        .orElse(1);
  }

  /** The other language that a paragraph is in, if it is to be left out. */
  Optional<String> foreign(String paragraph) {
    String found = Script.of(paragraph);
    boolean english = language == Language.ENGLISH;
    if (found.equals(english ? Script.JAPANESE : Script.ENGLISH)) {
      return Optional.of(found);
    }
    return insisted
            || List.of(Script.ENGLISH, Script.JAPANESE, Script.SOME_LATIN, Script.SOME_KANJI)
                .contains(found)
        ? Optional.empty()
        : Optional.of(found);
  }

  /** Whether a paragraph is to be learned from. One that is not is counted. */
  boolean admits(String paragraph, Place place) {
    Optional<String> foreign = foreign(paragraph);
    foreign.ifPresent(
        name -> leftOut.computeIfAbsent(name, key -> new Tally()).add(place.toString()));
    return foreign.isEmpty();
  }

  Stream<Optional<String>> notes() {
    return leftOut.entrySet().stream()
        .map(other -> other.getValue().note("Paragraphs left out for being in " + other.getKey()));
  }
}
