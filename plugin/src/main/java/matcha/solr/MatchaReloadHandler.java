package matcha.solr;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.solr.common.SolrException;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.security.AuthorizationContext;

/**
 * Loads this node's models and rules again, while its cores and their caches stay as they are.
 *
 * <pre>{@code
 * <requestHandler name="/matcha/reload" class="matcha.solr.MatchaReloadHandler"/>
 * }</pre>
 *
 * <p>It answers with the core's {@code matchaStatus}, and with an error if a file cannot be used.
 */
public final class MatchaReloadHandler extends RequestHandlerBase {
  /** Made by Solr. */
  public MatchaReloadHandler() {}

  @Override
  public void handleRequestBody(SolrQueryRequest request, SolrQueryResponse response)
      throws IOException {
    response.setHttpCaching(false);
    ServedModel.reloadAll();
    List<Map<String, Object>> status =
        request.getCore().getSolrConfig().getPluginInfos(QParserPlugin.class.getName()).stream()
            .map(info -> request.getCore().getQueryPlugin(info.name))
            .flatMap(
                plugin ->
                    plugin instanceof MatchaQParserPlugin matcha
                        ? matcha.status(request.getCore()).stream()
                        : Stream.empty())
            .toList();
    response.add("matchaStatus", status);
    for (Map<String, Object> model : status) {
      if (model.containsKey("error")) {
        throw new SolrException(
            SolrException.ErrorCode.CONFLICT, String.valueOf(model.get("error")));
      }
    }
  }

  @Override
  public String getDescription() {
    return "Reloads Matcha's models and rules";
  }

  @Override
  public Name getPermissionName(AuthorizationContext request) {
    return Name.CONFIG_EDIT_PERM;
  }
}
