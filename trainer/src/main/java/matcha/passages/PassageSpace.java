package matcha.passages;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.List;
import matcha.encoder.Encodings;
import matcha.model.ModelView;
import matcha.model.WordField;
import matcha.support.Workers;
import matcha.vectors.Matrix;

/**
 * Queries and passages in one space.
 *
 * @param words what each word adds to a query's vector
 * @param passages a unit vector for each passage
 */
public record PassageSpace(Matrix words, Matrix passages) {
  /** How hard the words are drawn back to their bare vectors, in learning each. */
  private static final float QUERY_STIFFNESS = 1;

  private static final float PASSAGE_STIFFNESS = 0.3f;

  /** Without an encoder, the space is the corpus's own latent semantic analysis. */
  public static PassageSpace ofTopics(
      ModelView corpus, Excerpts excerpts, float[] rarities, Workers workers) throws IOException {
    WordSums sums =
        new WordSums(
            Matrix.read(corpus, WordField.TOPIC, corpus.size()).unitRows(), roots(rarities));
    return new PassageSpace(sums.vectors(), sums(sums, excerpts, workers));
  }

  /**
   * The encoder reads spans, from which the words learn to stand for queries. It reads the passages
   * too, or else a sample from which the words learn to stand for the rest.
   */
  public static PassageSpace ofEncoder(
      ModelView corpus, Excerpts excerpts, float[] rarities, Encodings encodings, Workers workers)
      throws IOException {
    WordSums bare = new WordSums(encodings.words().head(corpus.size()), roots(rarities));
    WordSums queries =
        bare.fitted(
            bags(excerpts.spans()),
            encodings.of(texts(excerpts.spans()), "spans"),
            QUERY_STIFFNESS);
    Matrix read = encodings.of(texts(excerpts.texts()), "passages");
    if (!excerpts.isWhole()) {
      return new PassageSpace(
          queries.vectors(),
          sums(queries.fitted(bags(excerpts.texts()), read, PASSAGE_STIFFNESS), excerpts, workers));
    }
    // Threads filled the two lists in different orders.
    IdentityHashMap<int[], Integer> rows = new IdentityHashMap<>();
    excerpts.texts().forEach(text -> rows.put(text.words(), rows.size()));
    Matrix passages = new Matrix(read.rows, read.columns);
    for (int row = 0; row < read.rows; row++) {
      passages.add(row, read, requireNonNull(rows.get(excerpts.passages().get(row))));
    }
    return new PassageSpace(queries.vectors(), passages);
  }

  private static float[] roots(float[] rarities) {
    float[] roots = new float[rarities.length];
    for (int word = 0; word < roots.length; word++) {
      roots[word] = (float) Math.sqrt(rarities[word]);
    }
    return roots;
  }

  private static List<int[]> bags(List<Excerpts.Text> texts) {
    return texts.stream().map(Excerpts.Text::words).toList();
  }

  private static List<String> texts(List<Excerpts.Text> texts) {
    return texts.stream().map(Excerpts.Text::text).toList();
  }

  private static Matrix sums(WordSums words, Excerpts excerpts, Workers workers)
      throws IOException {
    Matrix sums = new Matrix(excerpts.passages().size(), words.vectors().columns);
    workers.forEach(sums.rows, row -> sums.set(row, words.sum(excerpts.passages().get(row))));
    sums.centre();
    return sums;
  }
}
