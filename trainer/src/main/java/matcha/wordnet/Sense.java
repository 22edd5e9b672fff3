package matcha.wordnet;

import java.util.ArrayList;
import java.util.List;
import matcha.text.Pos;
import org.jspecify.annotations.Nullable;

/** A WordNet synset, with the words of one language. */
public final class Sense {
  /** Its offset and part of speech, such as 07935152-n. */
  public final String key;

  public final int number;
  public final Pos pos;

  /** Its lexicographer file, such as noun.food. */
  public final String domain;

  public final String gloss;
  public final List<Sense> broader = new ArrayList<>(1);
  public final List<Sense> narrower = new ArrayList<>(0);
  public final List<Sense> opposites = new ArrayList<>(0);

  /** Similar adjectives, verb groups and see-also links. */
  public final List<Sense> near = new ArrayList<>(0);

  /** Its subject, its attribute, and the senses of words with the same root. */
  public final List<Sense> associated = new ArrayList<>(0);

  public final List<Sense> parts = new ArrayList<>(0);
  public final List<Sense> wholes = new ArrayList<>(0);

  /** The group of a thesaurus that it is, if it is not from WordNet. */
  public Thesauri.@Nullable Group group;

  /** Whether it is an adjective that only shades the first of {@link #near}. */
  public boolean satellite;

  /** Whether it is one person or place. */
  public boolean instance;

  /** Whether WordNet marks it as an insult or an obscenity. */
  public boolean offensive;

  /** How often it was seen in a tagged corpus. */
  public int uses;

  Sense(String key, int number, Pos pos, String domain, String gloss) {
    this.key = key;
    this.number = number;
    this.pos = pos;
    this.domain = domain;
    this.gloss = gloss;
  }

  /** The adjective that this one shades, or itself. */
  public Sense head() {
    return satellite && !near.isEmpty() ? near.get(0) : this;
  }

  /** The longest way up to a root. */
  public int depth() {
    return broader.stream()
        .filter(parent -> pos == Pos.NOUN)
        .mapToInt(parent -> parent.depth() + 1)
        .max()
        .orElse(0);
  }

  /**
   * Whether its examples are kept out of {@link #description}, so that the judge can be fitted on
   * them.
   */
  public boolean isHeldOut() {
    return number % 8 == 0;
  }

  /** Its definition, and its examples unless those are held out. */
  public String description() {
    return isHeldOut() ? gloss.split("\"", 2)[0] : gloss;
  }
}
