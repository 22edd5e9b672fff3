/** Cuts the corpus into passages, and learns the vectors by which a query is compared with them. */
package matcha.passages;
