package matcha.lexicon;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import matcha.text.Pos;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;

/**
 * What WordNet says of one word.
 *
 * @param senses the probability of each sense, given how the corpus uses the word
 * @param above for the senses one to three steps above those, the probability times a discount
 * @param classes the ascending numbers of the classes whose other members cannot replace the word
 */
record Profile(Map<Sense, Float> senses, Map<Sense, Float> above, int[] classes) {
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
    Map<Sense, Float> above = new LinkedHashMap<>();
    SortedSet<Integer> classes = new TreeSet<>();
    for (WordNet.Meaning meaning : meanings) {
      Sense sense = meaning.sense();
      double withinPos = meaning.weight() / totals[sense.pos.ordinal()];
      float probability = (float) (withinPos * (0.1 + share.applyAsDouble(sense.pos)) / mass);
      senses.put(sense, probability);
      climb(sense, probability, sense.pos == Pos.NOUN ? 3 : 1, above);
      if (probability >= LIKELY || withinPos > 0.5) {
        addClasses(sense, classes);
      }
    }
    return new Profile(senses, above, classes.stream().mapToInt(number -> number).toArray());
  }

  private static void climb(Sense sense, float probability, int steps, Map<Sense, Float> above) {
    for (Sense parent : sense.instance || steps == 0 ? List.<Sense>of() : sense.broader) {
      above.merge(parent, probability, Math::max);
      climb(parent, probability * 0.4f, steps - 1, above);
    }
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

  /** Whether the word is often an insult or an obscenity. */
  boolean isOffensive() {
    return senses.entrySet().stream()
        .anyMatch(sense -> sense.getValue() > 0.3 && sense.getKey().offensive);
  }

  /** How surely the two words share a sense, from 0 to 1. */
  float synonymy(Profile other) {
    return overlap(senses, other.senses);
  }

  /** The probability that this word is meant in a sense that the other has too. */
  double sharedWith(Profile other) {
    return senses.entrySet().stream()
        .filter(sense -> other.senses.containsKey(sense.getKey()))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  /** How surely the other word is a kind of this one. */
  float includes(Profile other) {
    return overlap(senses, other.above);
  }

  /** How surely a sense of this word is linked to a sense of the other. */
  float linked(Profile other, Function<Sense, List<Sense>> link) {
    Map<Sense, Float> reached = new LinkedHashMap<>();
    senses.forEach(
        (sense, probability) ->
            link.apply(sense).forEach(target -> reached.merge(target, probability, Math::max)));
    return overlap(reached, other.senses);
  }

  /** How surely the two words lie on opposite sides of a scale. */
  float opposes(Profile other) {
    return linked(
        other,
        sense ->
            sense.head().opposites.stream()
                .flatMap(
                    opposite ->
                        Stream.concat(
                            Stream.of(opposite),
                            opposite.near.stream().filter(shade -> shade.satellite)))
                .toList());
  }

  private static float overlap(Map<Sense, Float> a, Map<Sense, Float> b) {
    double sum = 0;
    for (Map.Entry<Sense, Float> sense : a.entrySet()) {
      sum += Math.sqrt(sense.getValue() * b.getOrDefault(sense.getKey(), 0f));
    }
    return (float) Math.min(1, sum);
  }
}
