package matcha.solr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.FacetParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.SearchHandler;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.SolrQueryResponse;
import org.slf4j.LoggerFactory;

/**
 * Finds which added words a request may be told of: those that some document allowed by its filters
 * holds. It asks by a search of its own, which reaches every shard that the request does.
 */
final class VisibleWords {
  /**
   * What shapes a request's answer. All else is kept, since a filter may refer to any parameter.
   */
  private static final Pattern DROPPED =
      Pattern.compile(
          "(f\\..+\\.)?(facet|json|group|hl|stats|mlt|expand|terms|spellcheck|matcha\\.(explain|status))(\\..*)?"
              + "|debug.*|explainOther|ids|sort|rq|start|fl|cursorMark|qt|isShard|shards\\.(purpose|qt|info|start|rows)|fsv|omitHeader");

  private VisibleWords() {}

  /** Takes each word with the fields to look for it in. */
  static Set<String> among(Map<String, Set<String>> words, SolrQueryRequest request) {
    if (words.isEmpty()) {
      return Set.of();
    }
    ModifiableSolrParams params = new ModifiableSolrParams(request.getParams());
    params.getParameterNames().removeIf(DROPPED.asMatchPredicate());
    params.set(CommonParams.ROWS, 0).set(FacetParams.FACET, true);

    params.set("defType", "lucene").set(CommonParams.Q, "*:*");
    List<String> asked = new ArrayList<>();
    words.forEach(
        (word, fields) -> {
          for (String field : fields) {
            int key = asked.size();
            params.set("matchaField" + key, field).set("matchaWord" + key, word);
            params.add(
                FacetParams.FACET_QUERY,
                "{!field cache=false key="
                    + key
                    + " f=$matchaField"
                    + key
                    + " v=$matchaWord"
                    + key
                    + "}");
            asked.add(word);
          }
        });
    NamedList<?> counts = search(request.getCore(), params);
    return IntStream.range(0, asked.size())
        .filter(
            key -> counts.get(String.valueOf(key)) instanceof Number count && count.longValue() > 0)
        .mapToObj(asked::get)
        .collect(Collectors.toSet());
  }

  /** The counts of a search's facet queries. If it fails, there are none, and nothing is shown. */
  private static NamedList<?> search(SolrCore core, SolrParams params) {
    SolrQueryResponse response = new SolrQueryResponse();
    response.addResponseHeader(new SimpleOrderedMap<>());
    try (SolrQueryRequest request = new SolrQueryRequestBase(core, params) {}) {
      SolrRequestInfo.setRequestInfo(new SolrRequestInfo(request, response));
      try {
        SearchHandler handler = new SearchHandler();
        handler.init(new NamedList<>());
        handler.inform(core);
        handler.handleRequestBody(request, response);
      } finally {
        SolrRequestInfo.clearRequestInfo();
      }
    } catch (Exception e) {
      LoggerFactory.getLogger(VisibleWords.class).warn("Matcha cannot tell which words to show", e);
    }
    return response.getValues().get("facet_counts") instanceof NamedList<?> facets
            && facets.get("facet_queries") instanceof NamedList<?> counts
        ? counts
        : new NamedList<>();
  }
}
