package matcha.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import matcha.expand.Expander;
import matcha.expand.QueryText;
import matcha.expand.Settings;
import matcha.model.Model;
import matcha.retrieval.SynonymPeers;
import matcha.support.Scratch;
import matcha.testing.Command;
import matcha.text.Language;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;

/** Opening a model and expanding queries, beside Lucene's filter on the same vectors. */
public final class ExpansionBenchmark {
  private static final String PEER = "Word2VecSynonymFilter";

  private ExpansionBenchmark() {}

  /** Prints the seconds from a cold start to the answer, for a model and the query in a file. */
  public static void main(String[] args) throws IOException {
    String query = Files.readString(Path.of(args[1]));
    long start = System.nanoTime();
    try (Model model = Model.open(Path.of(args[0]))) {
      new Expander(model).expand(query);
      System.out.println((System.nanoTime() - start) / 1e9);
    }
  }

  static void run(Workload load, Figures figures) throws Exception {
    try (Scratch folder = Scratch.folder()) {
      List<String> queries = load.queries();
      SynonymPeers.writeVectors(load.model().view(), folder.path().resolve("vectors.zip"));
      long start = System.nanoTime();
      try (Analyzer filter =
          CustomAnalyzer.builder(folder.path())
              .withTokenizer(load.language() == Language.ENGLISH ? "standard" : "japanese")
              .addTokenFilter("Word2VecSynonym", "model", "vectors.zip")
              .build()) {
        Workload.drain(filter, queries.get(0));
        double theirs = (System.nanoTime() - start) / 1e9;
        // Our classes are warm by now, so ours opens in a process of its own.
        String ours =
            Command.spawn(
                    Map.of(),
                    ProcessHandle.current().info().command().orElseThrow(),
                    "-cp",
                    System.getProperty("java.class.path"),
                    ExpansionBenchmark.class.getName(),
                    load.file(),
                    Files.writeString(folder.path().resolve("query"), queries.get(0)))
                .succeeded();
        figures.compare(
            "opening until the first answer", "s", Double.parseDouble(ours), PEER, theirs);
        // The vectors are of lemmas. The filter passes over any other form, and does no work for
        // it.
        expand("lemmas", load.lemmaQueries(), load, filter, figures);
        expand("words as written", queries, load, filter, figures);
      }
    }
  }

  private static void expand(
      String work, List<String> queries, Workload load, Analyzer filter, Figures figures)
      throws Exception {
    Expander expander = new Expander(load.model());
    double[][] millis =
        Figures.millis(
            queries,
            queries.size() / 4,
            List.of(expander::expand, query -> Workload.drain(filter, query)));
    figures.comparePercentiles("expanding " + work, millis[0], PEER, millis[1]);
    Settings lean = Settings.DEFAULT.with("related", "0");
    millis =
        Figures.millis(
            queries.subList(0, queries.size() / 4),
            queries.size() / 8,
            List.of(
                query -> expander.expand(QueryText.parse(query), lean),
                query -> Workload.drain(filter, query)));
    figures.comparePercentiles("the same with related=0", millis[0], PEER, millis[1]);
  }
}
