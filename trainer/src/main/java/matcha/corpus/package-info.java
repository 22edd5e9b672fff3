/**
 * The first stage: files, folders and Solr collections become a stream of documents. {@link
 * matcha.corpus.Inputs} picks a reader for each input.
 */
package matcha.corpus;
