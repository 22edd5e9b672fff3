package matcha.solr;

import java.util.ArrayList;
import java.util.List;
import matcha.lucene.Piece;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.search.ExtendedDismaxQParser.ExtendedSolrQueryParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Edismax's own parser, which notes what each field made of each piece of text. Solr swallows
 * exceptions here, so it does no more.
 */
final class Recorder extends ExtendedSolrQueryParser {
  private static final Query NOTHING = new BooleanQuery.Builder().build();

  private final List<Piece> pieces = new ArrayList<>();
  private int number;
  private int depth;
  private @Nullable Analyzer used;

  private interface Step {
    Query run() throws SyntaxError;
  }

  Recorder(QParser parser, String field) {
    super(parser, field);
  }

  List<Piece> pieces() {
    return pieces;
  }

  @Override
  public Query parse(String query) throws SyntaxError {
    pieces.clear();
    return super.parse(query);
  }

  /** The grammar asks once for each piece, and edismax then asks each field behind the aliases. */
  private Query piece(Step step) throws SyntaxError {
    number += depth++ == 0 ? 1 : 0;
    try {
      return step.run();
    } finally {
      depth--;
    }
  }

  @Override
  protected Query getFieldQuery(String field, String text, boolean quoted, boolean raw)
      throws SyntaxError {
    return piece(() -> super.getFieldQuery(field, text, quoted, raw));
  }

  @Override
  protected Query getFieldQuery(String field, String text, int slop) throws SyntaxError {
    return piece(() -> super.getFieldQuery(field, text, slop));
  }

  @Override
  protected Query getFieldQuery(String field, List<String> words, boolean raw) throws SyntaxError {
    return piece(() -> super.getFieldQuery(field, words, raw));
  }

  /** Edismax may have taken the stop filter out of the analyzer, and only this call shows that. */
  @Override
  protected Query createFieldQuery(
      Analyzer analyzer,
      BooleanClause.Occur operator,
      String field,
      String text,
      boolean quoted,
      int slop) {
    used = analyzer;
    return super.createFieldQuery(analyzer, operator, field, text, quoted, slop);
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
    // A stop word makes no query, and is still a part of the text.
    pieces.add(
        new Piece(
            number,
            field,
            used == null ? analyzer : used,
            text,
            quoted,
            query == null ? NOTHING : query));
    return query;
  }
}
