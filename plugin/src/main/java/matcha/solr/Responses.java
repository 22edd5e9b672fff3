package matcha.solr;

import org.apache.solr.request.SolrRequestInfo;

/** Adds sections to the response of the request being served. */
final class Responses {
  private Responses() {}

  /** Adds a section, unless the response has it, or there is none, as when a cache warms. */
  static void add(String name, Object section) {
    SolrRequestInfo request = SolrRequestInfo.getRequestInfo();
    if (request != null
        && request.getRsp() != null
        && request.getRsp().getValues().get(name) == null) {
      request.getRsp().add(name, section);
    }
  }
}
