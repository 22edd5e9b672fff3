package matcha.lexicon;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.judge.Signal;
import matcha.model.Hint;
import matcha.model.Top;
import matcha.model.Vectors;
import matcha.support.Workers;
import matcha.vectors.Matrix;
import matcha.vectors.WordVectors;

/** Leads from the words of the vectors that training started from to the corpus's own. */
public final class BaseWords {
  /** Such files list their frequent words first, and this many are taken. */
  private static final int MOST_WORDS = 50_000;

  private static final int CANDIDATES = 4;

  private BaseWords() {}

  /** The words that people may type. */
  public static List<String> common(WordVectors base) {
    return base.words().stream()
        .limit(MOST_WORDS)
        .map(WordVectors::fold)
        .filter(word -> word.length() > 1 && word.chars().allMatch(Character::isLetter))
        .toList();
  }

  /**
   * For each word that the corpus lacks, the entries of {@link Field#HINTS}: its nearest words that
   * it has.
   */
  public static List<List<Hint>> hints(WordVectors base, Words words, Workers workers)
      throws IOException {
    Map<String, Integer> rows = base.index();
    Matrix unit = base.vectors().copy();
    unit.centre();
    IntFunction<float[]> vector =
        word -> Vectors.normalize(unit.row(requireNonNull(rows.get(words.lemmas.get(word)))));
    int[] offered =
        IntStream.range(0, words.inCorpus)
            .filter(word -> words.isOffered(word) && rows.containsKey(words.lemmas.get(word)))
            .toArray();
    Matrix targets = new Matrix(offered.length, unit.columns);
    IntStream.range(0, offered.length).forEach(i -> targets.set(i, vector.apply(offered[i])));
    List<List<Hint>> hints = new ArrayList<>(Collections.nCopies(words.size(), List.of()));
    workers.forEach(
        words.size(),
        word -> {
          if (word >= words.inCorpus && rows.containsKey(words.lemmas.get(word))) {
            Matrix own = new Matrix(1, unit.columns);
            own.set(0, vector.apply(word));
            float[] cosines = new float[offered.length + Matrix.DOTS_SPARE];
            own.dots(0, targets, 0, offered.length, cosines);
            Top top = new Top(CANDIDATES);
            IntStream.range(0, offered.length).forEach(i -> top.offer(i, cosines[i]));
            int[] nearest = top.drain();
            hints.set(
                word,
                IntStream.range(0, nearest.length)
                    .boxed()
                    .flatMap(
                        rank ->
                            Stream.of(
                                new Hint(
                                    offered[nearest[rank]], Signal.BASE, cosines[nearest[rank]]),
                                new Hint(
                                    offered[nearest[rank]], Signal.BASE_RANK, 1.0 / (1 + rank))))
                    .toList());
          }
        });
    return hints;
  }
}
