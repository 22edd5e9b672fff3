/**
 * The fifth stage: which words may stand in for which. {@link matcha.lexicon.Candidates} takes the
 * nearest words and WordNet's, and keeps those that {@link matcha.lexicon.Kinship} does not find to
 * be opposites or siblings.
 */
package matcha.lexicon;
