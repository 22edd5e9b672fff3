package matcha.rank;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import matcha.model.Candidate;
import matcha.model.Field;
import matcha.model.Likeness;
import matcha.model.Link;
import matcha.model.Links;
import matcha.model.Listed;
import matcha.model.Mix;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.Relation;
import matcha.model.Row;
import matcha.model.WordFacts;
import matcha.model.WordRecord;
import org.apache.lucene.util.VectorUtil;
import org.jspecify.annotations.Nullable;

/** Scores candidates for one mention: a weighted sum of {@link Signal}s. For one thread. */
public final class Ranker {
  private static final float[] WEIGHTS = loadWeights();

  /** Added to both the seen and the expected count, so that rare pairs say little. */
  private static final float SMOOTHING = 1;

  /** Brings mutual information to about the size of a cosine. */
  private static final float INFORMATION_SCALE = 5;

  /** With this many tokens, a text reads as a sentence and no longer as keywords. */
  private static final int SENTENCE_TOKENS = 8;

  /** The weights were fitted on a corpus above this size. A smaller one teaches less syntax. */
  private static final double LARGE_CORPUS = 30e6;

  private final ModelView model;
  private final Context context;
  private final WordRecord word;
  private final PairVectors pairs;
  private final Mix window;
  private final Mix syntax;
  private final Mix topic;
  private final List<Sense> senses = new ArrayList<>();
  private final List<Slot> slots = new ArrayList<>();
  private final List<WordRecord> neighbours = new ArrayList<>();
  private @Nullable List<Listed> listed;

  /** How far the text is bare keywords, from 0 to 1. */
  private final double brevity;

  /** The word beside one of the neighbours. */
  private final class Sense {
    final int index;
    final float count;
    private @Nullable Mix vector;

    Sense(int index) {
      this.index = index;
      count = word.links(neighbours.get(index).number()).arcs();
    }

    /** An unseen pair's vector is often not needed. */
    Mix vector() {
      if (vector == null) {
        vector = of(word, count);
      }
      return vector;
    }

    /** Any word's vector beside the same neighbour. */
    Mix of(WordRecord other, float seen) {
      return pairs.of(other.number(), neighbours.get(index).number(), seen);
    }
  }

  /** A place by the word, which of the neighbours stands there, and the signal that hears of it. */
  private record Slot(Link link, int index, Signal signal) {}

  /** Prepares for a mention that the model knows. */
  public Ranker(ModelView model, Context context) {
    this.model = model;
    this.context = context;
    word = model.record(context.target().word());
    pairs = new PairVectors(model);
    for (Mention partner : context.partners()) {
      senses.add(new Sense(neighbour(partner)));
    }
    for (Context.Linked linked : context.linked()) {
      Signal signal =
          switch (linked.link()) {
            case HEAD, DEPENDENT ->
                linked.neighbour().pos().isContent() ? Signal.CONTENT_ARCS : Signal.FUNCTION_ARCS;
            case LEFT -> Signal.LEFT;
            case RIGHT -> Signal.RIGHT;
          };
      if (signal != Signal.CONTENT_ARCS || !senses.isEmpty()) {
        slots.add(new Slot(linked.link(), neighbour(linked.neighbour()), signal));
      }
    }
    List<Mix.Part> windows = new ArrayList<>();
    List<Mix.Part> topics = new ArrayList<>();
    for (int rank = 0; rank < context.nearby().size(); rank++) {
      WordRecord other = model.record(context.nearby().get(rank).word());
      float weight = (1 + other.idf()) / (rank + 3);
      windows.add(new Mix.Part(other.vector(Field.WINDOW), weight));
      topics.add(new Mix.Part(other.vector(Field.TOPIC), weight));
    }
    window = new Mix(model.model().dimensions(Field.WINDOW), windows);
    topic = new Mix(model.model().dimensions(Field.TOPIC), topics);
    syntax = new Mix(model.model().dimensions(Field.SYNTAX), predictors());
    double smallness =
        Math.min(0.4, Math.log10(LARGE_CORPUS / (double) model.model().info().tokens()) / 4);
    brevity =
        Math.max(
            smallness,
            Math.min(
                1, Math.max(0, (SENTENCE_TOKENS - context.length()) / (SENTENCE_TOKENS - 2.0))));
  }

  /** One word is often both a partner and adjacent, and is then looked up once. */
  private int neighbour(Mention mention) {
    for (int i = 0; i < neighbours.size(); i++) {
      if (neighbours.get(i).number() == mention.word()) {
        return i;
      }
    }
    neighbours.add(model.record(mention.word()));
    return neighbours.size() - 1;
  }

  private List<Mix.Part> predictors() {
    List<Mix.Part> predictors = new ArrayList<>();
    for (Context.Linked linked : context.linked()) {
      WordRecord neighbour = model.record(linked.neighbour().word());
      if (neighbour.list(Field.SYNTAX_CONTEXT).size() > 0) {
        Row row = neighbour.vector(Field.SYNTAX_CONTEXT, linked.link().ordinal());
        predictors.add(new Mix.Part(row, row.length()));
      }
    }
    return predictors;
  }

