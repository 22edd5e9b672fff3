/**
 * Searches the model's own passages, and fits a query's weights so that BM25 follows their ranking
 * by meaning.
 */
package matcha.feedback;
