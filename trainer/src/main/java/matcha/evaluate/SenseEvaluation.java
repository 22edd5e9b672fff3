package matcha.evaluate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.QueryText;
import matcha.expand.Settings;
import matcha.model.Model;
import matcha.rank.ContextMode;
import matcha.support.InputException;
import matcha.support.Report;
import matcha.support.TextFile;
import matcha.text.Language;
import matcha.text.NormalizedText;
import org.apache.commons.lang3.StringUtils;

/** Checks whether queries get the words of the right sense. */
public final class SenseEvaluation {
  /** A fitting word counts if it is among this many first substitutes. */
  private static final int FIRST = 3;

  /** These are the word itself, written otherwise. */
  private static final Set<String> SAME_WORD = Set.of("alias", "form");

  /** A query with an ambiguous word, the words that fit it there, and those of another sense. */
  public record Row(String word, String query, Set<String> fitting, Set<String> other) {}

  private SenseEvaluation() {}

  /** Reads a table of word, query, fitting words and other words, with or without a header. */
  public static List<Row> read(Path file) throws IOException {
    List<Row> rows = new ArrayList<>();
    List<String> lines = TextFile.lines(file);
    for (int i = 0; i < lines.size(); i++) {
      String[] cells =
          StringUtils.stripAll(NormalizedText.fold(lines.get(i)).replace("\"", "").split("\t", -1));
      long filled = Stream.of(cells).filter(cell -> !cell.isEmpty()).count();
      if (filled == 0
          || (rows.isEmpty()
              && (filled == 1 || (cells[0].equals("word") && cells[1].equals("query"))))) {
        continue;
      }
      if (cells.length < 3
          || cells[0].isEmpty()
          || !cells[1].contains(cells[0].substring(0, (cells[0].length() + 1) / 2))) {
        throw InputException.at(
            file,
            i + 1L,
            "expected a word, a query that holds it, fitting words and words of another sense, between tabs");
      }
      rows.add(new Row(cells[0], cells[1], list(cells[2]), list(cells.length > 3 ? cells[3] : "")));
    }
    if (rows.isEmpty()) {
      throw new InputException(
          file + ": no row has a word, a query and fitting words, between tabs");
    }
    return rows;
  }

  private static Set<String> list(String cell) {
    return Stream.of(cell.split(",")).map(String::strip).collect(Collectors.toSet());
  }

  /** The shares of right and wrong rows, with full context and with less. */
  public static Report run(Model model, List<Row> rows, Settings settings) {
    Report report = new Report();
    for (ContextMode mode : ContextMode.values()) {
      List<List<String>> found =
          rows.stream()
              .map(row -> substitutes(model, row, settings.with("context", mode.label())))
              .toList();
      int right = 0;
      int wrong = 0;
      for (int i = 0; i < rows.size(); i++) {
        Row row = rows.get(i);
        Set<String> against = new HashSet<>(row.other());
        for (int twin = 0;
            model.info().language() == Language.ENGLISH && twin < rows.size();
            twin++) {
          if (twin != i && rows.get(twin).word().equals(row.word())) {
            // What both senses get was not chosen by context.
            found.get(twin).stream()
                .filter(word -> !row.fitting().contains(word))
                .forEach(against::add);
          }
        }
        boolean isWrong = found.get(i).stream().anyMatch(against::contains);
        boolean isRight =
            !isWrong && found.get(i).stream().limit(FIRST).anyMatch(row.fitting()::contains);
        right += isRight ? 1 : 0;
        wrong += isWrong ? 1 : 0;
        if (mode == ContextMode.FULL) {
          report.addTo(
              "queries",
              "query",
              row.query(),
              "verdict",
              isWrong ? "wrong" : isRight ? "right" : "",
              "substitutes",
              String.join(", ", found.get(i)));
        }
      }
      report.add(
          "method",
          mode == ContextMode.FULL ? "matcha" : "matcha-" + mode.label(),
          "right",
          (double) right / rows.size(),
          "wrong",
          (double) wrong / rows.size());
    }
    return report;
  }

  /** The substitutes of a row's word and of any term that holds it, the strongest first. */
  private static List<String> substitutes(Model model, Row row, Settings settings) {
    String stem =
        row.query().contains(row.word())
            ? row.word()
            : row.word().substring(0, (row.word().length() + 1) / 2);
    return new Expander(model)
        .expand(QueryText.parse(row.query()), settings.with("related", "0")).terms().stream()
            .filter(term -> term.word().contains(stem))
            .flatMap(term -> term.substitutes().stream())
            .filter(addition -> !SAME_WORD.contains(addition.reason()))
            .sorted(Comparator.comparingDouble(addition -> -addition.weight()))
            .map(Expansion.Addition::word)
            .distinct()
            .toList();
  }
}
