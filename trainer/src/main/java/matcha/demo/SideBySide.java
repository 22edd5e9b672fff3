package matcha.demo;

import matcha.search.IndexedCorpus;
import org.jline.utils.AttributedString;

/** Prints a comparison in two columns. */
public final class SideBySide {
  private static final int WIDTH = 56;

  /** How much of a snippet to show before its first match. */
  private static final int LEAD = 14;

  private SideBySide() {}

  public static String of(String query, Demo.Comparison comparison) {
    StringBuilder out = new StringBuilder("> " + query + "\n");
    comparison.expansion().terms().forEach(term -> out.append("  ").append(term).append('\n'));
    out.append('\n')
        .append(
            row(
                "edismax: " + comparison.plain().hits() + " hits",
                "matcha: " + comparison.expanded().hits() + " hits"))
        .append(row("-".repeat(WIDTH), "-".repeat(WIDTH)));
    for (int i = 0; i < comparison.expanded().shown().size(); i++) {
      out.append(row(snippet(comparison.plain(), i), snippet(comparison.expanded(), i)));
    }
    return out + (comparison.whyEmpty().isEmpty() ? "" : "  " + comparison.whyEmpty() + "\n");
  }

  private static String snippet(IndexedCorpus.Page page, int index) {
    String text = index < page.shown().size() ? page.shown().get(index).marked() : "";
    int from = text.indexOf('[') - LEAD;
    return from > 0 && text.length() > WIDTH ? "…" + text.substring(from) : text;
  }

  private static String row(String left, String right) {
    return ("  " + cell(left) + " | " + cell(right)).stripTrailing() + "\n";
  }

  /** Japanese characters take two columns. */
  private static String cell(String text) {
    AttributedString cut = new AttributedString(text).columnSubSequence(0, WIDTH);
    return cut + " ".repeat(Math.max(0, WIDTH - cut.columnLength()));
  }
}
