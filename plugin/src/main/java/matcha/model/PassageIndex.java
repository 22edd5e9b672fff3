package matcha.model;

/** Passages as bags of words, to be searched and read. For one thread. */
public interface PassageIndex {
  /** The word that stands in the passages for this one and for all others with its stem. */
  int head(int word);

  /** Whether any passage holds a head word. */
  boolean holds(int word);

  /** The passages that do. */
  Entries holders(int word);

  /** The head words of a passage. */
  Entries words(int passage);

  /** A head word's inverse document frequency. */
  float rarity(int word);

  /** The cosine of a passage and a query's vector, or 0 if passages have no vectors. */
  float likeness(int passage, VectorSum query);
}
