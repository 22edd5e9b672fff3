package matcha.support;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Rows of figures, for people or as JSON.
 *
 * @param extras further tables by their names
 */
public record Report(
    List<Map<String, Object>> rows, Map<String, List<Map<String, Object>>> extras) {
  public Report() {
    this(new ArrayList<>(), new LinkedHashMap<>());
  }

  /** A row from keys and values, in turn. Fractions keep four decimals, and NaN leaves a gap. */
  public static Map<String, Object> row(Object... cells) {
    Map<String, Object> row = new LinkedHashMap<>();
    for (int i = 0; i < cells.length; i += 2) {
      if (!(cells[i + 1] instanceof Double value)) {
        row.put(cells[i].toString(), cells[i + 1]);
      } else if (Double.isFinite(value)) {
        row.put(
            cells[i].toString(),
            Math.abs(value) < 1e-3
                ? Double.parseDouble(String.format(Locale.ROOT, "%.1e", value))
                : Math.round(value * 1e4) / 1e4);
      }
    }
    return row;
  }

  public void add(Object... cells) {
    rows.add(row(cells));
  }

  /** Adds a row to a further table. */
  public void addTo(String table, Object... cells) {
    extras.computeIfAbsent(table, name -> new ArrayList<>()).add(row(cells));
  }

  public String toJson() {
    Map<String, Object> json = new LinkedHashMap<>(Map.of("rows", rows));
    json.putAll(extras);
    return Json.line(json);
  }

  @Override
  public String toString() {
    return (table(rows)
            + extras.entrySet().stream()
                .map(extra -> "\n\n" + extra.getKey() + ":\n" + table(extra.getValue()))
                .collect(Collectors.joining()))
        .strip();
  }

  private static String table(List<Map<String, Object>> rows) {
    List<String> columns = rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
    List<List<String>> lines = new ArrayList<>(List.of(columns));
    rows.forEach(
        row ->
            lines.add(columns.stream().map(column -> cell(row.getOrDefault(column, ""))).toList()));
    int[] widths =
        IntStream.range(0, columns.size())
            .map(i -> lines.stream().mapToInt(line -> line.get(i).length()).max().orElse(0))
            .toArray();
    return lines.stream()
        .map(
            line ->
                IntStream.range(0, widths.length)
                    .mapToObj(i -> StringUtils.rightPad(line.get(i), widths[i] + 2))
                    .collect(Collectors.joining())
                    .stripTrailing())
        .collect(Collectors.joining("\n"));
  }

  /** A value as people read it. */
  public static String cell(Object value) {
    return value instanceof Double number
        ? String.format(
            Locale.ROOT,
            Math.abs(number) >= 10
                ? "%.1f"
                : number != 0 && Math.abs(number) < 1e-4 ? "%.0e" : "%.4f",
            number)
        : value.toString();
  }
}
