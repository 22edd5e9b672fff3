/** The first run: a corpus in embedded Solr, searched with and without Matcha. */
package matcha.demo;
