package matcha.solr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import matcha.expand.Expansion;
import matcha.lucene.Fields;
import matcha.lucene.QueryRewriter;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.ExtendedDismaxQParser;
import org.apache.solr.search.ExtendedDismaxQParser.ExtendedSolrQueryParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Edismax, with the user's words expanded after mm is applied and before pf, bq and boosts are
 * added.
 */
final class MatchaQParser extends ExtendedDismaxQParser {
  private final MatchaParams own;
  private final ServedModel model;

  private @Nullable QueryRewriter rewriter;

  /** The added words that the response may name. */
  private Set<String> visible = Set.of();

  MatchaQParser(
      String query,
      SolrParams localParams,
      SolrParams params,
      SolrQueryRequest request,
      MatchaParams own,
      ServedModel model) {
    super(query, localParams, params, request);
    this.own = own;
    this.model = model;
  }

  @Override
  protected ExtendedSolrQueryParser createEdismaxQueryParser(QParser parser, String field) {
    return new Recorder(parser, field);
  }

  @Override
  protected @Nullable Query parseOriginalQuery(
      ExtendedSolrQueryParser parser,
      String text,
      List<Clause> clauses,
      ExtendedDismaxConfiguration config) {
    return expand(super.parseOriginalQuery(parser, text, clauses, config), (Recorder) parser);
  }

  @Override
  protected @Nullable Query parseEscapedQuery(
      ExtendedSolrQueryParser parser, String text, ExtendedDismaxConfiguration config)
      throws SyntaxError {
    return expand(super.parseEscapedQuery(parser, text, config), (Recorder) parser);
  }

  private @Nullable Query expand(@Nullable Query plain, Recorder recorder) {
    if (plain == null) {
      return null;
    }
    long start = System.nanoTime();
    Fields fields = new SchemaFields(req.getSchema(), own.fields());
    rewriter =
        model.serve(
            expander ->
                new QueryRewriter(plain, recorder.pieces(), fields, expander, own.settings()));
    model.counters().count(rewriter.expansion(), System.nanoTime() - start);
    boolean tracked = isTrackedForStatistics();
    visible =
        own.explain() || tracked
            ? rewriter.visibleWords(words -> VisibleWords.among(words, req))
            : Set.of();
    if (tracked) {
      rewriter.keepOnly(visible::contains);
    }
    return rewriter.query(visible::contains);
  }

  @Override
  public @Nullable Query parse() throws SyntaxError {
    Query query = super.parse();
    SolrParams request = req.getParams();
    String modelParam = MatchaParams.COORDINATOR_MODEL + "." + own.model();
    if (request.getBool(ShardParams.IS_SHARD, false)) {
      model.compare(request.get(modelParam));
    } else {
      req.setParams(
          SolrParams.wrapDefaults(new MapSolrParams(Map.of(modelParam, model.id())), request));
      if (own.explain()) {
        Responses.add("matcha", shown().toMap());
      }
    }
    return query;
  }

  /** Debugging prints a shard's whole answer to the request for its statistics, terms and all. */
  private boolean isTrackedForStatistics() {
    String[] debug = req.getParams().getParams(CommonParams.DEBUG);
    return debug != null
        && List.of(debug).contains(CommonParams.TRACK)
        && (req.getParams().getInt(ShardParams.SHARDS_PURPOSE, 0)
                & ShardRequest.PURPOSE_GET_TERM_STATS)
            != 0;
  }

  private Expansion shown() {
    return rewriter == null
        ? new Expansion(List.of(), List.of(), List.of())
        : rewriter.expansion().showing(visible::contains);
  }

  @Override
  public Query getHighlightQuery() throws SyntaxError {
    Query plain = super.getHighlightQuery();
    return rewriter == null ? plain : rewriter.highlight();
  }

  /** Only strings, since Solr adds up the numbers of shards. Models that differ show as a list. */
  @Override
  public void addDebugInfo(NamedList<Object> debug) {
    super.addDebugInfo(debug);
    NamedList<Object> section = new SimpleOrderedMap<>();
    section.add("model", model.id());
    section.add("expansion", new ArrayList<>(shown().lines()));
    section.add(
        "notes",
        new ArrayList<>(rewriter == null ? List.<String>of() : rewriter.notes(visible::contains)));
    debug.add("matcha", section);
  }
}
