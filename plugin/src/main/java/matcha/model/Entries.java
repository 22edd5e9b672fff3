package matcha.model;

import java.util.Arrays;

/**
 * The passages of one word, or the words of one passage.
 *
 * @param numbers ascending
 * @param strengths for each, how much the word counts in the passage, from 0 to 1
 */
public record Entries(int[] numbers, float[] strengths) {
  /** No entries. */
  public static final Entries NONE = new Entries(new int[0], new float[0]);

  /** The strength of a number, or 0. */
  public float strength(int number) {
    int at = Arrays.binarySearch(numbers, number);
    return at < 0 ? 0 : strengths[at];
  }
}
