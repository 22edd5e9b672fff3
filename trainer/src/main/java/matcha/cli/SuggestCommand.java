package matcha.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "suggest",
    description = "Show what Solr would add to a query.",
    footer = "%nExample:%n  matcha suggest site.matcha 'river bank'")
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
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "A matcha.* parameter of Solr, such as --set substitutes=3.")
  private Map<String, String> changes = new LinkedHashMap<>();

  @Mixin private final RulesOption rules = new RulesOption();
  @Mixin private final Output output = new Output();

  @Override
  public Integer call() throws IOException {
    Settings settings = settings();
    try (Model model = Model.openInPlace(file)) {
      Expander expander = rules.expander(model);
      if (!words.equals(List.of("-"))) {
        String query = String.join(" ", words);
        if (query.contains("\uFFFD")) {
          throw new InputException(
              "the query was garbled on its way in; use a UTF-8 locale, or give it on standard input with -");
        }
        print(expander.expand(QueryText.parse(query), settings), "");
        return 0;
      }
      try (BufferedReader in = new BufferedReader(TextFile.open(TextFile.STANDARD_INPUT, UTF_8))) {
        for (String query = in.readLine();
            query != null && !System.out.checkError();
            query = in.readLine()) {
          print(expander.expand(QueryText.parse(query), settings), "> " + query + "\n");
        }
      }
    }
    return 0;
  }

  private Settings settings() {
    Settings settings = Settings.DEFAULT;
    for (Map.Entry<String, String> change : changes.entrySet()) {
      try {
        settings = settings.with(change.getKey().replaceFirst("^matcha\\.", ""), change.getValue());
      } catch (IllegalArgumentException e) {
        throw new InputException("--set " + change + " is wrong: " + e.getMessage());
      }
    }
    return settings;
  }

  private void print(Expansion expansion, String heading) {
    System.out.println(
        output.json
            ? Json.line(expansion.toMap())
            : heading
                + (expansion.terms().isEmpty()
                    ? "(no words to expand)"
                    : String.join("\n", expansion.lines())));
  }
}
