package matcha.retrieval;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import matcha.search.Configset;
import matcha.search.EmbeddedSolr;
import matcha.text.Language;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrDocument;

/**
 * RM3 pseudo-relevance feedback with Anserini's usual settings, as a client of Solr would do it.
 */
public record Rm3(SolrClient solr, Analyzer analyzer, Language language) {
  private static final int DOCUMENTS = 10;
  private static final int TERMS = 10;
  private static final double ORIGINAL_WEIGHT = 0.5;

  /** Searches once, and returns the edismax text for the second search. */
  public String expand(String query) {
    Map<String, String> written = new HashMap<>();
    Map<String, Double> feedback = new HashMap<>();
    SolrQuery first =
        new SolrQuery(query)
            .setRows(DOCUMENTS)
            .setFields("title", "text", "score")
            .setParam("defType", "edismax");
    for (SolrDocument hit : EmbeddedSolr.search(solr, first).getResults()) {
      Map<String, Double> terms =
          counts(
              Objects.toString(hit.get("title"), "") + "\n" + Objects.toString(hit.get("text"), ""),
              written);
      terms.keySet().removeIf(term -> isNoise(written.getOrDefault(term, "")));
      strongest(terms, TERMS)
          .forEach(
              (term, share) ->
                  feedback.merge(
                      term, share * (Float) requireNonNull(hit.get("score")), Double::sum));
    }
    Map<String, Double> weights = new TreeMap<>();
    strongest(counts(query, written), Integer.MAX_VALUE)
        .forEach((term, share) -> weights.put(term, ORIGINAL_WEIGHT * share));
    strongest(feedback, TERMS)
        .forEach((term, share) -> weights.merge(term, (1 - ORIGINAL_WEIGHT) * share, Double::sum));
    return weights.entrySet().stream()
        .map(
            term ->
                String.format(
                    Locale.ROOT, "\"%s\"^%.5f", written.get(term.getKey()), term.getValue()))
        .collect(Collectors.joining(" "));
  }

  /** Stands in for Anserini's cut of very common terms, which needs the index's statistics. */
  private boolean isNoise(String word) {
    return language == Language.ENGLISH
        ? !word.matches("[a-z]{3,20}") || StopWords.ENGLISH.contains(word)
        : word.matches("[\\p{IsHiragana}\\d]+");
  }

  private static final class StopWords {
    static final CharArraySet ENGLISH = load();

    private static CharArraySet load() {
      try (InputStream in =
          requireNonNull(SnowballFilter.class.getResourceAsStream("english_stop.txt"))) {
        return WordlistLoader.getSnowballWordSet(in);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Counts a text's terms, and notes how each was written, to be sent to Solr again. */
  private Map<String, Double> counts(String text, Map<String, String> written) {
    Map<String, Double> counts = new TreeMap<>();
    try (TokenStream tokens = analyzer.tokenStream(Configset.ALL_TEXT, text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      OffsetAttribute offsets = tokens.addAttribute(OffsetAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        counts.merge(term.toString(), 1.0, Double::sum);
        written.putIfAbsent(
            term.toString(),
            text.substring(offsets.startOffset(), offsets.endOffset())
                .toLowerCase(Locale.ROOT)
                .replace("\"", ""));
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return counts;
  }

  /** The largest values, scaled to sum to 1. */
  private static Map<String, Double> strongest(Map<String, Double> values, int count) {
    List<Map.Entry<String, Double>> top =
        values.entrySet().stream()
            .sorted(
                Map.Entry.<String, Double>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(count)
            .toList();
    double sum = top.stream().mapToDouble(Map.Entry::getValue).sum();
    return top.stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue() / sum));
  }
}
