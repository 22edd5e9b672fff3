package matcha.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import matcha.expand.Expander;
import matcha.expand.Expansion;
import matcha.expand.QueryText;
import matcha.expand.Settings;
import matcha.model.Model;
import matcha.support.InputException;
import matcha.support.Json;
import matcha.support.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "suggest",
    description = "Show what Solr would add to a query.",
    footer =
        "%nExample:%n  matcha suggest site.matcha 'river bank'%n  matcha suggest site.matcha 'river bank' --why shore")
final class SuggestCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "MODEL", description = "The model file.")
  private Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "QUERY",
      description = "The query, or - for one query a line on standard input.")
  private List<String> words;

  @Option(
      names = "--why",
      paramLabel = "WORD",
      description =
          "Show the evidence and the verdict for a candidate, or the senses and candidates of a typed word.")
  private @Nullable String why;

  @Mixin private final SettingsOption changes = new SettingsOption();
  @Mixin private final RulesOption rules = new RulesOption();
  @Mixin private final Output output = new Output();

  @Override
  public Integer call() throws IOException {
    Settings settings = changes.settings();
    try (Model model = Model.openInPlace(file)) {
      Expander expander = rules.expander(model);
      if (!words.equals(List.of("-"))) {
        String query = String.join(" ", words);
        if (query.contains("\uFFFD")) {
          throw new InputException(
              "the query was garbled on its way in; use a UTF-8 locale, or give it on standard input with -");
        }
        print(expander, query, settings, "");
        return 0;
      }
      try (BufferedReader in = new BufferedReader(TextFile.open(TextFile.STANDARD_INPUT, UTF_8))) {
        for (String query = in.readLine();
            query != null && !System.out.checkError();
            query = in.readLine()) {
          print(expander, query, settings, "> " + query + "\n");
        }
      }
    }
    return 0;
  }

  private void print(Expander expander, String query, Settings settings, String heading) {
    QueryText text = QueryText.parse(query);
    Expansion expansion = expander.expand(text, settings);
    Map<String, Object> json = new LinkedHashMap<>(Map.of("query", query));
    json.putAll(expansion.toMap());
    List<String> lines =
        new ArrayList<>(
            expansion.terms().isEmpty() ? List.of("(no words to expand)") : expansion.lines());
    if (why != null) {
      Why reasons =
          new Why(expander.model().view(), expander.inquire(text, settings), expansion, why);
      json.put("why", reasons.toMaps());
      lines.addAll(reasons.lines());
    }
    System.out.println(output.json ? Json.line(json) : heading + String.join("\n", lines));
  }
}
