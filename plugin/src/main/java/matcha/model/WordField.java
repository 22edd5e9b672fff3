package matcha.model;

import java.util.List;

/**
 * What a model holds for each word, in the structures of {@link ModelFormat}. The order is part of
 * that format, and puts first what queries read most.
 */
public enum WordField {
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
  /** Only in version 3: its candidates, as {@link Candidate#fromVersion3} reads them. */
  OLD_CANDIDATES,
  /** Only in version 3: packed entries of the passages that it is most typical of. */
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
  OFFSETS,
  /** A text: its forms in the corpus, the commonest first, one a line. */
  FORMS,
  /** If it is a term, its words. */
  PARTS,
  /** A table of the words that the corpus lists it with, as in "red or blue", and their counts. */
  LISTED,
  /** The words that the corpus defines as its abbreviations or its long forms. */
  ABBREVIATIONS,
  /** A vector, if an encoder was used: the word as the encoder knows it. */
  ENCODER,
  /** Its packed {@link Meaning}s. */
  SENSES,
  /**
   * For each sense, a vector like {@link #WINDOW}; none for the only sense of a name or of a word
   * that the corpus lacks.
   */
  SENSE_WINDOW,

  /** For each sense, a vector like {@link #ENCODER}. */
  SENSE_ENCODER,
  /**
   * For each cluster of its pairs, a vector like {@link #WINDOW}, whose length is the cluster's
   * share.
   */
  USAGES,
  /** Its packed {@link Candidate}s. */
  CANDIDATES,
  /** The commoner words that a stemmer may confuse it with. */
  LOOKALIKES,
  /** Packed entries of more candidates: see {@link Hint}. */
  HINTS,
  /** Like {@link #POSTINGS}, for the documents that were clicked when it was typed. */
  CLICKS,
  /**
   * If it was typed, two floats: how many clicks followed, and how many were on a document that has
   * it.
   */
  CLICK_COUNTS,
  /** If a commoner word has its stem, the commonest such word. */
  HEAD,
  /**
   * Otherwise, its counts in the passages; of a very common word, in those where it counts for
   * most.
   */
  HOLDERS,
  /**
   * A vector: what the word adds to a query's, which is compared with the passages'. It is left out
   * if it is the same as {@link #ENCODER}.
   */
  QUERY;

  /** All values, in order. */
  public static final List<WordField> ALL = List.of(values());
}
