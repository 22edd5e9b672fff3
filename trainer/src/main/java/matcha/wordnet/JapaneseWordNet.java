package matcha.wordnet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import matcha.support.InputException;
import matcha.support.TextFile;
import matcha.text.JapaneseWords;
import matcha.text.Morpheme;
import matcha.text.NormalizedText;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZInputStream;
import org.tukaani.xz.XZOutputStream;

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

  /**
   * Writes the table that ships: the words that Kuromoji's dictionary knows in one or two pieces.
   */
  public static void writeTable(Map<String, List<String>> words, Path file) throws IOException {
    JapaneseWords tokenizer = new JapaneseWords("");
    try (Writer out =
        new OutputStreamWriter(
            new XZOutputStream(Files.newOutputStream(file), new LZMA2Options()), UTF_8)) {
      for (Map.Entry<String, List<String>> synset : words.entrySet()) {
        List<String> usable =
            synset.getValue().stream()
                .filter(
                    word -> isUsable(tokenizer.split(word).stream().flatMap(List::stream).toList()))
                .toList();
        if (!usable.isEmpty()) {
          out.write(synset.getKey() + "\t" + String.join("\t", usable) + "\n");
        }
      }
    }
  }

  private static boolean isUsable(List<Morpheme> pieces) {
    return pieces.size() <= 2 && pieces.stream().allMatch(piece -> piece.token().pos.isContent());
  }

  static Map<String, List<String>> shipped() throws IOException {
    Map<String, List<String>> words = new TreeMap<>();
    try (InputStream in =
        new XZInputStream(
            requireNonNull(
                JapaneseWordNet.class.getResourceAsStream("/matcha/lexicon/wordnet-ja.tsv.xz")))) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> List.of(line.split("\t")))
          .forEach(cells -> words.put(cells.get(0), cells.subList(1, cells.size())));
    }
    return words;
  }
}
