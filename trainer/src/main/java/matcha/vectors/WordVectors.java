package matcha.vectors;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.model.ModelView;
import matcha.model.StoredVector;
import matcha.model.Vectors;
import matcha.model.WordField;
import matcha.support.InputException;
import matcha.text.NormalizedText;

/** Words and their vectors at true length, from a model or a vector file. */
public record WordVectors(List<String> words, Matrix vectors) {
  /** About the length that training gives a vector. */
  private static final float TRAINED_LENGTH = 3;

  /** A word seen this often owes half of its vector to the base. */
  private static final float HALF_TRUST = 50;

  /** The window vectors of a model. */
  public static WordVectors of(ModelView model) {
    Matrix matrix = new Matrix(model.size(), model.model().dimensions(WordField.WINDOW));
    for (int word = 0; word < model.size(); word++) {
      StoredVector row = model.record(word).vector(WordField.WINDOW);
      float[] vector = new float[matrix.columns];
      row.addTo(vector, row.length());
      matrix.set(word, vector);
    }
    return new WordVectors(IntStream.range(0, model.size()).mapToObj(model::word).toList(), matrix);
  }

  /** The row of each word as a model would spell it; the first of several spellings wins. */
  public Map<String, Integer> index() {
    Map<String, Integer> index = new HashMap<>();
    for (int row = 0; row < words.size(); row++) {
      index.putIfAbsent(fold(words.get(row)), row);
    }
    return index;
  }

  /** A vector file's word as a model would spell it. */
  public static String fold(String word) {
    return NormalizedText.fold(word).replace('_', ' ');
  }

  /** Starts a corpus's vectors from these, and says how many it could. */
  public String seed(Vocabulary vocabulary, Matrix input) {
    int shared = blend(vocabulary, input, word -> 1);
    if (shared * 20 < vocabulary.size()) {
      throw new InputException(
          "--base knows only "
              + shared
              + " of the corpus's "
              + vocabulary.size()
              + " words; is it in another language?");
    }
    return String.format(Locale.ROOT, "The base knows %,d of %,d words", shared, vocabulary.size());
  }

  /** After training, draws rare words back to where they started. */
  public void anchor(Vocabulary vocabulary, Matrix input) {
    blend(vocabulary, input, word -> HALF_TRUST / (HALF_TRUST + (double) word.count));
  }

  private int blend(Vocabulary vocabulary, Matrix input, ToDoubleFunction<Word> trust) {
    Map<String, Integer> index = index();
    int shared = 0;
    for (int word = 0; word < vocabulary.size(); word++) {
      Integer row = index.get(vocabulary.get(word).text);
      if (row != null) {
        float share = (float) trust.applyAsDouble(vocabulary.get(word));
        float[] base = Vectors.normalize(vectors.row(row));
        float[] own = input.row(word);
        for (int i = 0; i < own.length; i++) {
          own[i] = (1 - share) * own[i] + share * TRAINED_LENGTH * base[i];
        }
        input.set(word, own);
        shared++;
      }
    }
    return shared;
  }
}
