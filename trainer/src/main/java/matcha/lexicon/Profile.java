package matcha.lexicon;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import matcha.model.Meaning;
import matcha.text.Pos;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;

/**
 * What WordNet says of one word.
 *
 * @param senses the probability of each sense, given how the corpus uses the word
 * @param classes the ascending numbers of the classes whose other members cannot replace the word
 */
record Profile(Map<Sense, Float> senses, int[] classes) {
  /** A sense less likely than this puts the word in no class. */
  private static final float LIKELY = 0.12f;

  /** In these domains, any two things that are not the same are alternatives. */
  private static final List<String> CLOSED_DOMAINS =
      List.of(
          "noun.animal",
          "noun.plant",
          "noun.food",
          "noun.location",
          "noun.time",
          "noun.quantity",
          "noun.body",
          "noun.person",
          "noun.object");

  /**
   * Below this depth, even a concrete thing's grandparent is a narrow class, such as clothing.
   * Attributes, such as colour, lie one higher.
   */
  private static final int NARROW_DEPTH = 6;

  private static final int FIRST_SENSE_CLASS = 16;

  static Profile of(List<WordNet.Meaning> meanings, ToDoubleFunction<Pos> share) {
    double[] totals = new double[Pos.ALL.size()];
    meanings.forEach(meaning -> totals[meaning.sense().pos.ordinal()] += meaning.weight());
    double mass =
        Pos.ALL.stream()
            .filter(pos -> totals[pos.ordinal()] > 0)
            .mapToDouble(pos -> 0.1 + share.applyAsDouble(pos))
            .sum();
    Map<Sense, Float> senses = new LinkedHashMap<>();

    SortedSet<Integer> classes = new TreeSet<>();
    for (WordNet.Meaning meaning :
        meanings.stream()
            .sorted(Comparator.comparingDouble(meaning -> -meaning.weight()))
            .limit(Meaning.MOST)
            .toList()) {
      Sense sense = meaning.sense();
      double withinPos = meaning.weight() / totals[sense.pos.ordinal()];
      float probability = (float) (withinPos * (0.1 + share.applyAsDouble(sense.pos)) / mass);
      senses.merge(sense, probability, Float::sum);

      if (probability >= LIKELY || withinPos > 0.5) {
        addClasses(sense, classes);
      }
    }
    return new Profile(senses, classes.stream().mapToInt(number -> number).toArray());
  }

  private static void addClasses(Sense sense, Set<Integer> classes) {
    if (CLOSED_DOMAINS.contains(sense.domain)) {
      classes.add(CLOSED_DOMAINS.indexOf(sense.domain));
    }
    sense.broader.forEach(parent -> classes.add(FIRST_SENSE_CLASS + parent.number));
    if (sense.domain.equals("noun.artifact") || sense.domain.equals("noun.substance")) {
      addAncestors(sense, 4, classes);
    } else if (sense.pos == Pos.NOUN) {
      addAncestors(sense, 2, classes);
    }
    // Adjectives on one scale are one class: both ends, and all the shades of each.
    Sense head = sense.head();
    if (sense.satellite || !head.opposites.isEmpty()) {
      classes.add(
          FIRST_SENSE_CLASS
              + head.opposites.stream()
                  .mapToInt(opposite -> opposite.number)
                  .reduce(head.number, Math::min));
    }
  }

  private static void addAncestors(Sense sense, int steps, Set<Integer> classes) {
    for (Sense parent : sense.broader) {
      if (steps > 0
          && parent.depth() >= NARROW_DEPTH - (parent.domain.equals("noun.attribute") ? 1 : 0)) {
        classes.add(FIRST_SENSE_CLASS + parent.number);
        addAncestors(parent, steps - 1, classes);
      }
    }
  }

  boolean isPerson() {
    return senses.entrySet().stream()
        .anyMatch(
            sense ->
                sense.getValue() > 0.3
                    && (sense.getKey().domain.equals("noun.person")
                        || sense.getKey().domain.equals("noun.Tops")));
  }

  /** How surely the two words lie on opposite sides of a scale. */
  float opposes(Profile other) {
    return linked(other, (a, b) -> a.head().opposites.contains(b.head()));
  }

  /** How surely the two words are different kinds of one thing. */
  float isCousinOf(Profile other) {
    return linked(other, (a, b) -> a != b && !Collections.disjoint(a.broader, b.broader));
  }

  private float linked(Profile other, BiPredicate<Sense, Sense> link) {
    double sum = 0;
    for (Map.Entry<Sense, Float> a : senses.entrySet()) {
      for (Map.Entry<Sense, Float> b : other.senses.entrySet()) {
        sum += link.test(a.getKey(), b.getKey()) ? Math.sqrt(a.getValue() * b.getValue()) : 0;
      }
    }
    return (float) sum;
  }
}
