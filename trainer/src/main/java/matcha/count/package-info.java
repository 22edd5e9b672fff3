/**
 * The third stage: parses become numbered words and terms, and counts of what stands beside them.
 * Later stages read the corpus as a {@link matcha.count.WordStream}.
 */
package matcha.count;
