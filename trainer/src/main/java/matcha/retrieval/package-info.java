/** Measures search with and without Matcha, beside its peers, on judged queries. */
package matcha.retrieval;
