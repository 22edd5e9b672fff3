package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.support.Json;
import matcha.support.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    description = "Check a model and show what it holds.",
    footer = "%nExample:%n  matcha inspect site.matcha")
final class InspectCommand implements Callable<Integer> {
  @Parameters(paramLabel = "MODEL", description = "The model file.")
  private Path file;

  @Mixin private final Output output = new Output();

  @Override
  public Integer call() throws IOException {
    try (Model model = Model.openInPlace(file)) {
      ModelView view = model.view();
      Map<String, Object> facts =
          Report.row(
              "id",
              model.id(),
              "format",
              model.version(),
              "bytes",
              model.size(),
              "words",
              view.size(),
              "terms",
              IntStream.range(0, view.size())
                  .filter(word -> view.facts(word).is(WordFacts.TERM))
                  .count(),
              "links",
              view.total(WordField.LINKS),
              "pair-vectors",
              view.total(WordField.PAIRS),
              "candidates",
              IntStream.range(0, view.entries())
                  .mapToLong(word -> view.record(word).candidates().size())
                  .sum());
      model
          .info()
          .entries()
          .forEach(
              (key, value) ->
                  facts.put(
                      key, value.matches("\\d{1,18}") ? (Object) Long.valueOf(value) : value));
      Map<String, Long> sections = new LinkedHashMap<>();
      for (ModelFormat.Section section : ModelFormat.Section.values()) {
        sections.put(section.name().toLowerCase(Locale.ROOT), model.size(section));
      }
      for (WordField field : WordField.ALL) {
        long bytes = Integer.BYTES * view.total(field);
        sections.put(field.name().toLowerCase(Locale.ROOT), bytes);
        // What is left of the records is their directories.
        sections.merge("words", -bytes, Long::sum);
      }
      if (output.json) {
        facts.put("sections", sections);
        System.out.println(Json.line(facts));
      } else {
        facts.forEach((key, value) -> System.out.printf(Locale.ROOT, "%-18s%s%n", key, value));
        System.out.println("sections:");
        sections.forEach(
            (name, bytes) ->
                System.out.printf(Locale.ROOT, "  %-16s%6.1f MB%n", name, bytes / 1e6));
      }
    }
    return 0;
  }
}
