package matcha.expand;

/** A word or a passage of the model, and how much it counts. */
record Weighted(int word, float weight) {}
