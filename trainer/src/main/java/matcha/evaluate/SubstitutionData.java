package matcha.evaluate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import matcha.model.ModelView;
import matcha.support.InputException;
import matcha.support.TextFile;
import matcha.text.Pos;

/** A lexical substitution benchmark in the layout of Melamud, Levy and Dagan (2015). */
public record SubstitutionData(String name, List<Item> items) {
  /**
   * One word to replace. Multi-word answers are left out.
   *
   * @param offset where the word starts in the sentence
   * @param gold how many annotators chose each answer
   */
  public record Item(
      String id,
      String lemma,
      Pos pos,
      String sentence,
      int offset,
      List<String> candidates,
      Map<String, Integer> gold) {
    public Usage usage(ModelView model) {
      return Usage.of(model, sentence, offset, lemma, pos);
    }
  }

  private static final Pattern TARGET = Pattern.compile("(.+?)\\.([a-zA-Z])(\\.[a-z])?");
  private static final Pattern GOLD = Pattern.compile("(.+) (\\S+) ::(.*)");
  private static final Pattern ANSWER = Pattern.compile("\\s*(.+) (\\d{1,6})\\s*");

  /** Every benchmark in or below a folder. The split "dev" also means "trial". */
  public static List<SubstitutionData> find(Path folder, String split) throws IOException {
    String name =
        ".*_("
            + (split.equals("dev") || split.equals("trial") ? "dev|trial" : Pattern.quote(split))
            + ")\\.(.*\\.)?preprocessed";
    List<SubstitutionData> found = new ArrayList<>();
    for (Path file : files(folder, name, 3)) {
      found.add(read(file));
    }
    return found;
  }

  private static List<Path> files(Path folder, String name, int depth) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder + ": there is no such folder");
    }
    try (Stream<Path> tree = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          tree.filter(file -> Files.isRegularFile(file) && TextFile.plainName(file).matches(name))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new InputException(folder + ": no file here has a name like " + name);
      }
      return files;
    }
  }

  private static SubstitutionData read(Path sentences) throws IOException {
    Path folder = sentences.toAbsolutePath().getParent();
    Map<String, Map<String, Integer>> gold = new HashMap<>();
    for (Path file : files(requireNonNull(folder), ".*\\.gold", 1)) {
      forEachLine(
          file,
          line -> {
            Matcher row = match(GOLD, line, "'word.pos ID :: answer COUNT;...'");
            Map<String, Integer> answers = new LinkedHashMap<>();
            Stream.of(row.group(3).split(";"))
                .map(ANSWER::matcher)
                .filter(answer -> answer.matches() && isOneWord(answer.group(1)))
                .forEach(
                    answer ->
                        answers.merge(
                            answer.group(1), Integer.parseInt(answer.group(2)), Integer::sum));
            gold.put(row.group(2), answers);
          });
    }
    Map<String, List<String>> candidates = new HashMap<>();
    forEachLine(
        files(folder, ".*\\.candidates", 1).get(0),
        line -> {
          Matcher row = match(Pattern.compile("(.+?)::(.*)"), line, "'word.pos::candidate;...'");
          candidates.put(
              row.group(1),
              Stream.of(row.group(2).split(";"))
                  .filter(SubstitutionData::isOneWord)
                  .distinct()
                  .sorted()
                  .toList());
        });
    List<Item> items = new ArrayList<>();
    forEachLine(
        sentences,
        line -> {
          Matcher row =
              match(
                  Pattern.compile("([^\t]+)\t([^\t]+)\t(\\d{1,6})\t(.+)"),
                  line,
                  "a target, an id, a position and a sentence, between tabs");
          Matcher target = match(TARGET, row.group(1), "a target such as bright.a");
          int offset =
              Stream.of(row.group(4).split(" "))
                  .limit(Integer.parseInt(row.group(3)))
                  .mapToInt(word -> word.length() + 1)
                  .sum();
          Map<String, Integer> answers = gold.getOrDefault(row.group(2), Map.of());
          if (!answers.isEmpty()) {
            items.add(
                new Item(
                    row.group(2),
                    target.group(1),
                    Usage.pos(target.group(2)),
                    row.group(4),
                    offset,
                    candidates.getOrDefault(target.group(1) + "." + target.group(2), List.of()),
                    answers));
          }
        });
    if (items.isEmpty()) {
      throw new InputException(sentences + ": no sentence has gold answers");
    }
    return new SubstitutionData(folder.getFileName().toString(), items);
  }

  private static boolean isOneWord(String word) {
    return !word.isEmpty() && !word.contains(" ") && !word.contains("-");
  }

  private static Matcher match(Pattern pattern, String text, String expected) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("expected " + expected);
    }
    return matcher;
  }

  /** The published files hold a few bytes that are not UTF-8, so decoding here is lenient. */
  private static void forEachLine(Path file, Consumer<String> action) throws IOException {
    List<String> lines;
    try (InputStream in = TextFile.bytes(file)) {
      lines = new String(in.readAllBytes(), UTF_8).replace("\uFEFF", "").lines().toList();
    }
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isBlank()) {
          action.accept(lines.get(i).strip());
        }
      } catch (IllegalArgumentException e) {
        throw InputException.at(file, i + 1L, String.valueOf(e.getMessage()));
      }
    }
  }
}
