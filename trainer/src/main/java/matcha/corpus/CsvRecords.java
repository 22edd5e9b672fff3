package matcha.corpus;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  private CsvRecords() {}

  /** Reads with the first of the separators that finds the fields in a header. */
  static void read(TextFile in, List<Character> separators, RecordText records, DocumentSink sink)
      throws IOException {
    String name = in.toString();
    List<String> top = in.peek().lines().limit(HEADER_ROWS).toList();
    for (int skipped = 0; skipped < top.size(); skipped++) {
      for (char separator : separators) {
        List<String> header =
            Stream.of(top.get(skipped).split(String.valueOf(separator), -1))
                .map(cell -> cell.replace("\"", "").strip())
                .toList();
        if (header.stream().anyMatch(records::wants)) {

          rows(in, new Place(name, skipped), separator, records, sink);
          return;
        }
      }
    }
    throw InputException.at(
        name,
        1,
        "no header row names the column "
            + String.join(" or ", records.fields())
            + "; choose columns with --fields. The first row is: "
            + (top.isEmpty() ? "" : StringUtils.abbreviate(top.get(0), 200)));
  }

  private static void rows(
      TextFile in, Place above, char separator, RecordText records, DocumentSink sink)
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
      for (String field : records.given()) {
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
          records.emit(record, place, sink);
        }
      }
    } catch (UncheckedIOException e) {
      throw place.fault("the row's quotes do not pair up: " + e.getMessage());
    }
  }
}
