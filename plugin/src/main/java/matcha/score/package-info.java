/**
 * Scores an expanded query. It has some thirty terms, and Solr counts every hit, so they are read a
 * term at a time over a window of documents, where Lucene would keep them all in heaps.
 */
@org.jspecify.annotations.NullMarked
package matcha.score;
