package matcha.lexicon;

import com.google.common.primitives.Floats;
import java.util.List;
import java.util.stream.IntStream;
import matcha.model.ModelView;
import matcha.model.Vectors;
import matcha.model.WordField;
import matcha.vectors.Matrix;

/**
 * Unit vectors of all words. A word that the corpus lacks has zeros in the first two.
 *
 * @param encoder has no columns if there is no encoder
 */
public record Spaces(Matrix window, Matrix topic, Matrix encoder) {
  public static Spaces of(ModelView corpus, Matrix encoder) {
    return new Spaces(
        Matrix.read(corpus, WordField.WINDOW, encoder.rows),
        Matrix.read(corpus, WordField.TOPIC, encoder.rows),
        encoder);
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

  /** The mean of two words' cosines in the corpus's spaces. */
  float inCorpus(int a, int b) {
    return (window.dot(a, b) + topic.dot(a, b)) / 2;
  }

  float byEncoder(int a, int b) {
    return hasEncoder() ? encoder.dot(a, b) : 0;
  }

  /** The sum of their cosines in all spaces, with the encoder's counted twice. */
  float likeness(int a, int b) {
    return 2 * (inCorpus(a, b) + byEncoder(a, b));
  }
}
