package matcha.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits English into sentences and words, as the Universal Dependencies treebanks do. */
public final class EnglishTokenizer {
  private static final Set<String> TITLES =
      Set.of(
          "mr", "mrs", "ms", "dr", "st", "prof", "jr", "sr", "vs", "etc", "inc", "corp", "co",
          "ltd", "mt", "fig", "al", "ca");
  private static final Set<String> CLITICS = Set.of("s", "re", "ve", "ll", "d", "m");

  private final NormalizedText source;
  private final String text;
  private final List<Sentence> sentences = new ArrayList<>();
  private List<Token> tokens = new ArrayList<>(32);

  private EnglishTokenizer(String text) {
    this.source = NormalizedText.of(text);
    this.text = source.text().replace('’', '\'');
  }

  /** The sentences of a text, not yet tagged. A line break always ends one. */
  public static List<Sentence> split(String text) {
    return new EnglishTokenizer(text).run();
  }

  private List<Sentence> run() {
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      if (c == '\n') {
        endSentence();
      }
      if (c <= ' ' || Character.getType(c) == Character.FORMAT) {
        at++;
      } else if (isWordChar(at)) {
        at = word(at);
      } else {
        int end = at + Character.charCount(text.codePointAt(at));
        add(at, end);
        if ((c == '.' || c == '?' || c == '!') && charAt(end) == ' ') {
          endSentence();
        }
        at = end;
      }
    }
    endSentence();
    return sentences;
  }

  private int word(int start) {
    int limit = Math.min(text.length(), start + Sentence.MAX_TOKEN_LENGTH);
    int address = addressEnd(start, limit);
    if (address > start) {
      return add(start, address);
    }
    int end = start + 1;
    while (end < limit && (isWordChar(end) || joinsWord(start, end))) {
      end++;
    }
    if (charAt(end) == '\'' && isWordChar(end + 1)) {
      int after = end + 1;
      while (after < limit && isWordChar(after)) {
        after++;
      }
      String clitic = text.substring(end + 1, after).toLowerCase(Locale.ROOT);
      int cut =
          clitic.equals("t") && end - start > 1 ? end - 1 : CLITICS.contains(clitic) ? end : start;
      if (cut > start) {
        add(start, cut);
      }
      return add(cut, after);
    }
    return add(start, charAt(end) == '.' && isAbbreviation(start, end) ? end + 1 : end);
  }

  /** E-mail addresses and URLs stay whole, so that no part of one passes for a word. */
  private int addressEnd(int start, int limit) {
    boolean address = false;
    int end = start;
    for (int i = start; i < limit && text.charAt(i) > ' ' && text.charAt(i) != ','; i++) {
      char c = text.charAt(i);
      address |= (c == '@' && isWordChar(i + 1)) || (c == ':' && text.startsWith("//", i + 1));
      end = address && isWordChar(i) ? i + 1 : end;
    }
    return end;
  }

  /** The marks inside 3.5, 1,000 and U.S. */
  private boolean joinsWord(int start, int at) {
    char c = text.charAt(at);
    if (c != '.' && c != ',') {
      return false;
    }
    if (Character.isDigit(text.charAt(at - 1))) {
      return Character.isDigit(charAt(at + 1));
    }
    return c == '.'
        && (at == start + 1 || text.charAt(at - 2) == '.')
        && isWordChar(at + 1)
        && !isWordChar(at + 2);
  }

  private boolean isAbbreviation(int start, int end) {
    if (end - start == 1) {
      return Character.isUpperCase(text.charAt(start));
    }
    return (text.charAt(end - 2) == '.' && Character.isLetter(text.charAt(end - 1)))
        || (end - start <= 4
            && TITLES.contains(text.substring(start, end).toLowerCase(Locale.ROOT)));
  }

  private char charAt(int at) {
    return at < text.length() ? text.charAt(at) : ' ';
  }

  private boolean isWordChar(int at) {
    char c = charAt(at);
    return (c >= 'a' && c <= 'z')
        || (c != ' '
            && (Character.isLetterOrDigit(c)
                || Character.getType(c) == Character.NON_SPACING_MARK));
  }

  private int add(int start, int end) {
    String word = text.substring(start, end);
    Token.Shape shape = Token.Shape.of(word);
    Token token =
        new Token(
            shape == Token.Shape.LOWER ? word : word.toLowerCase(Locale.ROOT), start, end, shape);
    source.restoreOffsets(token);
    tokens.add(token);
    if (tokens.size() == Sentence.MAX_TOKENS) {
      endSentence();
    }
    return end;
  }

  private void endSentence() {
    if (!tokens.isEmpty()) {
      sentences.add(new Sentence(tokens));
      tokens = new ArrayList<>(32);
    }
  }
}
