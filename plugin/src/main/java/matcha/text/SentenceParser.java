package matcha.text;

import java.util.List;

/** Splits, tags and parses text. Implementations are safe for concurrent use. */
public interface SentenceParser {
  /** The sentences of a text, with offsets into it. */
  List<Sentence> parse(String text);
}
