package matcha.solr;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import matcha.lucene.Fields;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.IndexSearcher;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.TextField;
import org.apache.solr.search.SolrIndexSearcher;

/**
 * What the schema says of the fields.
 *
 * @param chosen the fields to expand, or none for all
 */
record SchemaFields(IndexSchema schema, Set<String> chosen) implements Fields {
  /** Factories whose tokens are fragments or sounds, which a substitute would match by accident. */
  private static final List<String> NOT_WORDS =
      List.of(
          "NGram",
          "Shingle",
          "Bigram",
          "ReadingForm",
          "Completion",
          "Phonetic",
          "Metaphone",
          "Soundex",
          "BeiderMorse",
          "MinHash");

  @Override
  public Optional<String> objection(String field) {
    if (!chosen.isEmpty() && !chosen.contains(field)) {
      return Optional.of("matcha.fields does not name it");
    }
    if (!(schema.getFieldTypeNoEx(field) instanceof TextField type)) {
      return Optional.of("it is not a text field");
    }
    return holdsWords(type.getIndexAnalyzer()) && holdsWords(type.getQueryAnalyzer())
        ? Optional.empty()
        : Optional.of("it holds n-grams, shingles or sounds, not words");
  }

  private static boolean holdsWords(Analyzer analyzer) {
    Stream<Object> parts =
        analyzer instanceof TokenizerChain chain
            ? Stream.concat(
                Stream.of(chain.getTokenizerFactory()), Stream.of(chain.getTokenFilterFactories()))
            : Stream.of(analyzer);
    return parts
        .map(part -> part.getClass().getName())
        .noneMatch(
            name -> name.endsWith("CJKAnalyzer") || NOT_WORDS.stream().anyMatch(name::contains));
  }

  @Override
  public boolean hasPositions(String field) {
    SchemaField definition = schema.getField(field);
    return !definition.omitPositions() && !definition.omitTermFreqAndPositions();
  }

  /**
   * Only Solr's own searcher has global counts; the one that gathers them must not get invented
   * ones.
   */
  @Override
  public Predicate<IndexSearcher> isDistributed() {
    return SolrIndexSearcher.class::isInstance;
  }
}
