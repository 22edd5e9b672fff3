package matcha.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import matcha.corpus.Corpus;
import matcha.corpus.Inputs;
import matcha.support.Json;
import matcha.support.Workers;

/** A smaller or larger corpus, made from a real one. */
final class ScaledCorpus {
  /** Shorter words carry the grammar, and stay as they are. */
  private static final int LONG_WORD = 7;

  private ScaledCorpus() {}

  /** Writes a share of the documents, or several copies of them, unless the folder exists. */
  static Path write(String input, double scale, Path folder) throws IOException {
    if (Files.exists(folder)) {
      return folder;
    }
    List<String> documents = new ArrayList<>();
    for (Corpus.Part part : Inputs.DEFAULT.open(List.of(input)).parts()) {
      part.read((text, place) -> documents.add(text));
    }
    Collections.shuffle(documents, new Random(1));
    Files.createDirectories(folder);
    Workers.allCores()
        .forEach(
            (int) Math.ceil(scale),
            copy -> {
              try (Writer out =
                  Files.newBufferedWriter(folder.resolve("copy-" + copy + ".jsonl"))) {
                for (String text :
                    documents.subList(0, (int) (documents.size() * Math.min(1, scale - copy)))) {
                  out.append(Json.line(Map.of("text", copy == 0 ? text : respell(text, copy))))
                      .append('\n');
                }
              }
            });
    return folder;
  }

  /**
   * Gives half of the long Latin words, another half in each copy, a spelling of that copy's own.
   */
  static String respell(String text, int copy) {
    StringBuilder respelled = new StringBuilder(text.length() * 9 / 8);
    int start = 0;
    int hash = copy;
    for (int i = 0; i <= text.length(); i++) {
      int letter = i < text.length() ? text.charAt(i) | 0x20 : 0;
      if (letter >= 'a' && letter <= 'z') {
        hash = (hash + letter) * 0x9E3779B1;
        continue;
      }
      int end = Math.min(i + 1, text.length());
      if (i - start >= LONG_WORD && hash < 0) {
        respelled
            .append(text, start, start + 2)
            .append((char) ('a' + copy / 26 % 26))
            .append((char) ('a' + copy % 26));
        start += 2;
      }
      respelled.append(text, start, end);
      start = end;
      hash = copy;
    }
    return respelled.toString();
  }
}
