package matcha.search;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import matcha.support.InputException;
import matcha.support.Scratch;
import matcha.text.Language;
import org.apache.lucene.analysis.Analyzer;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.MetricsConfig;
import org.apache.solr.core.NodeConfig;
import org.apache.solr.core.SolrCore;

/** One core in a temporary Solr home, with its caches off so that timings are honest. */
public final class EmbeddedSolr implements Closeable {
  private static final String CORE = "matcha";
  private static final int BATCH = 1000;

  private final Scratch home = Scratch.folder();
  private final Configset configset;
  private final EmbeddedSolrServer server;
  private final List<SolrInputDocument> waiting = new ArrayList<>();

  /** Changes the configset before the core starts. */
  public interface Setup {
    void apply(Configset configset) throws IOException;
  }

  public EmbeddedSolr(Language language, Path model, Setup setup) throws IOException {
    configset = Configset.copy(language, home.path().resolve(CORE).resolve("conf"));
    setup.apply(configset);
    CoreContainer container =
        new CoreContainer(
            new NodeConfig.NodeConfigBuilder(CORE, home.path())
                .setMetricsConfig(
                    new MetricsConfig.MetricsConfigBuilder().setEnabled(false).build())
                .build());
    try {
      container.load();
      container.create(
          CORE,
          Map.of(
              "matcha.model",
              model.toAbsolutePath().toString(),
              "matcha.caches",
              "false",
              "matcha.updateLog",
              "false"));
    } catch (SolrException e) {
      container.shutdown();
      home.close();
      throw new InputException(String.valueOf(SolrException.getRootCause(e).getMessage()));
    }
    server = new EmbeddedSolrServer(container, CORE);
  }

  /** Adds a document of field names and values, in turn. It is found after {@link #commit}. */
  public void add(String... fields) throws IOException {
    add(new SolrInputDocument(fields));
  }

  public synchronized void add(SolrInputDocument document) throws IOException {
    waiting.add(document);
    if (waiting.size() == BATCH) {
      send(false);
    }
  }

  public synchronized void commit() throws IOException {
    send(true);
  }

  private void send(boolean commit) throws IOException {
    try {
      if (!waiting.isEmpty()) {
        server.add(waiting);
      }
      if (commit) {
        server.commit();
      }
      waiting.clear();
    } catch (SolrServerException e) {
      throw new IOException("indexing failed: " + e.getMessage(), e);
    }
  }

  /** Refuses to go on if Matcha would answer as edismax, which would make any comparison a lie. */
  public void requireMatcha() {
    for (Object status :
        (List<?>)
            requireNonNull(
                search(
                        new SolrQuery("*:*")
                            .setRows(0)
                            .setParam("defType", "matcha")
                            .setParam("matcha.status", true))
                    .getResponse()
                    .get("matchaStatus"))) {
      if (status instanceof Map<?, ?> model && model.containsKey("error")) {
        throw new InputException(String.valueOf(model.get("error")));
      }
    }
  }

  public Configset configset() {
    return configset;
  }

  public EmbeddedSolrServer client() {
    return server;
  }

  public QueryResponse search(SolrParams params) {
    return search(server, params);
  }

  /** Searches any Solr. A request that it refuses is a {@link SolrException}. */
  public static QueryResponse search(SolrClient solr, SolrParams params) {
    try {
      return solr.query(params);
    } catch (SolrServerException | IOException e) {
      throw new IllegalStateException("the search failed: " + e.getMessage(), e);
    }
  }

  /** The analyzer of the configset's text fields. */
  public Analyzer analyzer() {
    try (SolrCore core = server.getCoreContainer().getCore(CORE)) {
      return core.getLatestSchema().getFieldType(Configset.ALL_TEXT).getIndexAnalyzer();
    }
  }

  @Override
  public void close() throws IOException {
    try (home) {
      server.getCoreContainer().shutdown();
    }
  }
}
