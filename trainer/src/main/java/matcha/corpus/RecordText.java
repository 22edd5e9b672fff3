package matcha.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Picks the text out of one source's records, from the named fields or else those that hold prose.
 */
public final class RecordText {
  /** Fields are judged once this many records, or characters, have been seen. */
  private static final int SAMPLE_RECORDS = 1000;

  private static final int SAMPLE_CHARACTERS = 4_000_000;

  private final List<String> given;
  private final DocumentSink sink;
  private final ProseFields prose = new ProseFields();
  private final List<Map.Entry<Place, Map<String, List<String>>>> waiting = new ArrayList<>();
  private long records;
  private long characters;

  RecordText(List<String> given, DocumentSink sink) {
    this.given = given;
    this.sink = sink;
  }

  /**
   * Whether a column or key is a field, or is nested in it. Case and stray spaces do not matter.
   */
  static boolean isIn(String name, String field) {
    return (name.strip() + ".").regionMatches(true, 0, field + ".", 0, field.length() + 1);
  }

  /** The first value of a field that is not blank. */
  static Optional<String> value(Map<String, List<String>> record, String field) {
    return record.entrySet().stream()
        .filter(cell -> cell.getKey().strip().equalsIgnoreCase(field))
        .flatMap(cell -> cell.getValue().stream())
        .map(String::strip)
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  /** The values of some fields without markup, one a line. */
  public static String text(Map<String, List<String>> record, List<String> fields) {
    return String.join("\n", values(record, fields, RecordText::isIn));
  }

  private static List<String> values(
      Map<String, List<String>> record, List<String> fields, BiPredicate<String, String> matches) {
    List<String> values = new ArrayList<>();
    for (String field : fields) {
      record.forEach(
          (name, own) -> {
            if (matches.test(name, field)) {
              own.stream()
                  .map(Markup::strip)
                  .filter(value -> !value.isBlank())
                  .forEach(values::add);
            }
          });
    }
    return values;
  }

  void add(Map<String, List<String>> record, Place place) throws IOException {
    waiting.add(Map.entry(place.of(record), record));
    if (given.isEmpty()) {
      prose.see(record);
      characters += record.values().stream().flatMap(List::stream).mapToLong(String::length).sum();
    }
    if (!given.isEmpty() || ++records >= SAMPLE_RECORDS || characters >= SAMPLE_CHARACTERS) {
      flush();
    }
  }

  /** Hands over what is waiting, and says which fields were read. */
  void finish() throws IOException {
    flush();
    prose.report(sink);
  }

  private void flush() throws IOException {
    for (Map.Entry<Place, Map<String, List<String>>> next : waiting) {
      Map<String, List<String>> record = next.getValue();
      // A copied field would count its words twice.
      String text =
          given.isEmpty()
              ? String.join(
                  "\n",
                  new LinkedHashSet<>(
                      values(record, prose.choose(record.keySet()), String::equals)))
              : text(record, given);
      if (text.isEmpty()) {
        sink.skip(
            next.getKey(),
            (given.isEmpty() ? "no prose" : "no text in " + String.join(" or ", given))
                + "; its fields are "
                + String.join(", ", record.keySet())
                + " (see --fields)");
      } else {
        sink.accept(text, next.getKey());
      }
    }
    waiting.clear();
  }
}
