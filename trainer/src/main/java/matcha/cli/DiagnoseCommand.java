package matcha.cli;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import matcha.diagnose.Diagnosis;
import matcha.diagnose.HtmlReport;
import matcha.diagnose.Rehearsal;
import matcha.model.Model;
import matcha.search.Search;
import matcha.support.InputException;
import matcha.support.Report;
import matcha.support.Scratch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diagnose",
    sortOptions = false,
    description =
        "Try a model on your own queries and against WordNet, and say whether to deploy it.",
    footer = {
      "%nExample:%n  matcha diagnose site.matcha -o report.html --corpus docs.jsonl --queries solr.log --against old.matcha",
      "%nThe exit status is 3 if a threshold is not met."
    })
final class DiagnoseCommand implements Callable<Integer> {
  private static final int NOT_FIT = 3;

  @Parameters(paramLabel = "MODEL", description = "A model, or word2vec text or binary vectors.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "REPORT.html",
      description = "The report to write.")
  private Path page;

  @Option(
      names = "--corpus",
      paramLabel = "INPUT",
      description =
          "Search these files, folders or this Solr collection in embedded Solr. May be repeated.")
  private List<String> corpus = new ArrayList<>();

  @Option(
      names = "--queries",
      paramLabel = "FILE",
      description =
          "The queries: a list, a log with counts, or Solr's log (default: made from the corpus).")
  private @Nullable Path queries;

  @Option(
      names = "--mm",
      paramLabel = "SPEC",
      description = "Solr's mm for those searches (default: every word).")
  private String mm = "100%";

  @Option(
      names = "--max-flooded",
      paramLabel = "X",
      description =
          "Greatest share of queries whose hits grow past three times as many plus ten (default: ${DEFAULT-VALUE}).")
  private double maxFlooded = 0.02;

  @Mixin private final InputOptions reading = new InputOptions();

  @Option(
      names = "--wordnet",
      paramLabel = "FILE",
      description =
          "Japanese WordNet's wnjpn-ok.tab, or Open Multilingual Wordnet's file (default: what the model kept of it).")
  private @Nullable Path wordNet;

  @Option(
      names = "--against",
      paramLabel = "OLD_MODEL",
      description = "Show what would change from this model.")
  private @Nullable Path against;

  @Option(
      names = "--word",
      paramLabel = "WORD",
      description = "The word whose senses to map (default: a frequent one with many).")
  private @Nullable String word;

  @Option(
      names = "--beside",
      split = ",",
      paramLabel = "WORD",
      description = "Neighbours to show on that map.")
  private List<String> beside = new ArrayList<>();

  @Option(
      names = "--min-auc",
      paramLabel = "X",
      description = "Least cosine AUC of synonyms (default: ${DEFAULT-VALUE}).")
  private double minAuc = 0.6;

  @Option(
      names = "--max-antonyms",
      paramLabel = "X",
      description = "Greatest share of antonyms among substitutes (default: ${DEFAULT-VALUE}).")
  private double maxAntonyms = 0.005;

  @Option(
      names = "--max-siblings",
      paramLabel = "X",
      description = "Greatest share of siblings (default: ${DEFAULT-VALUE}).")
  private double maxSiblings = 0.05;

  @Option(
      names = "--max-changed",
      paramLabel = "X",
      description =
          "Greatest share of frequent words, and of queries, that change from --against (default: ${DEFAULT-VALUE}).")
  private double maxChanged = 1;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Words to sample (default: ${DEFAULT-VALUE}).")
  private int sample = 10_000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The sample's seed (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Mixin private final Force force = new Force();
  @Mixin private final RulesOption rules = new RulesOption();
  @Mixin private final Machine machine = new Machine();
  @Mixin private final Output output = new Output();

  @Override
  public Integer call() throws IOException {
    if (DoubleStream.of(minAuc, maxAntonyms, maxSiblings, maxChanged, maxFlooded)
        .anyMatch(limit -> !(limit >= 0 && limit <= 1))) {
      throw new InputException("a threshold must be from 0 to 1");
    }
    if (queries != null && corpus.isEmpty()) {
      throw new InputException("--queries needs --corpus, the documents to search");
    }
    force.check(
        page,
        "a report of Matcha's",
        HtmlReport.EARLIER,
        Stream.concat(
                Stream.of(file, against, wordNet, rules.file, queries), InputOptions.files(corpus))
            .toArray(Path[]::new));
    Diagnosis.Options options =
        new Diagnosis.Options(
            wordNet,
            against,
            word,
            beside,
            Limits.check("--sample", sample, 50, 200_000),
            seed,
            minAuc,
            maxAntonyms,
            maxSiblings,
            maxChanged,
            corpus.isEmpty()
                ? null
                : new Rehearsal.Options(
                    reading.open(corpus), queries, rules.text(), Search.checkMm(mm), maxFlooded));
    System.setProperty("java.awt.headless", "true");
    try (Scratch part =
            Scratch.beside(
                page,
                Stream.concat(
                        Stream.of(file, against, queries).filter(Objects::nonNull),
                        InputOptions.files(corpus).filter(Files::isRegularFile))
                    .toArray(Path[]::new));
        Model model = Model.isModel(file) ? Model.open(file) : null) {
      Diagnosis diagnosis =
          Diagnosis.of(
              file,
              model == null ? null : rules.expander(model),
              options,
              machine.workers(),
              Machine.progress());
      try (Writer out = Files.newBufferedWriter(part.path())) {
        HtmlReport.write(diagnosis, out);
      }
      part.replace(page);
      System.out.println(
          output.json
              ? diagnosis.toJson()
              : diagnosis.summary()
                  + "\n\n"
                  + new Report(
                      diagnosis.table("checks"),
                      Maps.filterKeys(
                          diagnosis.report().extras(), List.of("queries", "outcomes")::contains))
                  + "\n\nWrote "
                  + page);
      return diagnosis.passed() ? 0 : NOT_FIT;
    }
  }
}
