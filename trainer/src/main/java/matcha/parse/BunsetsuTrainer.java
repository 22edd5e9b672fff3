package matcha.parse;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import matcha.text.Bunsetsu;
import matcha.text.BunsetsuFeatures;
import matcha.text.Features;
import matcha.text.JapaneseParser;
import matcha.text.JapaneseWords;
import matcha.text.Morpheme;
import matcha.text.Perceptron;
import matcha.text.Token;
import org.apache.lucene.store.InputStreamDataInput;
import org.apache.lucene.store.OutputStreamDataOutput;

/** Learns the weights of {@link JapaneseParser} from a treebank. */
public final class BunsetsuTrainer {
  private static final int BITS = 19;

  /** Chosen on WAC dev. */
  private static final int EPOCHS = 10;

  private static final int MARGIN = 60;

  private final Learner learner = new Learner(BITS);
  private final Features features = new Features();

  private record Lesson(List<Morpheme> words, List<Bunsetsu> phrases) {}

  private BunsetsuTrainer() {}

  /** The weights that ship with Matcha. */
  public static Perceptron shipped() throws IOException {
    try (InputStream in =
        new GZIPInputStream(
            requireNonNull(BunsetsuTrainer.class.getResourceAsStream("bunsetsu.bin.gz")))) {
      return Perceptron.read(new InputStreamDataInput(in));
    }
  }

  /** Writes weights as they are shipped. */
  public static void write(Perceptron weights, Path file) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      weights.write(new OutputStreamDataOutput(out));
    }
  }

  public static Perceptron learn(List<Treebank> treebank) throws IOException {
    JapaneseWords tokenizer = new JapaneseWords("");
    List<Lesson> lessons = new ArrayList<>();
    for (Treebank sentence : treebank) {
      List<Morpheme> words = sentence.words(tokenizer);
      List<Bunsetsu> phrases = sentence.phrases(words);
      if (phrases.size() == sentence.heads().length) {
        for (int i = 0; i < phrases.size() - 1; i++) {
          phrases.get(i).head = sentence.heads()[i];
        }
        lessons.add(new Lesson(words, phrases));
      }
    }
    BunsetsuTrainer trainer = new BunsetsuTrainer();
    Random random = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(lessons, random);
      for (Lesson lesson : lessons) {
        trainer.learnBoundaries(lesson);
        for (int i = 0; i < lesson.phrases().size() - 2; i++) {
          trainer.learnHead(lesson.phrases(), i);
        }
      }
    }
    return trainer.learner.average();
  }

  private void learnBoundaries(Lesson lesson) {
    for (Bunsetsu phrase : lesson.phrases()) {
      for (int i = Math.max(1, phrase.from); i < phrase.to; i++) {
        BunsetsuFeatures.boundary(lesson.words(), i, features);
        int sign = i == phrase.from ? 1 : -1;
        learner.tick();
        if (sign * learner.score(features, JapaneseParser.BOUNDARY) <= MARGIN / 6) {
          learner.update(features, JapaneseParser.BOUNDARY, sign);
        }
      }
    }
  }

  private void learnHead(List<Bunsetsu> phrases, int from) {
    IntArrayList candidates = new IntArrayList();
    for (int to = from + 1; to != Token.ROOT; to = phrases.get(to).head) {
      candidates.add(to);
    }
    int right = candidates.indexOf(phrases.get(from).head);
    if (right < 0 || candidates.size() == 1) {
      return;
    }
    IntFunction<Features> arc =
        rank -> {
          BunsetsuFeatures.arc(phrases, from, candidates.get(rank), rank, features);
          return features;
        };
    int[] scores =
        IntStream.range(0, candidates.size())
            .map(rank -> learner.score(arc.apply(rank), 0))
            .toArray();
    int wrong =
        IntStream.range(0, scores.length)
            .filter(rank -> rank != right)
            .boxed()
            .max(Comparator.comparingInt(rank -> scores[rank]))
            .orElseThrow();
    if (scores[right] <= scores[wrong] + MARGIN) {
      learner.update(arc.apply(right), 0, 1);
      learner.update(arc.apply(wrong), 0, -1);
    }
  }
}
