package matcha.wordnet;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import matcha.support.InputException;
import matcha.support.TextFile;
import matcha.text.NormalizedText;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.util.CSVUtil;
import org.apache.lucene.util.CharsRef;

/**
 * What the user's thesauri hold.
 *
 * @param synsets Japanese words for WordNet's senses, by their keys
 * @param groups senses that WordNet does not know
 */
public record Thesauri(Map<String, List<String>> synsets, List<Group> groups) {
  public static final Thesauri NONE = new Thesauri(Map.of(), List.of());

  private static final Pattern WORDNET = Pattern.compile("\"?\\d{8}-[nvars]\"? *\t.*");
  private static final Pattern SUDACHI = Pattern.compile("\"?\\d{1,9}\"?(,\"?[\\d/]*\"?){6},.*,.*");
  private static final int MAX_GROUP = 1000;

  /**
   * Words with one meaning.
   *
   * @param typed those that may be replaced
   * @param offered those that may replace them
   * @param lexemes for some of them, a number that the spellings and abbreviations of one word
   *     share
   * @param ambiguous those that are known to have other meanings too
   * @param own whether it is from a synonyms.txt
   */
  public record Group(
      Set<String> typed,
      Set<String> offered,
      Map<String, String> lexemes,
      Set<String> ambiguous,
      boolean own) {
    Group(boolean own) {
      this(new LinkedHashSet<>(), new LinkedHashSet<>(), new HashMap<>(), new HashSet<>(), own);
    }
  }

  /**
   * Reads synonyms.txt, Sudachi's synonym dictionary and Japanese WordNet's table, compressed or
   * not.
   */
  public static Thesauri read(List<Path> files) throws IOException {
    Thesauri all = new Thesauri(new TreeMap<>(), new ArrayList<>());
    for (Path file : files) {
      List<String> lines = TextFile.lines(file);
      String first =
          lines.stream()
              .map(String::strip)
              .filter(Thesauri::isEntry)
              .findFirst()
              .orElseThrow(() -> new InputException(file + ": the thesaurus has no entries"));
      if (WORDNET.matcher(first).matches()) {
        JapaneseWordNet.read(file)
            .forEach(
                (key, words) ->
                    all.synsets.merge(
                        key,
                        words,
                        (a, b) -> Stream.concat(a.stream(), b.stream()).distinct().toList()));
      } else {
        Map<String, Group> groups = new LinkedHashMap<>();
        boolean sudachi = SUDACHI.matcher(first).matches();
        try (Analyzer analyzer = new KeywordAnalyzer()) {
          SolrLines solr = new SolrLines(analyzer);
          for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            try {
              if (isEntry(line) && sudachi) {
                addSudachi(line, groups);
              } else if (isEntry(line)) {
                groups.put(String.valueOf(i), solr.group(line));
              }
            } catch (ParseException | IllegalArgumentException e) {
              throw InputException.at(
                  file, i + 1L, String.valueOf(Throwables.getRootCause(e).getMessage()));
            }
          }
        }
        all.groups.addAll(groups.values());
      }
    }
    return all;
  }

  private static boolean isEntry(String line) {
    return !line.replace(",", "").isBlank() && !line.startsWith("#");
  }

  private static void addSudachi(String line, Map<String, Group> groups) {
    String[] cells = CSVUtil.parse(line + ",");
    if (cells.length < 9 || !SUDACHI.matcher(line).matches() || cells[8].isBlank()) {
      throw new IllegalArgumentException(
          "a row of Sudachi's dictionary has a group's number, seven more cells and a word");
    }
    String word = NormalizedText.fold(cells[8]).strip();
    // The third cell is 2 for a word that was withdrawn, and 1 for one that is ambiguous.
    if (!cells[2].equals("2")) {
      Group group = groups.computeIfAbsent(cells[0], number -> new Group(false));
      group.typed.add(word);
      group.offered.add(word);
      if (!cells[3].isEmpty()) {
        group.lexemes.put(word, cells[3]);
      }
      if (cells[2].equals("1")) {
        group.ambiguous.add(word);
      }
    }
  }

  private static final class SolrLines extends SolrSynonymParser {
    private Group group = new Group(true);

    SolrLines(Analyzer analyzer) {
      super(true, true, analyzer);
    }

    Group group(String line) throws IOException, ParseException {
      if (StringUtils.countMatches(line, ',') >= MAX_GROUP) {
        throw new IllegalArgumentException(
            "the line has more than the limit of " + MAX_GROUP + " words");
      }
      if (!line.contains(",") && !line.contains("=>") && line.contains("\t")) {
        throw new IllegalArgumentException("synonyms stand between commas, not tabs");
      }
      group = new Group(true);
      parse(new StringReader(line));
      return group;
    }

    @Override
    public void add(CharsRef input, CharsRef output, boolean includeOriginal) {
      group.typed.add(word(input));
      group.offered.add(word(output));
    }

    /** A word without the weight that may follow it. */
    private static String word(CharsRef entry) {
      return NormalizedText.fold(entry.toString()).replaceFirst("\\|[\\d.]+$", "").strip();
    }
  }
}
