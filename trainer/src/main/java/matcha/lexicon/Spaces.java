package matcha.lexicon;

import com.google.common.primitives.Floats;
import java.util.List;
import java.util.stream.IntStream;
import matcha.model.Field;
import matcha.model.ModelView;
import matcha.model.Vectors;
import matcha.vectors.Matrix;

/**
 * Unit vectors of all words. A word that the corpus lacks has zeros in the first two.
 *
 * @param encoder has no columns if there is no encoder
 */
public record Spaces(Matrix window, Matrix topic, Matrix encoder) {
  public static Spaces of(ModelView corpus, Matrix encoder) {
    return new Spaces(
        read(corpus, Field.WINDOW, encoder.rows), read(corpus, Field.TOPIC, encoder.rows), encoder);
  }

  private static Matrix read(ModelView corpus, Field field, int rows) {
    Matrix matrix = new Matrix(rows, corpus.model().dimensions(field));
    IntStream.range(0, corpus.size())
        .forEach(word -> matrix.set(word, corpus.record(word).vector(field).unit()));
    return matrix;
  }

  /** The spaces that senses are described in. */
  List<Matrix> all() {
    return List.of(window, encoder);
  }

  boolean hasEncoder() {
    return encoder.columns > 0;
  }

  /** Unit vectors whose cosine is the mean of the cosines in the corpus's two spaces. */
  Matrix corpus(int rows) {
    Matrix both = new Matrix(rows, window.columns + topic.columns);
    IntStream.range(0, rows)
        .forEach(
            row ->
                both.set(row, Vectors.normalize(Floats.concat(window.row(row), topic.row(row)))));
    return both;
  }

  /** The sum of two words' cosines in all spaces. */
  float likeness(int a, int b) {
    return window.dot(a, b) + topic.dot(a, b) + (hasEncoder() ? 2 * encoder.dot(a, b) : 0);
  }
}
