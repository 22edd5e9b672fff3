package matcha.baselines;

import java.io.IOException;
import java.util.List;
import matcha.corpus.Corpus;
import matcha.count.Vocabulary;
import matcha.count.WordStream;
import matcha.evaluate.Baseline;
import matcha.model.ModelFormat;
import matcha.model.Vectors;
import matcha.parse.CorpusParser;
import matcha.parse.ParseOptions;
import matcha.parse.ParsedCorpus;
import matcha.support.Progress;
import matcha.support.Scratch;
import matcha.support.Workers;
import matcha.text.NormalizedText;
import matcha.text.Pos;
import matcha.vectors.Kernels;
import matcha.vectors.Matrix;
import matcha.vectors.VectorOptions;
import matcha.vectors.Word2Vec;
import org.jspecify.annotations.Nullable;

/**
 * Trains the paper's baselines on one parse of a corpus, with the settings that a model would get.
 */
public final class Baselines implements Baseline.Source {

  /** A baseline with one vector for each word of its vocabulary. */
  private record Plain(String name, Vocabulary vocabulary, Matrix vectors) implements Baseline {
    @Override
    public float @Nullable [] vector(String lemma, Pos pos, List<String> context) {
      int word = find(vocabulary, lemma, pos);
      return word == ModelFormat.NONE ? null : Vectors.normalize(vectors.row(word));
    }
  }

  static int find(Vocabulary vocabulary, String lemma, Pos pos) {
    int[] byPos = vocabulary.forms().get(NormalizedText.fold(lemma));
    return byPos == null ? ModelFormat.NONE : byPos[pos.ordinal()];
  }

  @Override
  public List<Baseline> train(
      Corpus corpus, ParseOptions parsing, Workers workers, Progress progress) throws IOException {
    try (Scratch work = Scratch.folder();
        ParsedCorpus parsed =
            new CorpusParser(parsing, 1, workers, progress).parse(corpus, work.path())) {
      WordStream words = new WordStream(parsed, 0, false, workers, progress);
      VectorOptions usual = VectorOptions.suiting(words.tokens(), 1);
      Baseline cbow = plain("CBOW", words, usual.withAlgorithm(VectorOptions.Algorithm.CBOW));
      Baseline pos =
          plain(
              "POS",
              new WordStream(parsed, 0, true, workers, progress),
              usual.withAlgorithm(VectorOptions.Algorithm.CBOW));
      VectorOptions options = usual.withAlgorithm(VectorOptions.Algorithm.SKIPGRAM);
      Word2Vec skipGram = vectors(words, options);
      Matrix centred = skipGram.input().copy();
      centred.centre();
      return List.of(
          cbow,
          new Plain("SGNS", words.vocabulary(), centred),
          pos,
          new SenseVectors(
              "MSSG", words, skipGram, new ContextClusters(centred.unitRows()), options),
          new SenseVectors("TOPIC", words, skipGram, TopicSenses.train(words), options));
    }
  }

  private static Word2Vec vectors(WordStream words, VectorOptions options) throws IOException {
    int size = words.vocabulary().size();
    return Word2Vec.untrained(size, size, options, words.workers())
        .train(words, options, Kernels.FAST);
  }

  private static Baseline plain(String name, WordStream words, VectorOptions options)
      throws IOException {
    Matrix vectors = vectors(words, options).input();
    vectors.centre();
    return new Plain(name, words.vocabulary(), vectors);
  }
}
