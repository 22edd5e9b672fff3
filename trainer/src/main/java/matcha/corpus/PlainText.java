package matcha.corpus;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Text with a paragraph on each line. A blank line ends a document; without any, each line is one.
 */
final class PlainText {
  /** A longer document is cut, so that memory stays bounded. */
  private static final int LONGEST_DOCUMENT = 8_000_000;

  /** A longer run of lines is a list, unless this many blank lines came before it. */
  private static final int MOST_LINES = 500;

  private static final int MARKING_BLANKS = 3;

  private PlainText() {}

  static void read(BufferedReader in, String name, boolean oneDocument, DocumentSink sink)
      throws IOException {
    List<String> run = new ArrayList<>();
    long length = 0;
    long number = 0;
    long start = 1;
    int blanks = 0;
    boolean list = false;
    boolean ended = false;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      number++;
      if (line.isBlank()) {
        ended = !oneDocument && !run.isEmpty();
        continue;
      }
      // A few stray blank lines do not make a long list into documents.
      list |= !oneDocument && blanks < MARKING_BLANKS && run.size() > MOST_LINES;
      if (ended || list || length > LONGEST_DOCUMENT) {
        emit(run, new Place(name, start), list, sink);
        blanks += ended ? 1 : 0;
        list &= !ended;
        ended = false;
        length = 0;
      }
      start = run.isEmpty() ? number : start;
      run.add(line);
      length += line.length();
    }
    emit(run, new Place(name, start), list || (!oneDocument && blanks == 0), sink);
  }

  private static void emit(List<String> run, Place start, boolean eachLine, DocumentSink sink)
      throws IOException {
    for (int i = 0; i < (eachLine ? run.size() : Math.min(1, run.size())); i++) {
      sink.accept(
          eachLine ? run.get(i) : String.join("\n", run),
          new Place(start.source(), start.line() + i));
    }
    run.clear();
  }
}
