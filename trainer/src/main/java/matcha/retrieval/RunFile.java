package matcha.retrieval;

import static java.util.Objects.requireNonNull;

import java.util.StringJoiner;
import org.apache.solr.common.SolrDocumentList;

/** Writes rankings as TREC's run files have them. */
final class RunFile {
  private RunFile() {}

  /**
   * trec_eval orders by score alone, so a tie is broken by the least step that keeps Solr's order.
   */
  static String lines(String query, SolrDocumentList hits, String method) {
    StringJoiner lines = new StringJoiner("\n");
    float score = Float.POSITIVE_INFINITY;
    for (int rank = 0; rank < hits.size(); rank++) {
      score = Math.min(Math.nextDown(score), (Float) requireNonNull(hits.get(rank).get("score")));
      lines.add(
          query
              + " Q0 "
              + hits.get(rank).get("id")
              + " "
              + (rank + 1)
              + " "
              + score
              + " "
              + method);
    }
    return lines.toString();
  }
}
