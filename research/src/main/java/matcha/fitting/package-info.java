/** Fits the judge that ships, from labelled queries, substitution benchmarks and WordNet. */
package matcha.fitting;
