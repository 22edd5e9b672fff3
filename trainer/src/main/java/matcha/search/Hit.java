package matcha.search;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A document that a search found.
 *
 * @param id its own id, or else where it stands in its file
 * @param title its first line, if it has several
 * @param snippet some of its text around the matches
 * @param added whether the search that this one is compared with lacks it
 * @param broughtBy the substitutes that it has in place of a typed word
 */
public record Hit(
    String id, String title, List<Run> snippet, boolean added, List<String> broughtBy) {
  /** What a stretch of a snippet is. */
  public enum Kind {
    TEXT,
    TYPED,
    SUBSTITUTE
  }

  /** A stretch of a snippet. */
  public record Run(String text, Kind kind) {}

  /** The snippet, with each match in brackets. */
  public String marked() {
    return snippet.stream()
        .map(run -> run.kind == Kind.TEXT ? run.text : "[" + run.text + "]")
        .collect(Collectors.joining());
  }
}
