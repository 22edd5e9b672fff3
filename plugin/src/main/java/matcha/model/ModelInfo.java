package matcha.model;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import matcha.text.Language;

/**
 * How a model was made.
 *
 * @param entries every setting and count, for display
 * @param language the key {@code language}
 * @param tokens the key {@code tokens}: the corpus's length
 * @param documents the key {@code documents}
 * @param words the key {@code words}: how many of the words the corpus has; without it, all
 * @param pairsOnOutput the key {@code pairs} is {@code cbow}: pair vectors start at output vectors
 */
public record ModelInfo(
    SortedMap<String, String> entries,
    Language language,
    long tokens,
    long documents,
    int words,
    boolean pairsOnOutput) {
  /** Reads the required keys. */
  public static ModelInfo of(Map<String, String> entries) {
    return new ModelInfo(
        Collections.unmodifiableSortedMap(new TreeMap<>(entries)),
        Language.of(entries.getOrDefault("language", "")),
        Long.parseLong(entries.getOrDefault("tokens", "")),
        Long.parseLong(entries.getOrDefault("documents", "")),
        Integer.parseInt(entries.getOrDefault("words", String.valueOf(Integer.MAX_VALUE))),
        "cbow".equals(entries.get("pairs")));
  }
}
