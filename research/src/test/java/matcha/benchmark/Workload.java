package matcha.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import matcha.corpus.Corpus;
import matcha.model.Model;
import matcha.rank.Reading;
import matcha.retrieval.Methods;
import matcha.text.Language;

/**
 * A model, its corpus's paragraphs (or whole records, if they have ids) in random order, and
 * distinct queries, each a run of 2 to 5 content words from a paragraph.
 */
record Workload(Path file, Model model, List<String> paragraphs, List<String> queries) {
  private static final int QUERIES = 10_000;

  static Workload of(Corpus corpus, Path file, Model model) throws IOException {
    List<String> paragraphs = new ArrayList<>();
    for (Corpus.Part part : corpus.parts()) {
      part.read(
          (text, place) ->
              (place.id().isEmpty() ? text.lines() : Stream.of(text)).forEach(paragraphs::add));
    }
    Collections.shuffle(paragraphs, new Random(7));
    return new Workload(file, model, paragraphs, queries(model, paragraphs));
  }

  private static List<String> queries(Model model, List<String> paragraphs) {
    Random random = new Random(9);
    return Stream.generate(
            () -> query(model, paragraphs.get(random.nextInt(paragraphs.size())), random))
        .limit(4 * QUERIES)
        .filter(query -> !query.isEmpty())
        .distinct()
        .limit(QUERIES)
        .toList();
  }

  private static String query(Model model, String text, Random random) {
    Reading reading = new Reading(model.view(), text);
    List<String> words =
        reading.content().stream().map(word -> text.substring(word.start(), word.end())).toList();
    int length = 2 + random.nextInt(4);
    int from = random.nextInt(Math.max(1, words.size() - length));
    return words.size() < length
        ? ""
        : Methods.asWords(
            String.join(" ", words.subList(from, from + length)).toLowerCase(Locale.ROOT));
  }

  Language language() {
    return model.info().language();
  }
}
