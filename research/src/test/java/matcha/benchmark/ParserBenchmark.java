package matcha.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import matcha.parse.Teacher;
import matcha.text.Language;
import org.apache.commons.lang3.function.FailableConsumer;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;

/** Parsing on one thread, beside CoreNLP or Kuromoji. */
final class ParserBenchmark {
  private static final int PARAGRAPHS = 100_000;
  private static final int FOR_CORENLP = 300;

  private ParserBenchmark() {}

  static void run(Workload load, Figures figures) throws Exception {
    FailableConsumer<String, Exception> ours = load.model().parser()::parse;
    if (load.language() == Language.ENGLISH) {
      double theirs = speeds(load, FOR_CORENLP, List.of(Teacher.load()::parse))[0];
      figures.compare(
          "parsing", "k chars/s", speeds(load, PARAGRAPHS, List.of(ours))[0], "CoreNLP", theirs);
      return;
    }
    try (Analyzer kuromoji =
        CustomAnalyzer.builder()
            .withTokenizer("japanese", "mode", "normal", "discardPunctuation", "false")
            .build()) {
      double[] speeds = speeds(load, PARAGRAPHS, List.of(ours, text -> drain(kuromoji, text)));
      figures.compare("parsing", "k chars/s", speeds[0], "Kuromoji alone", speeds[1]);
    }
  }

  private static double[] speeds(
      Workload load, int count, List<FailableConsumer<String, Exception>> methods)
      throws Exception {
    List<String> texts = load.paragraphs().stream().limit(count).toList();
    int timed = texts.size() / 2;
    int characters = texts.stream().skip(texts.size() - timed).mapToInt(String::length).sum();
    return Stream.of(Figures.millis(texts, timed, methods))
        .mapToDouble(millis -> characters / StatUtils.sum(millis))
        .toArray();
  }

  private static void drain(Analyzer analyzer, String text) throws IOException {
    try (TokenStream tokens = analyzer.tokenStream("", text)) {
      tokens.reset();
      while (tokens.incrementToken()) {
        tokens.hasAttributes();
      }
      tokens.end();
    }
  }
}
