package matcha.baselines;

import java.io.IOException;
import java.util.List;
import matcha.count.Vocabulary;
import matcha.count.WordStream;
import matcha.evaluate.Baseline;
import matcha.model.ModelFormat;
import matcha.model.Vectors;
import matcha.text.Pos;
import matcha.vectors.Kernels;
import matcha.vectors.Matrix;
import matcha.vectors.Unigrams;
import matcha.vectors.VectorOptions;
import matcha.vectors.Windows;
import matcha.vectors.Word2Vec;
import org.jspecify.annotations.Nullable;

/**
 * One vector for each word and sense. Each starts at the word's skip-gram vector and is trained on.
 */
final class SenseVectors implements Baseline {
  private static final int EPOCHS = 2;

  private final String name;
  private final Vocabulary vocabulary;
  private final SenseChooser chooser;
  private final Matrix vectors;

  SenseVectors(
      String name,
      WordStream corpus,
      Word2Vec skipGram,
      SenseChooser chooser,
      VectorOptions options)
      throws IOException {
    this.name = name;
    this.chooser = chooser;
    vocabulary = corpus.vocabulary();
    int size = vocabulary.size();
    Word2Vec senses =
        Word2Vec.untrained(
            size + Math.min(size, SenseChooser.WORDS) * chooser.senses(),
            size,
            options,
            corpus.workers());
    vectors = senses.input();
    for (int word = 0; word < size; word++) {
      senses.output().set(word, skipGram.output().row(word));
    }
    for (int row = 0; row < vectors.rows; row++) {
      vectors.set(row, skipGram.input().row(row < size ? row : (row - size) / chooser.senses()));
    }
    Unigrams unigrams = Word2Vec.unigrams(vocabulary, options);
    senses.train(
        name,
        corpus,
        options.withEpochs(EPOCHS),
        unigrams,
        Kernels.FAST,
        (sampler, random, updateRate) -> {
          int[] sense = new int[1];
          return new Windows(
              unigrams,
              options.window(),
              random,
              updateRate,
              (word, around, count) -> {
                sense[0] = row(word, around, count, true);
                for (int i = 0; i < count; i++) {
                  sampler.bag(around[i], sense, 1);
                }
              });
        });
    vectors.centre();
  }

  private int row(int word, int[] around, int count, boolean training) {
    return word < SenseChooser.WORDS
        ? vocabulary.size()
            + word * chooser.senses()
            + chooser.choose(word, around, count, training)
        : word;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public float @Nullable [] vector(String lemma, Pos pos, List<String> context) {
    int word = Baselines.find(vocabulary, lemma, pos);
    int[] around =
        context.stream()
            .mapToInt(vocabulary::find)
            .filter(other -> other != ModelFormat.NONE)
            .toArray();
    return word == ModelFormat.NONE
        ? null
        : Vectors.normalize(vectors.row(row(word, around, around.length, false)));
  }
}
