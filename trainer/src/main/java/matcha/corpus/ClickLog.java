package matcha.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.apache.commons.lang3.StringUtils;

/** Streams a table or JSON Lines with {@code query}, {@code id} and optionally {@code count}. */
public final class ClickLog {
  /** The rest of a longer query is not read. */
  private static final int LONGEST_QUERY = 200;

  /** Receives each row. */
  public interface Handler {
    void accept(String query, String id, long count, Place place) throws IOException;
  }

  private ClickLog() {}

  public static void read(Path file, Handler handler) throws IOException {
    CsvRecords.Handler rows =
        (record, place) -> {
          if (record.keySet().stream().map(String::strip).noneMatch("query"::equalsIgnoreCase)
              || record.keySet().stream().noneMatch(name -> name.strip().matches("(?i)_?id"))) {
            throw place.fault(
                "a click needs a query and an id, and this has "
                    + String.join(", ", record.keySet()));
          }

          String query = RecordText.value(record, "query").orElse("");
          long times = count(record, place);
          if (times > 0 && !query.isEmpty()) {
            handler.accept(
                StringUtils.left(query, LONGEST_QUERY), place.of(record).id(), times, place);
          }
        };
    try (TextFile in = TextFile.open(file, UTF_8)) {
      if (Inputs.JSON_START.matcher(in.peek()).lookingAt()) {
        JsonRecords.read(in, (record, place) -> rows.accept(JsonRecords.fields(record), place));
      } else if (in.peek().toLowerCase(Locale.ROOT).contains("query")) {
        CsvRecords.read(in, List.of('\t', ',', ';'), List.of("query"), rows);
      } else {
        throw InputException.at(
            in, 1, "a click log needs a header that names the columns query and id");
      }
    }
  }

  /** A row's count, or 1 if it has none. */
  static long count(Map<String, List<String>> record, Place place) {
    String count = RecordText.value(record, "count").orElse("1");
    if (!count.matches("\\d{1,12}(\\.0+)?")) {
      throw place.fault(
          "the count must be a whole number without separators, and is '"
              + StringUtils.abbreviate(count, 30)
              + "'");
    }
    return (long) Double.parseDouble(count);
  }
}
