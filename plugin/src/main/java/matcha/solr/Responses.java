package matcha.solr;

import java.util.Optional;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.SolrQueryResponse;

/** Adds to the response of the request being served. There is none while a cache warms. */
final class Responses {
  private Responses() {}

  private static Optional<SolrQueryResponse> current() {
    return Optional.ofNullable(SolrRequestInfo.getRequestInfo()).map(SolrRequestInfo::getRsp);
  }

  /** Adds a section, unless the response has it. */
  static void add(String name, Object section) {
    current()
        .map(SolrQueryResponse::getValues)
        .filter(values -> values.get(name) == null)
        .ifPresent(values -> values.add(name, section));
  }

  /** Says in the header why Matcha does not work as configured, unless that is empty. */
  static void addError(String error) {
    current()
        .map(SolrQueryResponse::getResponseHeader)
        .filter(header -> !error.isEmpty() && header.get("matchaError") == null)
        .ifPresent(header -> header.add("matchaError", error));
  }

  /** Adds to the request's line in Solr's log. */
  static void log(String summary) {
    current().ifPresent(response -> response.addToLog("matcha", summary));
  }
}
