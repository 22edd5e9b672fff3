package matcha.model;

import java.util.List;

/**
 * What a model holds for each word, in the structures of {@link ModelFormat}. The order is part of
 * that format, and puts first what queries read most.
 */
public enum Field {
  /** The components of {@link WordFacts}, in order. */
  FACTS,
  /** A text: the word's lemma. */
  LEMMA,
  /** A vector: the word in a latent semantic analysis of passages. */
  TOPIC,
  /** A vector: the word as predicted by its {@link Link}s. */
  SYNTAX,
  /** The ascending numbers of the classes that the word is a member of. */
  CLASSES,
  /** The word2vec input vector, centred, in the basis of {@link #OFFSETS}. */
  WINDOW,
  /** The word2vec output vector, in the same basis. */
  WINDOW_OUTPUT,
  /**
   * A table of the words that share passages with it, and their pointwise mutual information in
   * {@link ModelFormat#INFORMATION_STEPS}ths.
   */
  COMPANIONS,
  /** A table of its opposites and alternatives. Each lists the word in turn. */
  RIVALS,
  /**
   * Its packed {@link Candidate}s, the likeliest first, each followed by its packed {@link
   * Likeness}.
   */
  CANDIDATES,
  /** Packed entries of the passages that it is most typical of, the highest weight first. */
  POSTINGS,
  /**
   * If the word is frequent, a vector for each {@link Link}, with which it predicts {@link
   * #SYNTAX}.
   */
  SYNTAX_CONTEXT,
  /** A table of the neighbours beside which it has an offset. */
  PAIRS,
  /** A table of its neighbours, each with a {@link Link} and a count. */
  LINKS,
  /** For each entry of {@link #PAIRS}, a vector that is added to the word's leading dimensions. */
  OFFSETS;

  /** All values, in order. */
  public static final List<Field> ALL = List.of(values());
}
