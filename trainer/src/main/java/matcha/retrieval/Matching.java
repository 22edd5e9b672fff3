package matcha.retrieval;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import matcha.search.Search;

/**
 * Which documents one query matches at all, beside what plain search matches.
 *
 * @param hits how many it matches
 * @param relevant how many of those are relevant
 * @param recall the share of its relevant documents that it matches
 * @param added how many it matches that plain search does not
 * @param addedRelevant how many of those are relevant
 * @param partialFirst whether its first hit lacks a typed word that another hit has
 */
record Matching(
    long hits, long relevant, double recall, long added, long addedRelevant, boolean partialFirst) {
  static Matching of(
      Set<String> hits, Set<String> plain, Map<String, Integer> grades, boolean partialFirst) {
    Set<String> relevant = Maps.filterValues(grades, grade -> grade > 0).keySet();
    Set<String> found = Sets.intersection(relevant, hits);
    return new Matching(
        hits.size(),
        found.size(),
        (double) found.size() / relevant.size(),
        Sets.difference(hits, plain).size(),
        Sets.difference(found, plain).size(),
        partialFirst);
  }

  /** The figures of a method on some queries, as keys and values in turn. */
  static List<Object> cells(List<Matching> own, List<Matching> plain) {
    return List.of(
        "empty",
        own.stream().mapToInt(query -> query.hits == 0 ? 1 : 0).average().orElse(Double.NaN),
        "recall",
        own.stream()
            .mapToDouble(Matching::recall)
            .filter(Double::isFinite)
            .average()
            .orElse(Double.NaN),
        "precision",
        (double) own.stream().mapToLong(Matching::relevant).sum()
            / (double) own.stream().mapToLong(Matching::hits).sum(),
        "added-precision",
        (double) own.stream().mapToLong(Matching::addedRelevant).sum()
            / (double) own.stream().mapToLong(Matching::added).sum(),
        "flooded",
        IntStream.range(0, own.size())
            .filter(i -> plain.get(i).hits > 0)
            .map(i -> Search.floods(own.get(i).hits, plain.get(i).hits) ? 1 : 0)
            .average()
            .orElse(Double.NaN),
        "partial-first",
        own.stream().mapToInt(query -> query.partialFirst ? 1 : 0).average().orElse(Double.NaN));
  }
}
