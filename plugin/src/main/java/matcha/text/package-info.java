/**
 * Turns text into {@link matcha.text.Sentence}s: words, parts of speech and dependency arcs.
 *
 * <p>The trainer and the query parser share these classes, so a query is read as the corpus was.
 * Start at {@link matcha.text.SentenceParser}. Every statistical decision is a {@link
 * matcha.text.Perceptron} over hashed {@link matcha.text.Features}; their weights travel in the
 * model, so a change to a feature template is a change to the model format.
 */
package matcha.text;
