package matcha.corpus;

import java.io.IOException;
import java.util.List;

/** Documents, in parts that can be read side by side. */
public record Corpus(List<Part> parts) {
  /** One file or collection. */
  public interface Part {
    void read(DocumentSink sink) throws IOException;
  }

  /** A corpus held in memory. */
  public static Corpus of(String name, List<String> documents) {
    return new Corpus(
        List.of(
            sink -> {
              for (int i = 0; i < documents.size(); i++) {
                sink.accept(documents.get(i), new Place(name, i + 1));
              }
            }));
  }
}
