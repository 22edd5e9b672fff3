/**
 * Turns an expansion into a Lucene query.
 *
 * <p>{@link matcha.lucene.MatchaQueryBuilder} is all that a Lucene application needs. A query
 * parser of its own can use {@link matcha.lucene.QueryRewriter}, as the Solr plugin does.
 */
package matcha.lucene;
