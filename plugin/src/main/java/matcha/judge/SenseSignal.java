package matcha.judge;

import java.util.List;

/** The evidence for one sense of a typed word, or for its having none of the known ones. */
public enum SenseSignal {
  /** The cosine of the sense and the nearby words. */
  WINDOW_FIT,

  /** The same by the encoder. */
  ENCODER_FIT,
  /** How well the sense predicts the nearby words. */
  OUTPUT_FIT,
  /** The first, if there is no encoder. */
  UNAIDED_FIT,
  /** The sum of the first two, over the number of nearby words: a lone neighbour says more. */
  SHORT_FIT,
  /** How near the sense is to what the word's pairs add to it. */
  PAIR_FIT,
  /** How near it is to the clusters of the word's pairs that context chose. */
  USAGE_FIT,
  /** How near it is to the known term that the word is a part of. */
  TERM_FIT,
  /** The most that one of its words stands with the word's partners, beyond chance. */
  ARCS,
  /** The greatest nearness of one of its words to the nearby words. */
  WORDS_FIT,
  /** The cosine of the sense and the word itself, in the corpus. */
  DOMINANT,
  /** The same by the encoder. */
  ENCODER_DOMINANT,
  /** The logarithm of its share of the word's uses, by the dictionary. */
  PRIOR,
  /** It has the part of speech that the word has here. */
  POS,
  /** The logarithm of the share that its part of speech has in the word's uses. */
  POS_SHARE,
  /** It is a noun's. */
  NOUN,
  /** It is a verb's. */
  VERB,
  /** A content word follows the word. */
  MODIFIER,
  /** It comes from a thesaurus, and has no part of speech. */
  GROUP,
  /** This is the choice of no known sense. */
  NONE,
  /** The same, for a word without context. */
  NONE_ALONE,
  /** The same, in a model without an encoder. */
  NONE_UNAIDED,
  /** For that choice, how near the context is to a cluster of the word's pairs. */
  NONE_USAGE;

  /** All values, in order. */
  public static final List<SenseSignal> ALL = List.of(values());
}
