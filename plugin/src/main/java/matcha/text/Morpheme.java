package matcha.text;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A Japanese word with what Kuromoji knows of it.
 *
 * @param token the word
 * @param kind its part of speech
 * @param surface the hash of the word as inflected
 * @param inflection the hash of its inflected form's name, or 0
 */
public record Morpheme(Token token, Kind kind, int surface, int inflection) {
  /** What a word does in its bunsetsu. */
  public enum Role {
    STEM,
    FUNCTION,
    COMMA,
    STOP,
    OPEN,
    CLOSE,
    SYMBOL
  }

  /**
   * One of IPADIC's parts of speech.
   *
   * @param label its name, such as 名詞-一般
   * @param major the hash of the name's first part
   * @param pos its coarse part of speech
   * @param role what such words do in a bunsetsu
   * @param name whether such words are names
   */
  public record Kind(String label, int major, Pos pos, Role role, boolean name) {
    private static final Map<String, Kind> KNOWN = new ConcurrentHashMap<>();

    static Kind of(String label) {
      Kind kind = KNOWN.get(label);
      return kind != null ? kind : KNOWN.computeIfAbsent(label, Kind::describe);
    }

    private static Kind describe(String label) {
      String major = label.split("-", 2)[0];
      Pos pos =
          switch (major) {
            case "名詞" ->
                label.matches(".*(非自立|代名詞|数|特殊|接尾-(?!一般|サ変|地域)).*")
                    ? Pos.OTHER
                    : label.contains("形容動詞語幹") ? Pos.ADJECTIVE : Pos.NOUN;
            case "動詞" -> label.equals("動詞-自立") ? Pos.VERB : Pos.OTHER;
            case "形容詞" -> label.equals("形容詞-自立") ? Pos.ADJECTIVE : Pos.OTHER;
            case "副詞" -> Pos.ADVERB;
            case "助詞", "助動詞", "記号", "接頭詞", "連体詞", "接続詞", "感動詞", "フィラー", "その他" -> Pos.OTHER;
            // A user dictionary names its own parts of speech.
            default -> Pos.NOUN;
          };
      Role role =
          switch (label) {
            case "記号-読点" -> Role.COMMA;
            case "記号-句点" -> Role.STOP;
            case "記号-括弧開" -> Role.OPEN;
            case "記号-括弧閉" -> Role.CLOSE;
            default ->
                major.equals("記号")
                    ? Role.SYMBOL
                    : label.matches("助.*|(動詞|形容詞)-(非自立|接尾)") ? Role.FUNCTION : Role.STEM;
          };
      return new Kind(label, major.hashCode(), pos, role, label.contains("固有名詞"));
    }
  }
}
