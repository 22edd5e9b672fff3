package matcha.text;

import java.util.stream.Stream;

/** What one language does with its words, beyond parsing them. Safe for concurrent use. */
public interface WordRules {
  /** The words that a form may be the plural of, for one that the corpus has not shown. */
  Stream<String> singulars(String form);

  /** The plurals of such a word. */
  Stream<String> plurals(String word);

  /** Whether a form of a word is worth adding in its place, where it has some part of speech. */
  boolean standsFor(String form, String lemma, Pos pos);

  /** Whether a form ends as those of verbs and adjectives do. */
  boolean isConjugated(String form);

  /** What people may type for a word: its reading, or its initials. */
  String key(String word);

  /** Whether that is its reading. */
  boolean hasReadings();
}
