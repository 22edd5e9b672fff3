package matcha.clicks;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.judge.Signal;
import matcha.model.Hint;
import matcha.model.Model;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Top;
import matcha.model.Vectors;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.parse.Addresses;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.support.Scored;
import matcha.support.Workers;
import matcha.vectors.Passages;
import org.apache.commons.lang3.ArrayUtils;

/** What the sampled clicks say of each typed word, as a model stores it. */
public final class ClickEvidence {
  private static final int CANDIDATES = 4;
  private static final int TYPICAL_WORDS = 30;

  /** One document could be clicked for any reason. */
  private static final int LEAST_DOCUMENTS = 2;

  /** For each clicked document, {@link Scored} entries of its most typical words. */
  public final int[][] passages;

  private final ClickSample sample;
  private final Model corpus;

  /** For each clicked document, ascending {@link Scored} entries of its words and their counts. */
  private final List<int[]> bags;

  private final int[] documents;

  public ClickEvidence(ClickSample sample, DocumentStore store, Model corpus, Workers workers)
      throws IOException {
    this.sample = sample;
    this.corpus = corpus;
    documents =
        sample.byWord.values().stream()
            .flatMap(Collection::stream)
            .mapToInt(ClickSample.Click::document)
            .distinct()
            .sorted()
            .limit(ModelFormat.MAX_WORDS)
            .toArray();
    int[][] words = new int[documents.length][];
    passages = new int[documents.length][];
    workers.forEachWithState(
        documents.length,
        () -> {
          ModelView view = corpus.view();
          return i -> {
            Reading reading = new Reading(view, Addresses.mask(store.text(documents[i])));
            words[i] =
                Passages.bag(
                    Stream.concat(reading.content().stream(), reading.terms().stream())
                        .filter(Mention::isKnown)
                        .mapToInt(Mention::word)
                        .filter(word -> word < view.size())
                        .toArray());
            passages[i] = typical(view, words[i]);
          };
        });
    bags = List.of(words);
  }

  private static int[] typical(ModelView view, int[] bag) {
    float[] weights = new float[bag.length];
    for (int i = 0; i < bag.length; i++) {
      weights[i] =
          (float) (1 + Math.log(Scored.level(bag[i]))) * view.record(Scored.word(bag[i])).idf();
    }
    Vectors.normalize(weights);
    Top top = new Top(TYPICAL_WORDS);
    for (int i = 0; i < bag.length; i++) {
      WordFacts facts = view.facts(Scored.word(bag[i]));
      if (facts.is(WordFacts.OFFERED) && !facts.is(WordFacts.TERM)) {
        top.offer(Scored.of(Scored.word(bag[i]), 0, Math.round(255 * weights[i])), weights[i]);
      }
    }
    return top.drain();
  }

  /** A word's clicks, each with the place of its document. */
  private void forEachClick(int word, ObjIntConsumer<ClickSample.Click> action) {
    for (ClickSample.Click click : sample.byWord.getOrDefault(word, new PriorityQueue<>())) {
      int passage = Arrays.binarySearch(documents, click.document());
      if (passage >= 0) {
        action.accept(click, passage);
      }
    }
  }

  private boolean holds(int passage, int word) {
    return IntStream.of(bags.get(passage)).anyMatch(entry -> Scored.word(entry) == word);
  }

  /** The documents that were clicked for a word, scored by how much. */
  public int[] postings(int word) {
    Map<Integer, Float> weights = new TreeMap<>();
    forEachClick(word, (click, passage) -> weights.merge(passage, click.weight(), Float::sum));
    Top top = new Top(weights.size() + 1);
    weights.forEach(
        (passage, weight) ->
            top.offer(Scored.of(passage, 0, Math.round(255 * weight / (weight + 1))), weight));
    return top.drain();
  }

  /** How many clicks followed a word. */
  public WordRecord.Clicks counts(int word) {
    float[] counts = new float[2];
    forEachClick(
        word,
        (click, passage) -> {
          counts[0] += click.weight();
          counts[1] += holds(passage, word) ? click.weight() : 0;
        });
    return new WordRecord.Clicks(counts[0], counts[1]);
  }

  /** The words that clicked documents have in place of the typed one. */
  public List<Hint> hints(int word) {
    Set<Integer> all = new HashSet<>();
    Set<Integer> lacking = new HashSet<>();
    Map<Integer, Set<Integer>> holders = new TreeMap<>();
    forEachClick(
        word,
        (click, passage) -> {
          all.add(passage);
          if (!holds(passage, word)) {
            lacking.add(passage);
            // A word that was typed as well stands in for nothing.
            IntStream.of(bags.get(passage))
                .map(Scored::word)
                .filter(other -> !ArrayUtils.contains(click.words(), other))
                .forEach(
                    other -> holders.computeIfAbsent(other, key -> new HashSet<>()).add(passage));
          }
        });
    ModelView view = corpus.view();
    IntToDoubleFunction share =
        other -> holders.getOrDefault(other, Set.of()).size() / (lacking.size() + 1.0);
    IntToDoubleFunction lift =
        other -> Math.log(share.applyAsDouble(other)) + view.record(other).idf();
    Top top = new Top(CANDIDATES);
    holders.forEach(
        (other, holding) -> {
          if (holding.size() >= Math.min(LEAST_DOCUMENTS, all.size())
              && view.facts(other).is(WordFacts.OFFERED)
              && !ArrayUtils.contains(view.record(other).words(WordField.PARTS), word)) {
            top.offer(other, (float) (share.applyAsDouble(other) * lift.applyAsDouble(other)));
          }
        });
    return IntStream.of(top.drain())
        .boxed()
        .flatMap(
            other ->
                Stream.of(
                    new Hint(other, Signal.CLICKED, share.applyAsDouble(other)),
                    new Hint(other, Signal.CLICK_LIFT, lift.applyAsDouble(other) / 10),
                    new Hint(other, Signal.CLICK_COUNT, Math.log1p(lacking.size()) / 6),
                    new Hint(other, Signal.CLICK_LACK, (double) lacking.size() / all.size())))
        .toList();
  }
}
