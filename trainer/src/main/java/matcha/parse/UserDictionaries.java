package matcha.parse;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.apache.lucene.analysis.ja.dict.UserDictionary;
import org.apache.lucene.analysis.util.CSVUtil;

/** Reads Kuromoji user dictionaries. */
public final class UserDictionaries {
  private static final int CELLS = 4;

  private UserDictionaries() {}

  /**
   * The file's entries in NFKC, as the text will be. Kuromoji checks them one by one, for it names
   * no line.
   */
  public static String read(Path file) throws IOException {
    List<String> lines = TextFile.lines(file);
    Map<String, String> entries = new LinkedHashMap<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.replace(",", "").isBlank()
          || line.startsWith("#")
          || line.strip().startsWith("# ")) {
        continue;
      }
      // The comma makes Kuromoji's reader unquote the last cell too.
      List<String> cells =
          Stream.of(CSVUtil.parse(line + ","))
              .limit(CELLS)
              .map(UserDictionaries::normalize)
              .toList();
      String entry = cells.stream().map(UserDictionaries::quote).collect(Collectors.joining(","));
      if (cells.size() == CELLS && !cells.get(0).isEmpty() && loads(entry)) {
        entries.putIfAbsent(cells.get(0), entry);
      } else if (loads(line)) {
        entries.putIfAbsent(cells.get(0), line);
      } else {
        throw InputException.at(
            file,
            i + 1L,
            "expected 'word,its parts,their readings,part of speech', such as 関西国際空港,関西 国際 空港,カンサイ コクサイ クウコウ,カスタム名詞");
      }
    }
    return String.join("\n", entries.values());
  }

  private static String normalize(String cell) {
    return Normalizer.normalize(cell, Normalizer.Form.NFKC)
        .strip()
        .replaceFirst("^\"([^\"]+)\"$", "$1");
  }

  private static String quote(String cell) {
    return cell.startsWith("#") || cell.contains(",")
        ? '"' + cell + '"'
        : cell.replace("\"", "\"\"");
  }

  private static boolean loads(String entry) {
    try {
      return UserDictionary.open(new StringReader(entry)) != null;
    } catch (IOException | RuntimeException refused) {
      return false;
    }
  }
}
