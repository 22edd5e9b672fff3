package matcha.feedback;

import java.util.Map;

/**
 * One typed word, as the passages are searched for it.
 *
 * @param words the words of the model that match in its place, each with its weight
 * @param weight how much it counts before any fitting
 */
public record Sought(Map<Integer, Float> words, float weight) {}
