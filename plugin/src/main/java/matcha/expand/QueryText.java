package matcha.expand;

import java.util.BitSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words of a query, without its syntax and without what it excludes.
 *
 * @param text the words
 * @param quoted the characters that the user quoted, which give context but are not expanded
 */
public record QueryText(String text, BitSet quoted) {
  private static final Pattern CLAUSE =
      Pattern.compile(
          "(?U)(NOT\\s+|[-!])?\\+?(?:[A-Za-z_][\\w.]*+:)?(?:\"([^\"]*)\"|(\\([^()]*\\))|([^\\s\"()^]+))(?:[~^][\\d.]*)?");
  private static final Set<String> OPERATORS = Set.of("AND", "OR", "&&", "||");

  /**
   * Reads the common part of edismax's syntax: quotes, exclusions, operators, fields and boosts.
   */
  public static QueryText parse(String query) {
    if (isPlain(query)) {
      return new QueryText(query, new BitSet());
    }
    Builder builder = new Builder();
    parse(query, builder);
    return builder.build();
  }

  /**
   * Most queries are just words and single spaces, and need no pattern. Operators have capitals.
   */
  private static boolean isPlain(String query) {
    char before = ' ';
    for (int i = 0; i < query.length(); before = query.charAt(i++)) {
      char c = query.charAt(i);
      if (c == ' ' ? before == ' ' : !Character.isLetterOrDigit(c) || Character.isUpperCase(c)) {
        return false;
      }
    }
    return before != ' ';
  }

  private static void parse(String query, Builder builder) {
    for (Matcher clause = CLAUSE.matcher(query); clause.find(); ) {
      String group = clause.group(3);
      String word = clause.group(4);
      if (clause.group(1) != null) {
        continue;
      }
      if (group != null) {
        parse(group.substring(1, group.length() - 1), builder);
      } else if (word == null) {
        builder.add(clause.group(2), true);
      } else if (isWord(word)) {
        builder.add(word, false);
      }
    }
  }

  /** An operator is none, nor is a pattern. A question mark at the end is punctuation. */
  private static boolean isWord(String clause) {
    int question = clause.indexOf('?');
    return !OPERATORS.contains(clause)
        && clause.indexOf('*') < 0
        && clause.indexOf('~') < 0
        && (question < 0 || question == clause.length() - 1);
  }

  /** Joins the pieces of a query. */
  public static final class Builder {
    private final StringBuilder text = new StringBuilder();
    private final BitSet quoted = new BitSet();

    /** Appends a piece, and returns where it starts. */
    public int add(String piece, boolean isQuoted) {
      int start = text.append(text.isEmpty() ? "" : " ").length();
      quoted.set(start, text.append(piece).length(), isQuoted);
      return start;
    }

    /** The text so far. */
    public QueryText build() {
      return new QueryText(text.toString(), quoted);
    }
  }
}