  private static float[] loadWeights() {
    Properties weights = new Properties();
    try (InputStream in = requireNonNull(Ranker.class.getResourceAsStream("weights.properties"))) {
      weights.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    float[] values = new float[Signal.ALL.size()];
    for (Signal signal : Signal.ALL) {
      values[signal.ordinal()] = Float.parseFloat(weights.getProperty(signal.name()));
    }
    return values;
  }

  /** How well any word of the model fits. A difference of 1 is a factor of e in the odds. */
  public float score(int other) {
    return finished(other).score();
  }

  /** The value of each signal for any word of the model. */
  public float[] signals(int other) {
    return finished(other).signals;
  }

  private Scoring finished(int other) {
    Scoring scoring = start(other);
    scoring.finish();
    return scoring;
  }

  private Scoring start(int other) {
    if (listed == null) {
      listed = word.candidates();
    }
    for (Listed candidate : listed) {
      if (candidate.candidate().word() == other) {
        return start(candidate);
      }
    }
    WordRecord record = model.record(other);
    Scoring scoring = new Scoring(record, Likeness.of(word, record));
    if (other == word.number()) {
      scoring.set(Signal.KIN, 1);
      scoring.set(Signal.SYNONYM, 1);
    } else if (word.rivalry().isKnown(record)) {
      scoring.set(Signal.RIVAL, 1);
    }
    return scoring;
  }

  /** Starts to score a listed candidate. */
  public Scoring start(Listed listed) {
    Candidate candidate = listed.candidate();
    Scoring scoring = new Scoring(model.record(candidate.word()), listed.likeness());
    scoring.set(Signal.KIN, candidate.relation() == Relation.SIMILAR ? 0 : 1);
    scoring.set(
        switch (candidate.relation()) {
          case SYNONYM, ALIAS, SIMILAR -> Signal.SYNONYM;
          case NARROWER -> Signal.NARROWER;
          case BROADER -> Signal.BROADER;
          case DERIVED -> Signal.DERIVED;
          case NEAR, DEFINING -> Signal.NEAR;
        },
        candidate.strength());
    return scoring;
  }

  /** One candidate's signals: at first those of its own vectors, and once finished all. */
  public final class Scoring {
    private final WordRecord candidate;
    private final Likeness likeness;
    private final float[] signals = new float[Signal.ALL.size()];

    private Scoring(WordRecord candidate, Likeness likeness) {
      this.candidate = candidate;
      this.likeness = likeness;
      set(Signal.WINDOW, likeness.window());
      set(Signal.OUTPUT, likeness.output());
      set(Signal.SYNTAX, likeness.syntax());
      set(Signal.TOPIC, likeness.topic());
      set(Signal.TOPIC_CONTEXT, candidate.cosine(Field.TOPIC, topic));
      set(Signal.SYNTAX_FIT, candidate.cosine(Field.SYNTAX, syntax));
      set(Signal.WINDOW_CONTEXT, candidate.cosine(Field.WINDOW, window));
      set(Signal.WINDOW_FIT, candidate.cosine(Field.WINDOW_OUTPUT, window));
      WordFacts facts = word.facts();
      WordFacts other = candidate.facts();
      double ratio = Math.log((other.count() + 1.0) / (facts.count() + 1.0));
      set(Signal.FREQUENCY, ratio / 10);
      set(Signal.RARER, Math.max(0, -ratio) / 10);
      set(Signal.POS, Math.sqrt(other.share(context.target().pos())));
      set(Signal.NAME, other.is(WordFacts.NAME) == facts.is(WordFacts.NAME) ? 0 : 1);
      set(Signal.QUERY_CLOSENESS, brevity * likeness.closeness());
      setQueryFit();
    }

    /** Adds the signals that must be looked up, which cost the most. Call it once. */
    public void finish() {
      Links[] links = new Links[neighbours.size()];
      for (int i = 0; i < links.length; i++) {
        links[i] = candidate.links(neighbours.get(i).number());
      }
      addSenses(links);
      addLinks(links);
      for (Mention near : context.nearby()) {
        add(
            Signal.COMPANY,
            candidate.company(near.word()) / INFORMATION_SCALE / context.nearby().size());
      }
      setQueryFit();
    }

    /** The weighted sum of the signals so far. */
    public float score() {
      return VectorUtil.dotProduct(signals, WEIGHTS);
    }

    /** One signal. */
    public float get(Signal signal) {
      return signals[signal.ordinal()];
    }

    private void set(Signal signal, double value) {
      signals[signal.ordinal()] = (float) value;
    }

    private void add(Signal signal, double value) {
      set(signal, get(signal) + value);
    }

    private void setQueryFit() {
      float surroundings =
          get(Signal.WINDOW_CONTEXT) + get(Signal.TOPIC_CONTEXT) + get(Signal.COMPANY);
      set(Signal.QUERY_FIT, brevity * (2 * get(Signal.SENSE_MAX) + surroundings / 2));
    }

    private void addSenses(Links[] links) {
      float outOfContext =
          model.model().info().pairsOnOutput() ? likeness.output() : likeness.window();
      float best = senses.isEmpty() ? 0 : -2;
      for (Sense sense : senses) {
        float count = links[sense.index].arcs();
        float cosine = outOfContext;
        if (count > 0) {
          cosine = sense.vector().cosine(sense.of(candidate, count));
        } else if (sense.count > 0) {
          cosine = candidate.cosine(pairs.field(), sense.vector());
        }
        best = Math.max(best, cosine - outOfContext);
        add(Signal.SENSE_MEAN, (cosine - outOfContext) / senses.size());
      }
      set(Signal.SENSE_MAX, best);
    }

    /** Smoothed pointwise mutual information with each linked word. */
    private void addLinks(Links[] links) {
      for (Slot slot : slots) {
        float seen = links[slot.index()].count(slot.link());
        double expected = candidate.chanceCount(neighbours.get(slot.index()));
        add(
            slot.signal(),
            Math.log((seen + SMOOTHING) / (expected + SMOOTHING)) / INFORMATION_SCALE);
      }
    }
  }
}
