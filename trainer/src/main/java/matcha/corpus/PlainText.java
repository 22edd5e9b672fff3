package matcha.corpus;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Text with a paragraph on each line. A blank line ends a document; without any, each line is one.
 */
final class PlainText {
  /** A run of more characters or lines than this with no blank line is taken for a list, not for one document. */
  private static final int LONGEST_DOCUMENT = 1_000_000;

  private static final int MOST_LINES = 500;

 private PlainText() {}

  static void read(BufferedReader in, String name, boolean oneDocument, DocumentSink sink)
      throws IOException {
    List<String> run = new ArrayList<>();
    long length = 0;
    long number = 0;
    long start = 1;
    boolean marked = oneDocument;
    boolean list = false;
    boolean ended = false;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      number++;
      if (line.isBlank()) {
        ended = !oneDocument && !run.isEmpty();
        continue;
      }
      boolean tooLong = length > LONGEST_DOCUMENT || (run.size() > MOST_LINES && !oneDocument);
 if (ended || tooLong) { list |= tooLong;
        emit(run, new Place(name, start), list && !oneDocument, sink);
        marked |= ended;
        list &= !ended;
        ended = false;
        length = 0;
      }
      start = run.isEmpty() ? number : start;
      run.add(line);
      length += line.length();
    }
    emit(run, new Place(name, start), !oneDocument && (list || !marked), sink);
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
