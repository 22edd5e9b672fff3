package matcha.model;

import java.util.Arrays;
import java.util.List;

/**
 * A candidate as the model lists it for a word.
 *
 * @param candidate what it is to the word
 * @param likeness their cosines
 */
public record Listed(Candidate candidate, Likeness likeness) {
  /** The numbers of some candidates. */
  public static int[] words(List<Listed> candidates) {
    int[] words = new int[candidates.size()];
    Arrays.setAll(words, i -> candidates.get(i).candidate.word());
    return words;
  }
}
