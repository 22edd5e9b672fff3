package matcha.lucene;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;

/**
 * A piece of a query's text, as one field parsed it.
 *
 * @param number tells the pieces of a query apart; it is the same in each of their fields
 * @param field the field
 * @param analyzer that field's query analyzer
 * @param text what the analyzer was given
 * @param quoted whether the user quoted it
 * @param query what the parser made of it; the whole query must hold these very leaves
 */
public record Piece(
    int number, String field, Analyzer analyzer, String text, boolean quoted, Query query) {
  /** A token's term and offsets. */
  record Word(Term term, int start, int end) {}

  /** The words of a text in this field, without those that a synonym filter added. */
  List<Word> analyze(String words) {
    List<Word> found = new ArrayList<>();
    try (TokenStream tokens = analyzer.tokenStream(field, words)) {
      TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
      OffsetAttribute offsets = tokens.addAttribute(OffsetAttribute.class);
      TypeAttribute type = tokens.addAttribute(TypeAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        if (!type.type().equals("SYNONYM")) {
          found.add(
              new Word(
                  new Term(field, term.getBytesRef()), offsets.startOffset(), offsets.endOffset()));
        }
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }
}
