/** Measures models on public benchmarks: lexical substitution, word similarity and parsing. */
package matcha.evaluate;
