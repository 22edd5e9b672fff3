package matcha.vectors;

import java.io.IOException;
import matcha.count.Vocabulary;
import matcha.count.Word;
import matcha.count.WordStream;
import matcha.model.Link;
import matcha.model.ModelFormat;
import matcha.model.Neighbours;

/** Trains vectors in which a word is predicted by its head, dependents and adjacent words. */
public final class SyntaxVectors {
  /** Only this many frequent words act as predictors. */
  private static final int CONTEXT_WORDS = 15_000;

  private static final int DIMENSIONS = 128;
  private static final int NEGATIVES = 10;
  private static final double SAMPLE = 1e-4;

  private SyntaxVectors() {}

  /** The inputs are rows of {@link matcha.model.WordField#SYNTAX_CONTEXT}; the outputs, words. */
  public static Word2Vec train(WordStream corpus, VectorOptions windows) throws IOException {
    Vocabulary vocabulary = corpus.vocabulary();
    int predictors = Math.min(CONTEXT_WORDS, vocabulary.size());
    int links = Link.ALL.size();
    VectorOptions options =
        new VectorOptions(
            VectorOptions.Algorithm.CBOW,
            DIMENSIONS,
            0,
            Math.min(windows.epochs(), 3 + windows.epochs() / 3),
            NEGATIVES,
            Math.max(SAMPLE, windows.sample()),
            windows.seed());
    Unigrams unigrams = Unigrams.of(vocabulary, Word::isContent, options.sample());
    return Word2Vec.untrained(predictors * links, vocabulary.size(), options, corpus.workers())
        .train(
            "Syntax vectors",
            corpus,
            options,
            unigrams,
            Kernels.FAST,
            (sampler, random, updateRate) -> {
              int[] inputs = new int[NegativeSampler.MAX_INPUTS];
              return sentence -> {
                if (sentence.startsDocument) {
                  updateRate.run();
                }
                sentence.forEachContent(
                    (word, from, to) -> {
                      if (!unigrams.keep(word, random)) {
                        return;
                      }
                      Neighbours neighbours = sentence.neighbours(from, to);
                      int count = 0;
                      for (int i = 0; i < neighbours.size(); i++) {
                        int neighbour = sentence.words[neighbours.position(i)];
                        if (neighbour != ModelFormat.NONE && neighbour < predictors) {
                          inputs[count++] = neighbour * links + neighbours.link(i).ordinal();
                        }
                      }
                      if (count > 0) {
                        sampler.bag(word, inputs, count);
                      }
                    });
              };
            });
  }
}
