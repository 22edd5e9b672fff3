package matcha.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import matcha.parse.ParseOptions;
import matcha.retrieval.Methods;
import matcha.retrieval.RetrievalEvaluation;
import matcha.retrieval.TestCollection;
import matcha.search.Search;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Target;
import matcha.train.TrainOptions;
import matcha.train.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "retrieval",
    description = "Search judged queries with and without Matcha, beside its peers.",
    footer = {
      "%nExample:%n  matcha evaluate retrieval my-judgments/ --model site.matcha --runs runs/",
      "%nA query is helped or hurt if its nDCG@10 moves by more than 0.1; p is from a paired t-test."
    })
final class EvaluateRetrievalCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "BEIR_DIR",
      description = "A folder with corpus.jsonl, queries.jsonl and qrels/test.tsv.")
  private Path folder;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "The model to use (default: train one on the corpus).")
  private @Nullable Path model;

  @Option(
      names = "--split",
      paramLabel = "NAME",
      description = "The judgments to use: qrels/NAME.tsv (default: test).")
  private String split = "test";

  @Option(
      names = "--methods",
      split = ",",
      paramLabel = "NAME",
      description = "Run only these beside bm25 (default: ${DEFAULT-VALUE}).")
  private List<String> methods = new ArrayList<>(Methods.ALL);

  @Option(
      names = "--runs",
      paramLabel = "DIR",
      description = "Write a TREC run file for each method here.")
  private @Nullable Path runs;

  @Option(names = "--titles-only", description = "Train on and search the titles alone.")
  private boolean titlesOnly;

  @Option(
      names = "--mm",
      paramLabel = "SPEC",
      description =
          "Solr's mm, such as 100%%. Adds empty, recall, added-precision and flooded, also by each query's metadata.kind.")
  private @Nullable String mm;

  @Mixin private final KnowledgeOptions knowledge = new KnowledgeOptions();
  @Mixin private final SettingsOption changes = new SettingsOption();
  @Mixin private final Force force = new Force();
  @Mixin private final Machine machine = new Machine();
  @Mixin private final Output output = new Output();

  @Override
  public Integer call() throws IOException {
    if (!Methods.ALL.containsAll(methods)) {
      throw new InputException("--methods takes " + String.join(", ", Methods.ALL));
    }
    if (runs != null) {
      for (String method : Methods.withBaseline(methods)) {
        force.check(
            runs.resolve(method + ".run"),
            "a run file of Matcha's",
            Target.startingWith(".+ Q0 .+ 1 \\S+ " + method + "\\R"));
      }
    }
    Map<String, String> parameters = new HashMap<>(changes.parameters());
    if (mm != null) {
      parameters.put("mm", Search.checkMm(mm));
    }
    TestCollection collection = TestCollection.read(folder, split, titlesOnly);
    Progress progress = Machine.progress();
    try (Scratch scratch = Scratch.folder()) {
      Path file = model != null ? model : scratch.path().resolve("collection.matcha");
      if (model == null) {
        new Trainer(
                TrainOptions.with(ParseOptions.DEFAULT, knowledge.read()),
                machine.workers(),
                progress)
            .train(collection.corpus(), file)
            .forEach(progress::note);
      }
      try (Methods searching = new Methods(file, methods, parameters, progress)) {
        searching.index(collection, machine.workers(), progress);
        return output.print(
            new RetrievalEvaluation(collection, searching).run(runs, machine.workers(), progress));
      }
    }
  }
}
