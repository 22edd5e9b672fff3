package matcha.expand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import matcha.feedback.Feedback;
import matcha.feedback.Sought;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.PassageIndex;
import matcha.model.StoredVector;
import matcha.model.VectorSum;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.rank.ContextMode;
import matcha.rank.Mention;

/**
 * What changes the order of one query's hits, and adds none: weights, related words and phrases.
 */
final class Reordering {
  /** A weaker related word is not worth its postings. */
  private static final float MIN_WEIGHT = 0.05f;

  /**
   * The weight of two typed words where they stand together, and the same if the corpus has them as
   * a pair.
   */
  private static final float PHRASE = 0.15f;

  private static final float KNOWN_PAIR = 0.25f;

  /** The most function words between those two. */
  private static final int PHRASE_GAP = 2;

  /** The corpus's own topics are believed half as much as an encoder. */
  private static final float TRUST_IN_TOPICS = 0.5f;

  /** A word counts in the query's vector by this power of its rarity. */
  private static final double RARITY_POWER = 0.35;

  /** The rarity of a word that the corpus lacks. */
  private static final float UNSEEN_RARITY = 6;

  private final ModelView model;
  private final PassageIndex passages;
  private final List<Mention> typed;
  private final Settings settings;
  private final Map<Mention, Float> weights = new HashMap<>();
  private final Map<Integer, Float> added = new TreeMap<>();

  /**
   * Fits the weights.
   *
   * @param typed the words that may be expanded
   * @param terms what was found for them
   * @param allowed tells the words that may be added
   */
  Reordering(
      ModelView model,
      List<Mention> typed,
      List<Expansion.Term> terms,
      Settings settings,
      IntPredicate allowed) {
    this.model = model;
    this.typed = typed;
    this.settings = settings;
    passages = model.passages();
    if (settings.strength() == 0 || (settings.related() == 0 && !settings.reweight())) {
      return;
    }
    weights.putAll(settings.reweight() ? Emphasis.of(model, typed) : Map.of());
    // A word typed again is sought once.
    Map<Sought, List<Mention>> sought = new LinkedHashMap<>();
    for (Mention word : typed) {
      Map<Integer, Float> words = wordsFor(word, terms);
      if (!words.isEmpty()) {
        sought.computeIfAbsent(new Sought(words, weight(word)), key -> new ArrayList<>()).add(word);
      }
    }
    List<Sought> all = List.copyOf(sought.keySet());
    boolean encoded =
        model.model().dimensions(WordField.ENCODER) > 0
            || model.model().dimensions(WordField.QUERY) == 0;
    for (List<Sought> query :
        settings.context() == ContextMode.NO_CONTEXT
            ? all.stream().map(List::of).toList()
            : List.of(all)) {
      Feedback feedback =
          Feedback.fit(
              passages,
              query,
              meaning(query),
              encoded ? 1 : TRUST_IN_TOPICS,
              allowed,
              !settings.reweight() || query.size() == 1);
      for (int i = 0; i < query.size(); i++) {
        float weight = Math.round(100 * feedback.typed()[i]) / 100f;
        sought.getOrDefault(query.get(i), List.of()).forEach(word -> weights.put(word, weight));
      }
      feedback.added().forEach((word, weight) -> added.merge(word, weight, Float::sum));
      if (model.model().size(ModelFormat.Section.CLICKED) > 0) {
        Feedback.clicked(model.clicked(), query, word -> allowed.test(passages.head(word)))
            .forEach((word, weight) -> added.merge(passages.head(word), weight, Float::sum));
      }
    }
  }

  float weight(Mention word) {
    return weights.getOrDefault(word, 1f);
  }

  /** A typed word, and then the substitutes of all that holds it. */
  private Map<Integer, Float> wordsFor(Mention word, List<Expansion.Term> terms) {
    Map<Integer, Float> words = new LinkedHashMap<>(Map.of(word.word(), 1f));
    for (Expansion.Term term : terms) {
      if (term.start() <= word.start() && word.end() <= term.end()) {
        term.substitutes()
            .forEach(
                substitute ->
                    words.putIfAbsent(
                        model.find(substitute.word(), word.pos()), substitute.weight()));
      }
    }
    words.remove(ModelFormat.NONE);
    return words;
  }

  /**
   * The query's vector. A word that the corpus lacks speaks through its first substitute, if it has
   * one.
   */
  private VectorSum meaning(List<Sought> query) {
    List<VectorSum.Part> parts = new ArrayList<>();
    for (Sought sought :
        model.model().dimensions(WordField.QUERY) > 0 ? query : List.<Sought>of()) {
      Set<Integer> words = sought.words().keySet();
      WordRecord word =
          model.record(
              words.stream()
                  .filter(number -> number < model.size())
                  .findFirst()
                  .orElse(words.iterator().next()));
      boolean inCorpus = word.number() < model.size();
      StoredVector vector =
          word.vector(word.has(WordField.QUERY) ? WordField.QUERY : WordField.ENCODER);
      parts.add(
          new VectorSum.Part(
              vector,
              vector.length()
                  * (float)
                      Math.pow(
                          inCorpus ? passages.rarity(word.head()) : UNSEEN_RARITY, RARITY_POWER)));
    }
    return new VectorSum(model.model().dimensions(WordField.QUERY), parts);
  }

  /**
   * The related words and phrases, the strongest first. Phrases take at most half of the places.
   */
  List<Expansion.Addition> related(String text) {
    List<Expansion.Addition> related =
        new ArrayList<>(phrases(text).distinct().limit(settings.related() / 2).toList());
    added.entrySet().stream()
        .filter(word -> word.getValue() > MIN_WEIGHT)
        .sorted(
            Comparator.comparingDouble(word -> -word.getValue() * passages.rarity(word.getKey())))
        .limit(settings.related() - related.size())
        .forEach(
            word ->
                related.add(
                    new Expansion.Addition(
                        model.word(word.getKey()),
                        Math.min(Feedback.MAX_WEIGHT, word.getValue()) * settings.strength(),
                        "topic")));
    related.removeIf(addition -> addition.weight() <= 0);
    related.sort(Comparator.comparingDouble(addition -> -addition.weight()));
    return related;
  }

  private Stream<Expansion.Addition> phrases(String text) {
    Stream.Builder<Expansion.Addition> phrases = Stream.builder();
    for (int i = 1; i < typed.size() && settings.context() != ContextMode.NO_CONTEXT; i++) {
      Mention first = typed.get(i - 1);
      Mention second = typed.get(i);
      if (first.sentence() == second.sentence() && second.from() - first.to() <= PHRASE_GAP) {
        boolean known =
            settings.context() != ContextMode.NO_PAIRS
                && first.isKnown()
                && model.pairCount(first.word(), second.word()) > 0;
        phrases.add(
            new Expansion.Addition(
                text.substring(first.start(), second.end()),
                (known ? KNOWN_PAIR : PHRASE) * settings.strength(),
                "phrase"));
      }
    }
    return phrases.build();
  }
}
