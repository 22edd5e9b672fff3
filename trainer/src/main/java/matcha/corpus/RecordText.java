package matcha.corpus;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Picks the text out of records.
 *
 * @param given the fields that the user named; when empty, title and text
 */
public record RecordText(List<String> given) {
  /** The fields to read. */
  List<String> fields() {
    return given.isEmpty() ? List.of("title", "text") : given;
  }

  /** Whether a column or key is one of the fields. Case and stray spaces do not matter. */
  boolean wants(String name) {
    return fields().stream().anyMatch(name.strip()::equalsIgnoreCase);
  }

  /** The values of the fields without markup, one a line. */
  public String text(Map<String, List<String>> record) {
    StringJoiner text = new StringJoiner("\n");
    for (String field : fields()) {
      record.forEach(
          (name, values) -> {
            if (name.strip().equalsIgnoreCase(field)) {
              values.stream()
                  .map(Markup::strip)
                  .filter(value -> !value.isBlank())
                  .forEach(text::add);
            }
          });
    }
    return text.toString();
  }

  void emit(Map<String, List<String>> record, Place place, DocumentSink sink) throws IOException {
    String text = text(record);
    if (text.isEmpty()) {
      sink.skip(
          place,
          "no text in "
              + String.join(" or ", fields())
              + "; its fields are "
              + String.join(", ", record.keySet())
              + " (see --fields)");
    } else {
      sink.accept(text, place);
    }
  }
}
