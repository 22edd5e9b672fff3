package matcha.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import matcha.corpus.Corpus;
import matcha.demo.Demo;
import matcha.demo.DraftRules;
import matcha.demo.Glosses;
import matcha.demo.Playground;
import matcha.demo.SideBySide;
import matcha.parse.ParseOptions;
import matcha.search.Search;
import matcha.support.InputException;
import matcha.support.TextFile;
import org.apache.solr.common.SolrException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "demo",
    description =
        "Train, index in embedded Solr, and show plain and expanded results side by side.",
    footer = "%nExamples:%n  matcha demo%n  matcha demo docs.jsonl --serve")
final class DemoCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..*",
      paramLabel = "INPUT",
      description =
          "Your own files, folders or Solr collection; queries are then read from standard input (default: WordNet's glosses).")
  private List<String> inputs = new ArrayList<>();

  @Option(names = "--serve", description = "Serve a playground page on loopback until Ctrl-C.")
  private boolean serve;

  @Option(names = "--port", paramLabel = "N", description = "Its port (default: any free one).")
  private int port;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "Use this model in place of training one.")
  private @Nullable Path model;

  @Option(
      names = "--rules",
      paramLabel = "FILE",
      description =
          "Apply this rules file. The playground saves to it, and makes it if it is missing.")
  private @Nullable Path rules;

  @Option(
      names = "--mm",
      paramLabel = "SPEC",
      description =
          "Solr's mm for queries typed here (default: every word). The playground has its own control.")
  private String mm = "100%";

  @Mixin private final InputOptions reading = new InputOptions();
  @Mixin private final Machine machine = new Machine();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (inputs.contains("-")) {
      throw new InputException(
          "the demo reads its corpus twice, so it needs a file and not standard input");
    }
    Limits.check("--port", port, 0, 65_535);
    Search.checkMm(mm);
    if (rules != null && !serve) {
      RulesOption.read(rules);
    }
    Corpus corpus = inputs.isEmpty() ? Glosses.corpus() : reading.open(inputs);
    try (Demo demo =
        new Demo(
            corpus,
            model,
            new DraftRules(rules),
            new ParseOptions(reading.language, false, 0, "", null),
            machine.workers(),
            Machine.progress())) {
      if (serve) {
        try (Playground page = new Playground(demo, port)) {
          System.out.println("Open " + page.address() + " (Ctrl-C stops it)");
          Thread.currentThread().join();
        }
      } else if (inputs.isEmpty()) {
        Glosses.QUERIES.forEach(query -> show(demo, query));
        System.out.println(
            "Next: 'matcha demo MY_FILES' for your own text, or add --serve for a page.");
      } else {
        System.err.println("Type a query; Ctrl-D ends.");
        try (BufferedReader in =
            new BufferedReader(TextFile.open(TextFile.STANDARD_INPUT, UTF_8))) {
          in.lines().filter(line -> !line.isBlank()).forEach(query -> show(demo, query));
        }
      }
    }
    return 0;
  }

  private void show(Demo demo, String query) {
    try {
      System.out.println(SideBySide.of(query, demo.compare(query, mm, false, 0, 6)));
    } catch (SolrException e) {
      System.err.println("Solr refused the query: " + e.getMessage());
    }
  }
}
