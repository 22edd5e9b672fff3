package matcha.lucene;

import java.util.List;
import matcha.expand.Expander;
import matcha.expand.Settings;
import matcha.model.Api;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.QueryBuilder;

/**
 * Builds expanded queries for plain Lucene. Safe for concurrent use.
 *
 * <pre>{@code
 * MatchaQueryBuilder builder = new MatchaQueryBuilder(new Expander(model), analyzer);
 * TopDocs hits = searcher.search(builder.build("body", "river bank"), 10);
 * }</pre>
 */
@Api
public final class MatchaQueryBuilder {
  private final Expander expander;
  private final Analyzer analyzer;

  /** Takes the analyzer of the fields to search, which must be indexed with positions. */
  public MatchaQueryBuilder(Expander expander, Analyzer analyzer) {
    this.expander = expander;
    this.analyzer = analyzer;
  }

  /** A query for any of the words of a text, with the default settings. */
  public Query build(String field, String text) {
    return build(field, text, BooleanClause.Occur.SHOULD, Settings.DEFAULT);
  }

  /**
   * A query for any ({@code SHOULD}) or all ({@code MUST}) of the words of a text, which has no
   * syntax.
   */
  public Query build(String field, String text, BooleanClause.Occur operator, Settings settings) {
    Query plain = new QueryBuilder(analyzer).createBooleanQuery(field, text, operator);
    if (plain == null) {
      return new BooleanQuery.Builder().build();
    }
    return new QueryRewriter(
            plain,
            List.of(new Piece(0, field, analyzer, text, false, plain)),
            new Fields() {},
            expander,
            settings)
        .query(word -> true);
  }
}
