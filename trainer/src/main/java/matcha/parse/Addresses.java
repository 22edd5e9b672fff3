package matcha.parse;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes e-mail addresses and URLs out of text, before a tokenizer can cut them into words. */
public final class Addresses {
  /** Every address has one of these, and few other texts do. */
  private static final Pattern SIGN = Pattern.compile("[@＠]|[:：][/／]|[.．][a-zａ-ｚ]{2}");

  /** Kana and kanji may be in a path, and Japanese has no space to end one. */
  private static final String REST = "[^\\s、。「」『』【】<>\"]*+";

  private static final String HOST = "[a-z0-9-]{1,63}+(?:\\.[a-z0-9-]{1,63}+){1,10}+";

  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)(?<![a-z0-9])(?:[a-z]{2,10}://"
              + REST
              + "|[a-z0-9._%+'-]{1,64}+@"
              + HOST
              + "|www\\."
              + HOST
              + "(?:/"
              + REST
              + ")?"
              + "|(?:[a-z0-9-]{1,63}+\\.){1,10}(?:(?:com|net|org|edu|gov|info|biz|io|jp|uk)(?![a-z0-9/])|[a-z]{2,6}/"
              + REST
              + "))");

  private Addresses() {}

  /** A text with a mark that is no word in the place of each address. */
  public static String mask(String text) {
    if (!SIGN.matcher(text).find()) {
      return text;
    }
    return text.lines()
        .map(
            line ->
                SIGN.matcher(line).find()
                    ? ADDRESS
                        .matcher(Normalizer.normalize(line, Normalizer.Form.NFKC))
                        .replaceAll(Entry.NO_WORD)
                    : line)
        .collect(Collectors.joining("\n"));
  }
}
