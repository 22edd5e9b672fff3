package matcha.corpus;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Receives a corpus, one document at a time. */
public interface DocumentSink {
  /**
   * Takes a document's paragraphs, one a line.
   *
   * @param place the file and line where it starts
   */
  void accept(String text, Place place) throws IOException;

  /** Takes a document that another parser has analysed. */
  default void acceptParsed(List<ParsedSentence> sentences, Place place) throws IOException {
    accept(sentences.stream().map(ParsedSentence::text).collect(Collectors.joining("\n")), place);
  }

  /** Notes a field that the user did not name, and whether it was read. */
  default void field(String name, boolean read) {}

  /** Notes a record that held no text. */
  default void skip(Place place, String reason) {}
}
