package matcha.solr;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import matcha.expand.Rules;
import matcha.model.Model;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.ExtendedDismaxQParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.jspecify.annotations.Nullable;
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
 * <p>Each core maps its models when it loads and frees them when it closes, so a reload swaps them.
 */
public final class MatchaQParserPlugin extends QParserPlugin
    implements ResourceLoaderAware, AutoCloseable {
  private static final Pattern FILE_KEY = Pattern.compile("(model|rules)(?:\\.([\\w-]+))?");
  private static final String DEFAULT_MODEL = "default";

  private final Map<String, String> modelPaths = new LinkedHashMap<>();
  private final Map<String, String> rulesFiles = new HashMap<>();
  private final Map<String, LoadedModel> models = new LinkedHashMap<>();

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
        throw failure(
            "unknown setting '"
                + arg.getKey()
                + "'; the settings are model, rules, model.NAME and rules.NAME");
      }
    }
    if (modelPaths.isEmpty()) {
      throw failure("the query parser needs a 'model' setting, a path relative to the Solr home");
    }
    for (String name : rulesFiles.keySet()) {
      if (!name.equals(DEFAULT_MODEL) && !modelPaths.containsKey(name)) {
        throw failure("there is rules." + name + " but no model." + name);
      }
    }
  }

  @Override
  public void inform(ResourceLoader loader) throws IOException {
    Path home = ((SolrResourceLoader) loader).getCoreContainer().getNodeConfig().getSolrHome();
    try {
      for (Map.Entry<String, String> model : modelPaths.entrySet()) {
        Rules rules =
            rules(loader, rulesFiles.getOrDefault(model.getKey(), rulesFiles.get(DEFAULT_MODEL)));
        models.put(
            model.getKey(),
            new LoadedModel(model.getKey(), Model.open(home.resolve(model.getValue())), rules));
      }
    } catch (IOException | SecurityException e) {
      close();
      throw failure(String.valueOf(e.getMessage()));
    }
  }

  private static Rules rules(ResourceLoader loader, @Nullable String file) throws IOException {
    if (file == null) {
      return Rules.NONE;
    }
    try (InputStream in = loader.openResource(file)) {
      return Rules.read(in, file);
    }
  }

  private static SolrException failure(String cause) {
    // In SolrCloud, neither the response nor Solr's own log line carries the cause.
    LoggerFactory.getLogger(MatchaQParserPlugin.class).error("Matcha cannot start: {}", cause);
    return new SolrException(SolrException.ErrorCode.SERVER_ERROR, "Matcha cannot start: " + cause);
  }

  @Override
  public QParser createParser(
      String query, SolrParams localParams, SolrParams params, SolrQueryRequest request) {
    MatchaParams own =
        MatchaParams.read(
            SolrParams.wrapDefaults(localParams, params), request.getSchema(), models.keySet());
    LoadedModel model = requireNonNull(models.get(own.model()));
    if (own.status()) {
      Responses.add("matchaStatus", models.values().stream().map(LoadedModel::status).toList());
    }
    return own.enabled()
        ? new MatchaQParser(query, localParams, params, request, own, model)
        : new ExtendedDismaxQParser(query, localParams, params, request);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(models.values().stream().map(model -> model.expander().model()).toList());
  }
}
