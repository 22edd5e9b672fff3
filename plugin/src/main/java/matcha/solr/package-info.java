/**
 * The Solr query parser. It only translates: edismax parses, and {@link
 * matcha.lucene.QueryRewriter} expands. Only calls that link on both Solr 9 and 10 are used.
 */
package matcha.solr;
