package matcha.corpus;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import matcha.support.InputException;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrResponse;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.impl.HttpJdkSolrClient;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.schema.SchemaRequest;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.ModifiableSolrParams;

/** Pages through a Solr collection's stored text with {@code cursorMark}. */
final class SolrCollection implements Corpus.Part {
  private static final int PAGE = 1000;
  private static final int ATTEMPTS = 4;

  private final String url;
  private final List<String> fields;
  private final List<String> filters;
  private final Map<String, String> environment;

  /** Whether the user may search but not read the schema. */
  private boolean schemaHidden;

  SolrCollection(
      String url, List<String> fields, List<String> filters, Map<String, String> environment) {
    if (url.matches("(?s)[^/]*//.*@.*")) {
      throw new InputException(
          "a Solr URL must not hold a password; set MATCHA_SOLR_USER and MATCHA_SOLR_PASSWORD instead");
    }
    if (url.contains("?") || url.contains("#")) {
      throw new InputException(
          url
              + ": give the collection's own URL, such as http://HOST:8983/solr/COLLECTION, and filters with --fq");
    }
    this.url = url.replaceFirst("(/select)?/*$", "");
    this.fields = fields;
    this.filters = filters;
    this.environment = environment;
  }

  @Override
  public void read(DocumentSink sink) throws IOException {
    int slash = url.lastIndexOf('/');
    try (SolrClient solr =
        new HttpJdkSolrClient.Builder(url.substring(0, slash))
            .withDefaultCollection(url.substring(slash + 1))
            .useHttp1_1(true)
            .withConnectionTimeout(10, TimeUnit.SECONDS)
            .withRequestTimeout(120, TimeUnit.SECONDS)
            .build()) {
      String key = uniqueKey(solr);
      if (key == null) {
        throw new InputException(url + ": the collection has no unique key, which paging needs");
      }
      SolrQuery query =
          new SolrQuery("*:*")
              .setRows(PAGE)
              .setSort(key, SolrQuery.ORDER.asc)
              .setFields(
                  fields.isEmpty()
                      ? new String[] {"*"}
                      : ArrayUtils.add(
                          schemaHidden ? fields.toArray(String[]::new) : storedFields(solr), key))
              .setFilterQueries(filters.toArray(String[]::new));
      query.set("defType", "lucene");
      long number = 0;
      RecordText records = new RecordText(fields, sink);
      Set<String> unseen = new TreeSet<>(schemaHidden ? fields : List.of());
      for (String mark = CursorMarkParams.CURSOR_MARK_START, last = ""; !mark.equals(last); ) {
        query.set(CursorMarkParams.CURSOR_MARK_PARAM, mark);
        QueryResponse page = send(solr, new QueryRequest(query));
        if (page.getHeader() != null && page.getHeader().get("partialResults") != null) {
          throw new InputException(
              url + ": Solr sent only part of a page; a shard is down or a time limit is set");
        }
        for (SolrDocument document : page.getResults()) {
          Map<String, List<String>> record = new LinkedHashMap<>();
          document
              .getFieldNames()
              .forEach(
                  field ->
                      record.put(
                          field,
                          document.getFieldValues(field).stream().map(String::valueOf).toList()));
          unseen.removeAll(record.keySet());
          record.put("_id", record.getOrDefault(key, List.of()));
          records.add(record, new Place(url, ++number));
        }
        last = mark;
        mark = page.getNextCursorMark();
      }
      if (!unseen.isEmpty()) {
        throw notStored(unseen.iterator().next());
      }
      records.finish();
    }
  }

  /** The schema's unique key or, if the schema may not be read, the usual one. */
  private String uniqueKey(SolrClient solr) throws IOException {
    try {
      return send(solr, new SchemaRequest.UniqueKey()).getUniqueKey();
    } catch (Refusal refusal) {
      schemaHidden = true;
      return "id";
    }
  }

  /** Solr's answer to a user who lacks a permission. */
  private static final class Refusal extends IOException {
    Refusal(String message) {
      super(message);
    }
  }

  private InputException notStored(String field) {
    return new InputException(
        url
            + ": the field '"
            + field
            + "' is missing or not stored, so Solr cannot return its text; name stored fields with --fields");
  }

  /** The fields that the user named. Solr returns those that are stored or have docValues. */
  private String[] storedFields(SolrClient solr) throws IOException {
    ModifiableSolrParams params =
        new ModifiableSolrParams()
            .set("fl", String.join(",", fields))
            .set("includeDynamic", true)
            .set("showDefaults", true);
    List<String> stored =
        send(solr, new SchemaRequest.Fields(params)).getFields().stream()
            .filter(
                field ->
                    Boolean.TRUE.equals(field.get("stored"))
                        || Boolean.TRUE.equals(field.get("docValues")))
            .map(field -> String.valueOf(field.get("name")))
            .toList();
    for (String field : fields) {
      if (!stored.contains(field)) {
        throw notStored(field);
      }
    }
    return stored.toArray(String[]::new);
  }

  private <T extends SolrResponse> T send(SolrClient solr, SolrRequest<T> request)
      throws IOException {
    String user = environment.get("MATCHA_SOLR_USER");
    if (user != null) {
      request.setBasicAuthCredentials(user, environment.getOrDefault("MATCHA_SOLR_PASSWORD", ""));
    }
    for (int attempt = 1; ; attempt++) {
      try {
        return request.process(solr);
      } catch (SolrServerException | SolrException | IOException e) {
        int status = e instanceof SolrException refusal ? refusal.code() : 0;
        if (status == 401 || status == 403) {
          throw new Refusal(
              url
                  + ": Solr refused access (HTTP "
                  + status
                  + "); "
                  + (status == 403 && user != null
                      ? "the user " + user + " needs the permission 'read' on this collection"
                      : "set MATCHA_SOLR_USER and MATCHA_SOLR_PASSWORD"));
        }
        if (status == 404) {
          throw new InputException(url + ": Solr has no such collection (HTTP 404)");
        }
        if (attempt == ATTEMPTS || (status >= 400 && status < 500 && status != 429)) {
          throw new InputException(
              url
                  + ": reading failed after "
                  + attempt
                  + " attempt(s): "
                  + String.valueOf(e.getMessage()).lines().findFirst().orElse("")
                  + (schemaHidden && status == 400
                      ? ". If the unique key is not 'id', the user needs the permission 'schema-read' too"
                      : ""));
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(250L << attempt));
      }
    }
  }
}
