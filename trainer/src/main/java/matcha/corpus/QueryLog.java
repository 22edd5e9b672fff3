package matcha.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.LineNumberReader;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads queries with how often each was typed: a list, a table or JSON Lines with counts, or a log
 * of Solr's.
 */
public final class QueryLog {
  private static final int MOST_QUERIES = 2_000_000;
  private static final int LONGEST_QUERY = 2000;

  /** Solr's own log, and Jetty's request log. */
  private static final Pattern REQUEST =
      Pattern.compile(" path=/\\S* params=\\{(\\S*)\\}|\"(?:GET|POST) /[^\\s?]*\\?(\\S*) HTTP/");

  private static final Pattern SOLR_LOG =
      Pattern.compile(
          "(?m)^\\d{4}-\\d\\d-\\d\\d[ T][\\d:.]+Z? (INFO|WARN|ERROR|DEBUG) |\"(GET|POST) /\\S* HTTP/| path=/\\S* params=\\{");
  private static final Pattern HEADER =
      Pattern.compile("(?i)(.*[\\t,;])?[ \"]*query[ \"]*([\\t,;].*)?");

  /**
   * As {@code uniq -c} and spreadsheets write them. A number and a space alone may start a query.
   */
  private static final Pattern COUNT_FIRST =
      Pattern.compile("(?: +|(?=\\d+\\t|\\d{7}))(?<count>\\d{1,12})[ \\t](?<query>.*)");

  private static final Pattern COUNT_LAST =
      Pattern.compile("(?<query>.*?)[\\t,;] *(?<count>\\d{1,12})[\\s,;]*");

  private final Map<String, Long> counts = new LinkedHashMap<>();

  private QueryLog() {}

  /** The distinct queries, the most frequent first. */
  public static List<Map.Entry<String, Long>> read(Path file) throws IOException {
    QueryLog log = new QueryLog();
    try (TextFile in = TextFile.open(file, UTF_8)) {
      String start = in.peek();
      List<String> top = start.lines().filter(line -> !line.isBlank()).limit(100).toList();
      if (SOLR_LOG.matcher(start).find()) {
        log.eachLine(in, log::addRequest);
      } else if (Inputs.JSON_START.matcher(start).lookingAt()) {
        JsonRecords.read(in, (record, place) -> log.addRow(JsonRecords.fields(record), place));
      } else if (top.stream().limit(3).anyMatch(HEADER.asMatchPredicate())) {
        CsvRecords.read(in, List.of('\t', ',', ';'), List.of("query"), log::addRow);
      } else {
        Pattern counted =
            Stream.of(COUNT_LAST, COUNT_FIRST)
                .filter(form -> top.stream().allMatch(form.asMatchPredicate()))
                .findFirst()
                .orElse(null);
        log.eachLine(in, (line, place) -> log.addLine(line, counted, place));
      }
    }
    if (log.counts.isEmpty()) {
      throw new InputException(
          file
              + ": there is no query in it; give one query a line, a table with the columns query and count, or Solr's log");
    }
    return log.counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .toList();
  }

  private void eachLine(TextFile in, BiConsumer<String, Place> action) throws IOException {
    LineNumberReader lines = new LineNumberReader(in);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (!line.isBlank()) {
        action.accept(line, new Place(in.toString(), lines.getLineNumber()));
      }
    }
  }

  private void addLine(String line, @Nullable Pattern counted, Place place) {
    Matcher row = counted == null ? null : counted.matcher(line);
    if (row == null ? line.strip().contains("\t") : !row.matches()) {
      throw place.fault(
          "expected a query alone, or a query and its count as on every other line; a table needs a header that names the columns query and count");
    }
    // Between commas, quotes belong to the table. Between tabs, they were typed.
    String query = row == null ? line : row.group("query");
    add(
        row != null && !line.contains("\t") && COUNT_LAST.equals(counted) && query.matches("\".*\"")
            ? query.substring(1, query.length() - 1).replace("\"\"", "\"")
            : query,
        row == null ? 1 : Long.parseLong(row.group("count")),
        place);
  }

  private void addRow(Map<String, List<String>> record, Place place) {
    add(
        RecordText.value(record, "query")
            .or(() -> RecordText.value(record, "q"))
            .or(() -> RecordText.value(record, "text"))
            .orElse(""),
        ClickLog.count(record, place),
        place);
  }

  /**
   * What a shard is asked, and what names its own parser, was not typed. Solr's log leaves other
   * scripts unescaped.
   */
  private void addRequest(String line, Place place) {
    Matcher request = REQUEST.matcher(line);
    if (!request.find()) {
      return;
    }
    List<String> params = List.of(request.group(request.group(1) != null ? 1 : 2).split("&"));
    try {
      params.stream()
          .filter(param -> param.startsWith("q=") && !params.contains("isShard=true"))
          .limit(1)
          .map(param -> URLDecoder.decode(param.substring(2), UTF_8))
          .filter(query -> !query.equals("*:*") && !query.startsWith("{!"))
          .forEach(query -> add(query, 1, place));
    } catch (IllegalArgumentException garbled) {
      // Solr refused that request too.
    }
  }

  private void add(String typed, long count, Place place) {
    String query = StringUtils.left(StringUtils.normalizeSpace(typed), LONGEST_QUERY);
    if (count > 0 && !query.isEmpty()) {
      counts.merge(query, count, Long::sum);
    }
    if (counts.size() > MOST_QUERIES) {
      throw place.fault(
          "there are more than the limit of "
              + MOST_QUERIES
              + " different queries; give a part of the log");
    }
  }
}
