package matcha.retrieval;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import matcha.encoder.Encoder;
import matcha.search.Configset;
import matcha.search.EmbeddedSolr;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;

/**
 * Hybrid search: BM25 and Solr's kNN on an encoder's vectors, with their scores scaled and added.
 */
public record Hybrid(Encoder encoder) {
  public static final String FIELD = "vector";

  /** Each search gives at least this many hits to the fusion. */
  private static final int DEPTH = 100;

  /** Adds the field for the vectors. */
  public void addTo(Configset configset) throws IOException {
    int dimensions = encoder.encode("").length;
    configset.edit(
        "schema.xml",
        schema ->
            schema
                .expectFirst("schema")
                .append(
                    "<fieldType name='vector' class='solr.DenseVectorField' similarityFunction='cosine' vectorDimension='"
                        + dimensions
                        + "'/><field name='vector' type='vector' stored='false'/>"));
  }

  /** What a document holds in that field. */
  public List<Float> vector(String text) {
    return Floats.asList(encoder.encode(text));
  }

  /**
   * Sends an edismax request, and the same as a kNN search. A document that one lacks gets its
   * least score.
   */
  public SolrDocumentList search(SolrClient solr, SolrQuery request) {
    int depth = Math.max(DEPTH, request.getRows());
    SolrQuery words = request.getCopy().setRows(depth);
    SolrQuery nearest =
        words
            .getCopy()
            .setFacet(false)
            .setParam("defType", "lucene")
            .setQuery("{!knn f=" + FIELD + " topK=" + depth + "}" + vector(request.getQuery()));
    Map<String, Float> scores = new TreeMap<>();
    for (SolrQuery one : List.of(words, nearest)) {
      SolrDocumentList hits = EmbeddedSolr.search(solr, one).getResults();
      for (SolrDocument hit : hits) {
        float least = score(hits.get(hits.size() - 1));
        float range = score(hits.get(0)) - least;
        scores.merge(
            String.valueOf(hit.get("id")),
            range == 0 ? 1 : (score(hit) - least) / range,
            Float::sum);
      }
    }
    SolrDocumentList fused = new SolrDocumentList();
    fused.setNumFound(scores.size());
    scores.entrySet().stream()
        .sorted(Map.Entry.<String, Float>comparingByValue().reversed())
        .limit(request.getRows())
        .forEach(
            hit ->
                fused.add(new SolrDocument(Map.of("id", hit.getKey(), "score", hit.getValue()))));
    return fused;
  }

  private static float score(SolrDocument hit) {
    return (Float) requireNonNull(hit.get("score"));
  }
}
