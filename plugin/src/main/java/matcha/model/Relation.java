package matcha.model;

import java.util.List;
import java.util.Locale;

/** Why a word is a candidate for another. The order is part of the model format. */
public enum Relation {
  /** The corpus or the encoder finds the two alike, and nothing more is known. */
  SIMILAR,
  /** A dictionary has them in one sense. */
  SYNONYM,
  /** The candidate is a kind of the word. */
  NARROWER,
  /** The word is a kind of the candidate. */
  BROADER,
  /** They share a root, as diabetes and diabetic do. */
  DERIVED,
  /** Another spelling, an abbreviation or its long form. */
  ALIAS,
  /** WordNet lists them as close in meaning. */
  NEAR,
  /** A dictionary has them as opposites, so the candidate is never added. */
  OPPOSITE,
  /** The same word written otherwise: inflected, joined, split, or as a number with its unit. */
  FORM,
  /** What was meant, if the typed word is misspelt. */
  SPELLING,
  /** The documents that were clicked for the word have the candidate in its place. */
  CLICKS;

  /** All values, in order. */
  public static final List<Relation> ALL = List.of(values());

  private final String label = name().toLowerCase(Locale.ROOT);

  /** The name shown to users. */
  public String label() {
    return label;
  }
}
