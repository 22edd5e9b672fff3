/** Runs Solr inside this process, on the shipped configsets, for the demo and for evaluation. */
package matcha.search;
