package matcha.parse;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.apache.commons.lang3.StringUtils;

/** Reads Kuromoji user dictionaries. */
public final class UserDictionaries {
  private UserDictionaries() {}

  /** The file's entries, each checked, since Kuromoji's own errors name no line. */
  public static String read(Path file) throws IOException {
    List<String> lines = TextFile.lines(file);
    Map<String, String> entries = new LinkedHashMap<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = Normalizer.normalize(lines.get(i), Normalizer.Form.NFKC).strip();
      if (line.replace(",", "").isEmpty() || line.startsWith("#")) {
        continue;
      }
      String[] cells = StringUtils.stripAll(line.replace("\"", "").split(",", -1));
      if (cells.length < 4
          || Stream.of(cells).limit(4).anyMatch(String::isEmpty)
          || !cells[0].replace(" ", "").equals(cells[1].replace(" ", ""))
          || cells[1].split(" +", -1).length != cells[2].split(" +", -1).length) {
        throw InputException.at(
            file,
            i + 1L,
            "expected 'word,its parts,their readings,part of speech', such as 関西国際空港,関西 国際 空港,カンサイ コクサイ クウコウ,カスタム名詞");
      }
      entries.putIfAbsent(cells[0].replace(" ", ""), String.join(",", Arrays.copyOf(cells, 4)));
    }
    return String.join("\n", entries.values());
  }
}
