package matcha.expand;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.util.CharsRef;
import org.apache.lucene.util.automaton.CharacterRunAutomaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;

/**
 * Reads rules. Lucene's parser does the synonym syntax, and this adds the words that start with @.
 */
final class RuleParser extends SolrSynonymParser {
  private static final float PINNED_WEIGHT = 0.8f;

  private static final int MAX_LINE = 10_000;
  private static final int MAX_RULES = 2_000_000;
  private static final Pattern LINE =
      Pattern.compile("(?sU)(?:@(block|protect|pin)\\s+)?(.*?)(?:\\s@beside(?:\\s|$)(.*))?");

  /** Solr's comments start in the first column. Further in, "#1" is a word. */
  private static final Pattern COMMENT = Pattern.compile("(?sU)#.*|\\s*(#+(\\s.*)?)?");

  /** Read as a word, a slip in one of these would pin what was to be forbidden. */
  private static final List<CharacterRunAutomaton> NEAR_MISSES =
      Stream.of("lock", "rotect", "eside")
          .map(
              rest -> new CharacterRunAutomaton(new LevenshteinAutomata(rest, true).toAutomaton(1)))
          .toList();

  private static final Pattern AT_WORD = Pattern.compile("(?iU)(?:^|\\s)@[bp](\\w+)\\s+[^\\s,=]");
  private static final Pattern WEIGHTED = Pattern.compile("(?s)(.+?)\\s*\\|\\s*(\\d*\\.?\\d+)");

  private final Map<String, List<Rules.Rule>> rules = new HashMap<>();
  private Rules.Action action = Rules.Action.PIN;
  private List<String> besides = List.of();
  private int count;

  private RuleParser(Analyzer analyzer) {
    super(true, true, analyzer);
  }

  static Map<String, List<Rules.Rule>> parse(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes(Rules.MAX_BYTES + 1);
    if (bytes.length > Rules.MAX_BYTES) {
      throw new IOException(name + ": the file is larger than the limit of 32 MB");
    }
    List<String> lines = new String(bytes, UTF_8).replace("\uFEFF", "").lines().toList();
    try (Analyzer analyzer = new KeywordAnalyzer()) {
      RuleParser parser = new RuleParser(analyzer);
      for (int i = 0; i < lines.size(); i++) {
        try {
          parser.line(lines.get(i));
        } catch (ParseException | IllegalArgumentException e) {
          throw new IOException(
              name
                  + ", line "
                  + (i + 1)
                  + ": "
                  + (e.getCause() == null ? e : e.getCause()).getMessage(),
              e);
        }
      }
      return parser.rules;
    }
  }

  private void line(String written) throws IOException, ParseException {
    require(
        written.length() <= MAX_LINE,
        "the line is longer than the limit of " + MAX_LINE + " characters");
    if (COMMENT.matcher(written).matches()) {
      return;
    }
    String line = written.strip();
    require(
        line.indexOf('\uFFFD') < 0 && line.indexOf('\0') < 0,
        "this is not UTF-8 text; save the file as UTF-8");
    Matcher parts = LINE.matcher(line);
    require(
        parts.matches()
            && !hasNearMiss(parts.group(2))
            && (parts.group(3) == null || !words(parts.group(3)).isEmpty()),
        "a rule may start with @pin, @block or @protect, and end with @beside WORD; write a word like those with \\@");
    action =
        parts.group(1) == null
            ? Rules.Action.PIN
            : Rules.Action.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
    besides = parts.group(3) == null ? List.of("") : words(parts.group(3));
    if (action == Rules.Action.PROTECT) {
      require(
          !parts.group(2).contains("=>"),
          "@protect takes a list of words; to forbid one substitute, use @block");
      words(parts.group(2)).forEach(word -> add(word, "", 0));
    } else {
      require(
          action == Rules.Action.PIN || parts.group(2).matches("(?s).*(=>|,).*"),
          "@block takes 'word => substitute', or '* => substitute' for any word");

      parse(new StringReader(parts.group(2).replaceFirst("^#", "\\\\#")));
    }
  }

  private static boolean hasNearMiss(String rule) {
    return AT_WORD
        .matcher(rule)
        .results()
        .map(word -> word.group(1).toLowerCase(Locale.ROOT))
        .anyMatch(rest -> NEAR_MISSES.stream().anyMatch(near -> near.run(rest)));
  }

  private static List<String> words(String list) {
    return Stream.of(list.split("(?<!\\\\),", -1))
        .map(word -> Rules.key(word.replaceAll("\\\\(.)", "$1")))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  @Override
  public void add(CharsRef input, CharsRef output, boolean includeOriginal) {
    Matcher typed = WEIGHTED.matcher(input.toString());
    Matcher other = WEIGHTED.matcher(output.toString());
    float weight = other.matches() ? Float.parseFloat(other.group(2)) : PINNED_WEIGHT;
    String word = (typed.matches() ? typed.group(1) : input.toString()).strip();
    String substitute = (other.matches() ? other.group(1) : output.toString()).strip();
    if (!word.equalsIgnoreCase(substitute)) {
      add(Rules.key(word), substitute, weight);
    }
  }

  private void add(String word, String other, float weight) {
    require(
        ++count <= MAX_RULES, "the file makes more than the limit of " + MAX_RULES + " word pairs");
    besides.forEach(
        beside ->
            rules
                .computeIfAbsent(word, key -> new ArrayList<>(2))
                .add(new Rules.Rule(action, other, weight, beside)));
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
