package matcha.support;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row of two keys and a number, as in relevance judgments and similarity ratings. */
public record ScoredPair(String first, String second, double score) {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,9}\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
  private static final Pattern FIRST = Pattern.compile("(?i)(query|q|topic)[-_ ]?(id)?|word ?1");
  private static final Pattern SECOND =
      Pattern.compile("(?i)(corpus|doc|document|d|p)[-_ ]?(id|no)?|word ?2");
  private static final Pattern SCORE =
      Pattern.compile("(?i)(score|rel|grade|label|human|rating|sim)\\D*");

  /**
   * Reads a table. Titles may stand above it, and a header may put its columns in any order.
   * Without one, the columns are the two keys and the number, or TREC's four.
   *
   * @param columns the columns' names, for messages
   */
  public static List<ScoredPair> read(Path file, String columns) throws IOException {
    List<ScoredPair> pairs = new ArrayList<>();
    List<String> lines = TextFile.lines(file);
    int[] order = null;
    for (int i = 0; i < lines.size(); i++) {
      List<String> cells = cells(lines.get(i));
      long filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
      boolean top = order == null && pairs.isEmpty();
      if (filled == 0 || (top && filled == 1)) {
        continue;
      }
      if (top
          && find(cells, SCORE, -1) >= 0
          && cells.stream().noneMatch(NUMBER.asMatchPredicate())) {
        order = new int[] {find(cells, FIRST, 0), find(cells, SECOND, 1), find(cells, SCORE, 2)};
        continue;
      }
      int[] at =
          order != null
              ? order
              : filled == 4 && !cells.subList(0, 4).contains("")
                  ? new int[] {0, 2, 3}
                  : new int[] {0, 1, 2};
      List<String> row =
          IntStream.of(at)
              .mapToObj(column -> column < cells.size() ? cells.get(column) : "")
              .toList();
      String score = Normalizer.normalize(row.get(2), Normalizer.Form.NFKC);
      if (row.contains("")
          || !NUMBER.matcher(score).matches()
          || (order == null && filled > at[2] + 1)) {
        throw InputException.at(
            file, i + 1L, "expected " + columns + " between tabs, and found " + cells);
      }
      pairs.add(new ScoredPair(row.get(0), row.get(1), Double.parseDouble(score)));
    }
    return pairs;
  }

  private static List<String> cells(String line) {
    String separator =
        Stream.of("\t", ";", ",")
            .filter(line::contains)
            .findFirst()
            .orElse(line.matches("\\s*(\\S+\\s+){2,3}\\S*\\d\\s*") ? " +" : "\t");
    return Stream.of((separator.equals(" +") ? line.strip() : line).split(separator, -1))
        .map(cell -> cell.replace("\"", "").strip())
        .toList();
  }

  private static int find(List<String> header, Pattern name, int otherwise) {
    return IntStream.range(0, header.size())
        .filter(i -> name.matcher(header.get(i)).matches())
        .findFirst()
        .orElse(otherwise);
  }
}
