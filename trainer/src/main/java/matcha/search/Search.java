package matcha.search;

import java.util.regex.Pattern;
import matcha.support.InputException;

/**
 * One query for one parser.
 *
 * @param mm Solr's minimum-should-match
 */
public record Search(String query, Parser parser, String mm) {
  private static final Pattern MM =
      Pattern.compile("\\s*(-?\\d{1,4}%?|(\\d{1,4}\\s*<\\s*-?\\d{1,4}%?\\s*)++)\\s*");

  /** Who parses the query. */
  public enum Parser {
    PLAIN,
    MATCHA,
    OLD_MATCHA
  }

  public Search {
    checkMm(mm);
  }

  public static String checkMm(String mm) {
    if (!MM.matcher(mm).matches()) {
      throw new InputException("mm must be as Solr's, such as 100%, -1 or '2<-1 5<80%'");
    }
    return mm;
  }

  /** The same query for another parser. */
  public Search by(Parser other) {
    return new Search(query, other, mm);
  }

  /**
   * The query in Lucene's syntax, where the parameters {@code words} and {@code mm} hold the rest.
   */
  String clause() {
    return switch (parser) {
      case PLAIN -> "{!edismax v=$words}";
      case MATCHA -> "{!matcha v=$words}";
      case OLD_MATCHA -> "{!matcha matcha.model=old v=$words}";
    };
  }

  /** Whether a query that had plain hits now has more than three times as many plus ten. */
  public static boolean floods(long hits, long plain) {
    return plain > 0 && hits > 3 * plain + 10;
  }
}
