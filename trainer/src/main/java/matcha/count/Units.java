package matcha.count;

import java.io.IOException;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import matcha.parse.Entry;
import matcha.text.Token;

/** Counts how a corpus writes numbers with their units. A 0 stands for the number. */
public final class Units {
  private static final Pattern ATTACHED = Pattern.compile("\\d[\\d.,]*(\\p{L}{1,8})");
  private static final Pattern UNIT = Pattern.compile("\\p{L}{1,12}|[\"'%]");

  private Units() {}

  /** The spellings that are not rare, such as 0gb, 0 gb and 0", each with its count. */
  public static SortedMap<String, int[]> of(WordStream corpus) throws IOException {
    Map<String, Integer> counts = new ConcurrentHashMap<>();
    corpus.scan(
        "Finding units",
        () ->
            sentence -> {
              for (int i = 0; i < sentence.size; i++) {
                Entry entry = sentence.entry(i);
                if (entry.shape() == Token.Shape.CODE) {
                  Matcher attached = ATTACHED.matcher(entry.form());
                  if (attached.matches()) {
                    counts.merge(Entry.NUMBER + attached.group(1), 1, Integer::sum);
                  }
                } else if (entry.shape() == Token.Shape.NUMBER && i + 1 < sentence.size) {
                  int next =
                      i + 2 < sentence.size && sentence.entry(i + 1).form().equals("-")
                          ? i + 2
                          : i + 1;
                  String unit = sentence.entry(next).form();
                  if (UNIT.matcher(unit).matches()) {
                    counts.merge(
                        Entry.NUMBER + (Character.isLetter(unit.charAt(0)) ? " " : "") + unit,
                        1,
                        Integer::sum);
                  }
                }
              }
            });
    SortedMap<String, int[]> units = new TreeMap<>();
    counts.forEach(
        (spelling, count) -> {
          if (count >= corpus.minCount()) {
            units.put(spelling, new int[] {count});
          }
        });
    return units;
  }
}
