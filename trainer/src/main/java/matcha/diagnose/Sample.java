package matcha.diagnose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import matcha.model.ModelFormat;
import matcha.vectors.WordVectors;
import matcha.wordnet.WordNet;

/**
 * Words that both the vectors and WordNet know.
 *
 * @param rows the row of every word that has a vector
 * @param words a seeded sample of the shared ones
 * @param shared how many are shared
 */
record Sample(
    WordVectors vectors,
    WordNet wordNet,
    Map<String, Integer> rows,
    List<String> words,
    int shared) {

  static Sample draw(WordVectors vectors, WordNet wordNet, int size, long seed) {
    Map<String, Integer> rows = vectors.index();
    List<String> shared =
        rows.keySet().stream()
            .filter(word -> !wordNet.meanings(word).isEmpty())
            .sorted()
            .collect(Collectors.toCollection(ArrayList::new));

    Collections.shuffle(shared, new Random(seed));
    return new Sample(
        vectors, wordNet, rows, shared.subList(0, Math.min(size, shared.size())), shared.size());
  }

  int row(String word) {
    return rows.getOrDefault(word, ModelFormat.NONE);
  }
}
