package matcha.rank;

import java.util.List;

/**
 * The evidence that a candidate fits. The weights are in the resource {@code weights.properties}.
 */
public enum Signal {
  /** The cosine of the two words' window vectors. */
  WINDOW,
  /** The same for their output vectors. */
  OUTPUT,
  /** The same for their syntax vectors. */
  SYNTAX,
  /** The same for their topic vectors. */
  TOPIC,
  /** The logarithm of the candidate's count. */
  FREQUENCY,
  /** How much rarer the candidate is than the word, in logarithms. */
  RARER,
  /** How often the candidate has the word's part of speech. */
  POS,
  /** Only one of the two is a name. */
  NAME,
  /** The candidate is an opposite or a sibling. */
  RIVAL,
  /** The candidate has a known {@link matcha.model.Relation}. */
  KIN,
  /** The strength of that relation, if it is {@link matcha.model.Relation#SYNONYM}. */
  SYNONYM,
  /** The same for {@link matcha.model.Relation#NARROWER}. */
  NARROWER,
  /** The same for {@link matcha.model.Relation#BROADER}. */
  BROADER,
  /** The same for {@link matcha.model.Relation#DERIVED}. */
  DERIVED,
  /** The same for {@link matcha.model.Relation#NEAR}. */
  NEAR,
  /**
   * The most that the two words' pair vectors are closer than their word vectors, beside one
   * partner.
   */
  SENSE_MAX,
  /** The mean of that over the partners. */
  SENSE_MEAN,
  /**
   * The candidate's pointwise mutual information with the content-word head and dependents, in
   * their directions.
   */
  CONTENT_ARCS,
  /** The same with function words. */
  FUNCTION_ARCS,
  /** The same with the word on the left. */
  LEFT,
  /** The same with the word on the right. */
  RIGHT,
  /** How well the linked words predict the candidate. */
  SYNTAX_FIT,
  /** How well the nearby words predict the candidate. */
  WINDOW_FIT,
  /** The cosine of the candidate and the nearby words. */
  WINDOW_CONTEXT,
  /** The same among topics. */
  TOPIC_CONTEXT,
  /** How strongly the candidate shares passages with the nearby words. */
  COMPANY,
  /**
   * The pair vectors' and the nearby words' verdicts together, in a short query; 0 in a sentence.
   */
  QUERY_FIT,
  /** The mean of {@link #WINDOW} and {@link #TOPIC}, likewise. */
  QUERY_CLOSENESS;

  /** All values, in order. */
  public static final List<Signal> ALL = List.of(values());
}
