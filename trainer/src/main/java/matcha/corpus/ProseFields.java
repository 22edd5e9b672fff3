package matcha.corpus;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells the fields that hold prose from those that hold ids, prices, labels and people's names. */
final class ProseFields {
  /** These are read whatever they hold, and come first. */
  static final List<String> USUAL = List.of("title", "text");

  /** A name or a label has fewer words than this, on average. */
  private static final double LEAST_WORDS = 3;

  /** A field is judged by this many of its values. */
  private static final int SAMPLE = 1000;

  /** A word in letters, or about as much in kanji or kana. An id, a date or a URL holds none. */
  private static final Pattern WORD =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー]{2,3}|(?<![^\\s(\">])[\\p{L}'’-]{2,30}(?![^\\s.,;:!?)\"<]|[.:]\\S)");

  private final Map<String, IntSummaryStatistics> words = new LinkedHashMap<>();
  private final Set<String> read = new HashSet<>();

  void see(Map<String, List<String>> record) {
    record.forEach(
        (field, values) -> {
          IntSummaryStatistics seen =
              words.computeIfAbsent(field, name -> new IntSummaryStatistics());
          values.stream()
              .filter(value -> !value.isBlank())
              .limit(Math.max(0, SAMPLE - seen.getCount()))
              .forEach(
                  value -> seen.accept((int) WORD.matcher(value).results().limit(100).count()));
        });
  }

  /** Those of a record's fields that are to be read, in the order to read them. */
  List<String> choose(Set<String> fields) {
    List<String> chosen =
        fields.stream()
            .filter(
                field ->
                    rank(field) < USUAL.size()
                        || requireNonNull(words.get(field)).getAverage() >= LEAST_WORDS)
            .sorted(Comparator.comparingInt(ProseFields::rank))
            .toList();
    read.addAll(chosen);
    return chosen;
  }

  private static int rank(String field) {
    return IntStream.range(0, USUAL.size())
        .filter(i -> RecordText.isIn(field, USUAL.get(i)))
        .findFirst()
        .orElse(USUAL.size());
  }

  void report(DocumentSink sink) {
    words.keySet().stream()
        .filter(field -> !field.isBlank())
        .forEach(field -> sink.field(field.strip(), read.contains(field)));
  }
}
