package matcha.model;

/**
 * A candidate as the model lists it for a word.
 *
 * @param candidate what it is to the word
 * @param likeness their cosines
 */
public record Listed(Candidate candidate, Likeness likeness) {}
