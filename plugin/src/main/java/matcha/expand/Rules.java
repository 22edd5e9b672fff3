package matcha.expand;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import matcha.model.Api;
import matcha.text.NormalizedText;

/** An operator's word on top of the model's: pinned, blocked and protected words. Immutable. */
@Api
public final class Rules {
  /** No rules. */
  public static final Rules NONE = new Rules(Map.of());

  /** The size of the largest rules file. */
  public static final int MAX_BYTES = 32 << 20;

  /** In a block rule, this stands for any typed word. */
  static final String ANY = "*";

  private static final Pattern SPACES = Pattern.compile("\\s+|(?<=\\p{L})[-‐–](?=\\p{L})");

  /** The marks that people type or leave out as they please. */
  private static final Pattern MARKS = Pattern.compile("(?<=\\p{L})[.'’ʼ`]");

  private final Map<String, List<Rule>> byWord;
  private final int longest;

  enum Action {
    PIN,
    BLOCK,
    PROTECT
  }

  /**
   * A rule for some typed word, which holds only if the query also has {@code beside}, unless that
   * is empty.
   */
  record Rule(Action action, String other, float weight, String beside) {}

  Rules(Map<String, List<Rule>> byWord) {
    this.byWord = byWord;
    longest =
        Stream.concat(
                byWord.keySet().stream(),
                byWord.values().stream().flatMap(List::stream).map(Rule::beside))
            .mapToInt(String::length)
            .max()
            .orElse(0);
  }

  /**
   * Reads a rules file, or a Solr {@code synonyms.txt}, in UTF-8.
   *
   * @param name the file's name, for messages
   * @throws IOException naming the line that is wrong
   */
  public static Rules read(InputStream in, String name) throws IOException {
    return new Rules(RuleParser.parse(in, name));
  }

  /** The number of rules. */
  public int size() {
    return byWord.values().stream().mapToInt(List::size).sum();
  }

  /** The length of the longest text that a rule looks for. */
  int longest() {
    return longest;
  }

  /** The rules that hold for any of a word's spellings. */
  List<Rule> find(Collection<String> spellings, Predicate<String> queryHas) {
    return spellings.stream()
        .distinct()
        .flatMap(word -> byWord.getOrDefault(word, List.of()).stream())
        .filter(rule -> rule.beside().isEmpty() || queryHas.test(rule.beside()))
        .toList();
  }

  /**
   * Text as rules are matched: folded, with single spaces for gaps and hyphens, and without idle
   * marks.
   */
  static String key(String text) {
    return SPACES
        .matcher(MARKS.matcher(NormalizedText.fold(text)).replaceAll(""))
        .replaceAll(" ")
        .strip();
  }
}
