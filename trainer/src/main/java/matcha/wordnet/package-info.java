/** WordNet 3.0 in memory, with English or Japanese words. */
package matcha.wordnet;
