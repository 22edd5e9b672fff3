package matcha.demo;

import java.io.IOException;
import java.util.List;
import matcha.corpus.Corpus;
import matcha.wordnet.WordNet;

/** WordNet's definitions and examples, as a corpus that needs no download of its own. */
public final class Glosses {
  /** Queries that show what expansion does on this corpus. */
  public static final List<String> QUERIES =
      List.of("cheap hotel", "huge wave", "doctor illness", "hard work", "hard rock");

  private Glosses() {}

  /** A document for each sense: its words, then its gloss. */
  public static Corpus corpus() throws IOException {
    WordNet wordNet = WordNet.english();
    return Corpus.of(
        "WordNet",
        wordNet.senses().stream()
            .map(
                sense ->
                    wordNet.words(sense).stream().findFirst().orElse("")
                        + ": "
                        + sense.gloss.replace("\"", "").strip())
            .toList());
  }
}
