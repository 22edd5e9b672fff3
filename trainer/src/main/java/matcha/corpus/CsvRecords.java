package matcha.corpus;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** Streams a table with a header row. */
final class CsvRecords {
  /** How far down the header may stand, below titles and blank rows. */
  private static final int HEADER_ROWS = 20;

  /** What a column may be called. */
  private static final Pattern NAME = Pattern.compile("(?=.*\\p{L}).{1,80}");

  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"?");

  /** Receives each row, by its columns' names. */
  interface Handler {
    void accept(Map<String, List<String>> record, Place place) throws IOException;
  }

  private CsvRecords() {}

  /**
   * Reads with the first of the separators that finds a named field, or else title or text, in a
   * header. Without those, the header is the first row that is as wide as the table.
   */
  static void read(TextFile in, List<Character> separators, List<String> fields, Handler handler)
      throws IOException {
    List<String> top = in.peek().lines().limit(HEADER_ROWS).toList();
    List<String> wanted = fields.isEmpty() ? ProseFields.USUAL : fields;
    for (int skipped = 0; skipped < top.size(); skipped++) {
      for (char separator : separators) {
        if (cells(top.get(skipped), separator).stream()
            .anyMatch(cell -> wanted.stream().anyMatch(cell::equalsIgnoreCase))) {
          rows(in, new Place(in.toString(), skipped), separator, fields, handler);
          return;
        }
      }
    }
    if (!fields.isEmpty() || top.stream().allMatch(String::isBlank)) {
      throw InputException.at(
          in,
          1,
          "no header row names the column "
              + String.join(" or ", wanted)
              + "; choose columns with --fields. The first row is: "
              + (top.isEmpty() ? "" : StringUtils.abbreviate(top.get(0), 200)));
    }
    int header = 0;
    char separator = separators.get(0);
    long widest = 0;
    for (int row = 0; row < top.size(); row++) {
      for (char other : separators) {
        List<String> cells = cells(top.get(row), other);
        long names = cells.stream().filter(NAME.asMatchPredicate()).count();
        if (names > widest
            && cells.stream().filter(cell -> !cell.isEmpty()).count() == names
            && isTable(top, row, other)) {
          header = row;
          separator = other;
          widest = names;
        }
      }
      if (widest > 1) {
        break;
      }
    }
    if (widest == 0) {
      throw InputException.at(
          in,
          1,
          "no row here looks like a header; add one that names the columns, or choose them with --fields");
    }
    rows(in, new Place(in.toString(), header), separator, fields, handler);
  }

  /** Whether the next row is about as wide as a header. One below a title is not. */
  private static boolean isTable(List<String> lines, int header, char separator) {
    int width = cells(lines.get(header), separator).size();
    return lines.stream()
        .skip(header + 1)
        .filter(line -> !line.isBlank())
        .limit(1)
        .mapToInt(line -> cells(line, separator).size())
        .allMatch(cells -> cells <= width && 2 * cells > width);
  }

  private static List<String> cells(String line, char separator) {
    String masked =
        QUOTED
            .matcher(line)
            .replaceAll(
                cell ->
                    Matcher.quoteReplacement(
                        cell.group().replace(separator, ' ').replace("\"", "")));
    return Stream.of(masked.split(String.valueOf(separator), -1)).map(String::strip).toList();
  }

  private static void rows(
      TextFile in, Place above, char separator, List<String> fields, Handler handler)
      throws IOException {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(separator != '\t')
            .setTrailingData(separator == '\t')
            .get();
    Place place = above;

    BufferedReader lines = new BufferedReader(in);
    for (int i = 0; i < above.line(); i++) {
      lines.readLine();
    }
    try (CSVParser parser = format.parse(lines)) {
      Iterator<CSVRecord> rows = parser.iterator();
      List<String> header = rows.next().toList();
      for (String field : fields) {
        if (header.stream().noneMatch(column -> column.strip().equalsIgnoreCase(field))) {
          throw InputException.at(
              above.source(),
              above.line() + 1,
              "there is no column '" + field + "'; the columns are " + String.join(", ", header));
        }
      }
      while (true) {
        place = new Place(above.source(), above.line() + parser.getCurrentLineNumber() + 1);
        in.startRecord();
        if (!rows.hasNext()) {

          return;
        }
        List<String> row = rows.next().toList();
        if (row.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
          throw place.fault(
              "the row has "
                  + row.size()
                  + " cells and the header "
                  + header.size()
                  + "; quote cells that hold the separator");
        }
        if (separator == '\t'
            && row.stream().anyMatch(cell -> cell.indexOf('\n') >= 0 && cell.indexOf('\t') >= 0)) {
          throw place.fault(
              "a quote that opens a cell here is closed only in a later row; double the quotes in this cell and put it in quotes");
        }
        if (!row.stream().allMatch(String::isBlank) && !row.equals(header)) {
          Map<String, List<String>> record = new LinkedHashMap<>();
          for (int i = 0; i < Math.min(row.size(), header.size()); i++) {
            record.computeIfAbsent(header.get(i), column -> new ArrayList<>()).add(row.get(i));
          }
          handler.accept(record, place);
        }
      }
    } catch (UncheckedIOException e) {
      throw place.fault("the row's quotes do not pair up: " + e.getMessage());
    }
  }
}
