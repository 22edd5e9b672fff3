/**
 * Scores a substitute in context. {@link matcha.rank.Reading} finds a text's words and their
 * neighbours, and {@link matcha.rank.Ranker} weighs the {@link matcha.rank.Signal}s for a
 * candidate.
 */
package matcha.rank;
