package matcha.solr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import matcha.expand.Expansion;
import matcha.lucene.Piece;
import matcha.lucene.QueryRewriter;
import matcha.lucene.Trees;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.ExtendedDismaxQParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Edismax, with the user's words expanded after mm is applied and before pf, bq and boosts are
 * added.
 */
final class MatchaQParser extends ExtendedDismaxQParser {
  /** Room for the clauses that Solr adds after parsing. */
  private static final int SPARE_CLAUSES = 8;

  private static final Pattern UNCACHED_CLAUSES =
      Pattern.compile("\\s*\\{!(?!terms\\b)[^}]*cache=.?false");

  private final MatchaParams own;
  private final LoadedModel model;
  private @Nullable QueryRewriter rewriter;
  private QueryRewriter.@Nullable Result result;
  private int room = Integer.MAX_VALUE;
  private int added;

  MatchaQParser(
      String query,
      SolrParams localParams,
      SolrParams params,
      SolrQueryRequest request,
      MatchaParams own,
      LoadedModel model) {
    super(query, localParams, params, request);
    this.own = own;
    this.model = model;
  }

  /**
   * Notes what each field made of each piece of text. Solr swallows exceptions here, so it does no
   * more.
   */
  private static final class Recorder extends ExtendedSolrQueryParser {
    private static final Query NOTHING = new BooleanQuery.Builder().build();

    private final List<Piece> pieces = new ArrayList<>();

    Recorder(QParser parser, String field) {
      super(parser, field);
    }

    @Override
    public Query parse(String query) throws SyntaxError {
      pieces.clear();
      return super.parse(query);
    }

    @Override
    protected @Nullable Query newFieldQuery(
        Analyzer analyzer,
        String field,
        String text,
        boolean quoted,
        boolean autoPhrases,
        boolean graphs,
        SynonymQueryStyle style)
        throws SyntaxError {
      Query query = super.newFieldQuery(analyzer, field, text, quoted, autoPhrases, graphs, style);
      // A stop word makes no query, and is still a part of the text. Edismax then asks for it
      // twice.
      Piece piece = new Piece(field, analyzer, text, quoted, query == null ? NOTHING : query);
      if (query != null || pieces.isEmpty() || !pieces.get(pieces.size() - 1).equals(piece)) {
        pieces.add(piece);
      }
      return query;
    }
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
    rewriter =
        new QueryRewriter(
            plain,
            recorder.pieces,
            new SchemaIndex(req.getSchema(), own.fields()),
            model.expander(),
            own.settings());
    int size = Trees.size(plain);
    // Half of the room is left for whatever this query is a part of.
    result =
        rewriter.rewrite(
            Math.min(room, (IndexSearcher.getMaxClauseCount() - earlierSize() - size) / 2));
    added = Trees.size(result.query()) - size;
    return result.query();
  }

  @Override
  public @Nullable Query parse() throws SyntaxError {
    long start = System.nanoTime();
    Query query = super.parse();
    // What pf and bq add is known only now. In the rare case of too much, parse again with less.
    int excess =
        query == null
            ? 0
            : Trees.size(query)
                + earlierSize()
                + filterSize()
                + SPARE_CLAUSES
                - IndexSearcher.getMaxClauseCount();
    if (excess > 0 && added > 0) {
      room = added - excess;
      query = super.parse();
    }
    req.getContext()
        .put(MatchaQParser.class, earlierSize() + (query == null ? 0 : Trees.size(query)));
    report(
        rewriter == null ? new Expansion(List.of(), List.of(), List.of()) : rewriter.expansion(),
        System.nanoTime() - start);
    return query;
  }

  /**
   * About how many clauses the filters bring. A cached filter is one, and so is a list of terms.
   */
  private int filterSize() {
    String[] filters = req.getParams().getParams(CommonParams.FQ);
    return filters == null
        ? 0
        : Stream.of(filters)
            .mapToInt(
                filter ->
                    UNCACHED_CLAUSES.matcher(filter).lookingAt()
                        ? 2 * new StringTokenizer(filter).countTokens()
                        : 1)
            .sum();
  }

  /**
   * The clauses of the request's earlier Matcha queries, which may be parts of one query with this.
   */
  private int earlierSize() {
    return req.getContext().get(MatchaQParser.class) instanceof Integer size ? size : 0;
  }

  private void report(Expansion expansion, long nanos) {
    model.count(expansion, nanos);
    SolrParams request = req.getParams();
    if (request.getBool(ShardParams.IS_SHARD, false)) {
      model.compare(request.get(MatchaParams.COORDINATOR_MODEL + "." + own.model()));
    } else {
      Responses.add("matcha", expansion.toMap());
      req.setParams(
          SolrParams.wrapDefaults(
              new MapSolrParams(
                  Map.of(MatchaParams.COORDINATOR_MODEL + "." + own.model(), model.id())),
              request));
    }
  }

  @Override
  public Query getHighlightQuery() throws SyntaxError {
    Query plain = super.getHighlightQuery();
    return result == null ? plain : result.highlight();
  }

  /** Only strings, since Solr adds up the numbers of shards. Models that differ show as a list. */
  @Override
  public void addDebugInfo(NamedList<Object> debug) {
    super.addDebugInfo(debug);
    NamedList<Object> section = new SimpleOrderedMap<>();
    section.add("model", model.id());
    section.add(
        "expansion", rewriter == null ? List.of() : new ArrayList<>(rewriter.expansion().lines()));
    section.add("notes", result == null ? List.of() : new ArrayList<>(result.notes()));
    debug.add("matcha", section);
  }
}
