package matcha.wordnet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import matcha.support.InputException;
import matcha.support.TextFile;
import matcha.text.NormalizedText;

/** The words of Japanese WordNet, for each synset of WordNet 3.0. */
public final class JapaneseWordNet {
  private static final Pattern SYNSET = Pattern.compile("\\d{8}-[nvars]");

  private JapaneseWordNet() {}

  /** Reads rows of synset and lemma, or Open Multilingual Wordnet's synset, jpn:lemma and lemma. */
  public static Map<String, List<String>> read(Path file) throws IOException {
    Map<String, List<String>> words = new TreeMap<>();
    List<String> lines = TextFile.lines(file);
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isBlank() || lines.get(i).startsWith("#")) {
        continue;
      }
      String[] cells = lines.get(i).replace("\"", "").strip().split(" *\t *", -1);
      if (cells.length < 2
          || cells[1].matches("|hand|mono|multi|mlsn")
          || !SYNSET.matcher(cells[0]).matches()) {
        throw InputException.at(
            file, i + 1L, "a row must hold a synset such as 07935152-n, a tab and a word");
      }
      boolean typed = cells.length > 2 && cells[1].matches("(\\w+:)?lemma|\\w+:(def|exe)");
      if (!typed || cells[1].endsWith("lemma")) {
        words
            .computeIfAbsent(cells[0].replace("-s", "-a"), key -> new ArrayList<>())
            .add(NormalizedText.fold(cells[typed ? 2 : 1]).replaceFirst("\\+.*", ""));
      }
    }
    words.replaceAll((key, lemmas) -> lemmas.stream().distinct().toList());
    return words;
  }
}
