package matcha.solr;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import matcha.model.Model;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.ExtendedDismaxQParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.slf4j.LoggerFactory;

/**
 * Registers {@code defType=matcha}: edismax with context-aware expansion.
 *
 * <pre>{@code
 * <queryParser name="matcha" class="matcha.solr.MatchaQParserPlugin">
 *   <str name="model">matcha/site.matcha</str>
 * </queryParser>
 * }</pre>
 *
 * <p>A core loads its models with itself, so a reload swaps them. Nothing that is wrong with a
 * model, the rules or the settings stops a core: it says why, and answers as well as it can.
 */
public final class MatchaQParserPlugin extends QParserPlugin
    implements ResourceLoaderAware, AutoCloseable {
  private static final Pattern FILE_KEY = Pattern.compile("(model|rules)(?:\\.([\\w-]+))?");
  private static final String DEFAULT_MODEL = "default";

  static final String AS_EDISMAX = ". This core answers as edismax.";

  private final Map<String, String> modelPaths = new LinkedHashMap<>();
  private final Map<String, String> rulesFiles = new HashMap<>();
  private final Map<String, ServedModel> models = new LinkedHashMap<>();

  /** Why there are no models at all, or empty. */
  private String error = "";

  /**
   * What the package manager had loaded before the first request, so that the old core's models can
   * serve on.
   */
  private final List<Loaded<Model>> early = new ArrayList<>();

  private volatile boolean started;

  /** Made by Solr. */
  public MatchaQParserPlugin() {}

  @Override
  public void init(NamedList<?> args) {
    for (Map.Entry<String, ?> arg : args) {
      Matcher key = FILE_KEY.matcher(String.valueOf(arg.getKey()));
      if (key.matches()) {
        (key.group(1).equals("model") ? modelPaths : rulesFiles)
            .put(
                key.group(2) == null ? DEFAULT_MODEL : key.group(2),
                String.valueOf(arg.getValue()).strip());
      } else if (!List.of("name", "class").contains(arg.getKey())) {
        fail(
            "unknown setting '"
                + arg.getKey()
                + "'; the settings are model, rules, model.NAME and rules.NAME");
      }
    }
    if (modelPaths.isEmpty()) {
      fail("the query parser needs a 'model' setting, a path relative to the Solr home");
    }
    for (String name : rulesFiles.keySet()) {
      if (!name.equals(DEFAULT_MODEL) && !modelPaths.containsKey(name)) {
        fail("there is rules." + name + " but no model." + name);
      }
    }
  }

  @Override
  public void inform(ResourceLoader loader) {
    SolrResourceLoader solr = (SolrResourceLoader) loader;
    if (solr.getCoreContainer() != null) {
      start(solr);
      return;
    }
    // The package manager's loader stands in the Solr home, and knows no core. The first request
    // brings one.
    try {
      modelPaths
          .values()
          .forEach(
              path -> early.add(Sources.model(solr.getInstancePath().resolve(path).normalize())));
    } catch (InvalidPathException e) {
      fail("the models cannot be found: " + e.getMessage());
    }
  }

  /** Loads the models and rules with a core's loader, unless that was done. */
  private void start(SolrResourceLoader solr) {
    if (!started) {
      synchronized (this) {
        if (!started) {
          load(solr);
          started = true;
        }
      }
    }
  }

  private void load(SolrResourceLoader solr) {
    try {
      Path home = solr.getCoreContainer().getNodeConfig().getSolrHome();
      for (String name : error.isEmpty() ? modelPaths.keySet() : Set.<String>of()) {
        Path model = home.resolve(modelPaths.get(name)).normalize();
        String rules = rulesFiles.getOrDefault(name, rulesFiles.get(DEFAULT_MODEL));
        models.put(
            name,
            new ServedModel(
                name,
                () ->
                    new ServedModel.Edition(
                        Sources.model(model), Sources.rules(solr, home, rules), Instant.now())));
      }
      releaseEarly();
    } catch (IOException | RuntimeException e) {
      fail("the models cannot be found: " + e.getMessage());
    }
  }

  private void releaseEarly() throws IOException {
    for (Loaded<Model> model : early) {
      model.close();
    }
    early.clear();
  }

  private void fail(String cause) {
    if (error.isEmpty()) {
      error = cause + AS_EDISMAX;
      LoggerFactory.getLogger(MatchaQParserPlugin.class).error("Matcha: {}", error);
    }
  }

  @Override
  public QParser createParser(
      String query, SolrParams localParams, SolrParams params, SolrQueryRequest request) {
    if (isForUpdate()) {
      return new ExtendedDismaxQParser(query, localParams, params, request);
    }
    start(request.getCore().getResourceLoader());
    MatchaParams own =
        MatchaParams.read(
            SolrParams.wrapDefaults(localParams, params),
            request.getSchema(),
            error.isEmpty() ? models.keySet() : Set.of());
    ServedModel model = error.isEmpty() ? models.get(own.model()) : null;
    if (own.status()) {
      Responses.add("matchaStatus", status(request.getCore()));
    }

    Responses.addError(model == null ? error : model.error());
    return own.enabled() && model != null && model.canExpand()
        ? new MatchaQParser(query, localParams, params, request, own, model)
        : new ExtendedDismaxQParser(query, localParams, params, request);
  }

  List<Map<String, Object>> status(SolrCore core) {
    start(core.getResourceLoader());
    return error.isEmpty()
        ? models.values().stream().map(ServedModel::status).toList()
        : List.of(Map.of("name", DEFAULT_MODEL, "error", error));
  }

  /**
   * A delete by query must not reach the documents of substitutes. Solr does not tell a parser who
   * asks, and a delete also comes from a replayed log or a peer, with no request to go by.
   */
  private static boolean isForUpdate() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame -> frame.getClassName().startsWith("org.apache.solr.update.")));
  }

  @Override
  public synchronized void close() throws IOException {
    releaseEarly();
    IOUtils.close(models.values());
  }
}
