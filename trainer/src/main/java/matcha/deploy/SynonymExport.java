package matcha.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.model.Model;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.support.Target;
import matcha.support.Workers;

/** Writes each word's substitutes without context, as a weighted {@code synonyms.txt}. */
public final class SynonymExport {
  private static final String HEADER =
      "# Written by matcha export: each word's substitutes without context, the most frequent word first.\n";

  /** Recognises an earlier export. */
  public static final Target.Recogniser EARLIER = Target.startingWith(Pattern.quote(HEADER));

  private SynonymExport() {}

  public static void write(Model model, OutputStream out, Workers workers) throws IOException {
    out.write(
        (HEADER
                + "# In a Solr analyzer, follow the synonym filter with delimitedBoost to apply the weights.\n")
            .getBytes(UTF_8));
    for (String line : workers.map(model.view().size(), word -> line(model, word))) {
      out.write(line.getBytes(UTF_8));
    }
  }

  private static String line(Model model, int word) {
    ModelView view = model.view();
    List<Expansion.Addition> substitutes =
        view.facts(word).is(WordFacts.OFFERED)
            ? new Expander(model).substitutes(view.word(word))
            : List.of();
    String text = escape(view.word(word));
    return substitutes.isEmpty()
        ? ""
        : text
            + " => "
            + text
            + substitutes.stream()
                .map(found -> ", " + escape(found.word()) + "|" + found.weight())
                .collect(Collectors.joining())
            + "\n";
  }

  /** Writes a word so that a synonyms or rules file reads it back as it is. */
  public static String escape(String word) {
    return word.replaceAll("[\\\\,=#@]", "\\\\$0");
  }
}
