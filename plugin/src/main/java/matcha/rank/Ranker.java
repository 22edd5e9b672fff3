package matcha.rank;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import matcha.model.Candidate;
import matcha.model.Likeness;
import matcha.model.Link;
import matcha.model.Listed;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.Probe;
import matcha.model.Relation;
import matcha.model.Rivalry;
import matcha.model.Vectors;
import matcha.model.WordFacts;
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
  private final int word;
  private final WordFacts facts;
  private final PairVectors pairs;
  private final Probe window;
  private final Probe syntax;
  private final Probe topic;
  private final List<Sense> senses = new ArrayList<>();
  private final List<Slot> slots = new ArrayList<>();
  private final List<Neighbour> neighbours = new ArrayList<>();

  /** How far the text is bare keywords, from 0 to 1. */
  private final double brevity;

  /** The word's vector beside one partner; with a probe, unless the pair is unseen. */
  private record Sense(
      Neighbour partner, PairVectors.Beside pairs, float[] vector, @Nullable Probe probe) {}

  /** A place by the word, who stands there, and the signal that hears of it. */
  private record Slot(Link link, Neighbour neighbour, Signal signal) {}

  /** A word of the context, and how often it has each link to the candidate being scored. */
  private record Neighbour(int word, float[] counts) {}

  /** Prepares for a mention that the model knows. */
  public Ranker(ModelView model, Context context) {
    this.model = model;
    this.context = context;
    word = context.target().word();
    facts = model.facts(word);
    pairs = new PairVectors(model);
    for (Mention partner : context.partners()) {
      PairVectors.Beside beside = pairs.beside(partner.word());
      float count = model.pairCount(word, partner.word());
      float[] vector = beside.vector(word, count);
      senses.add(
          new Sense(neighbour(partner), beside, vector, count > 0 ? new Probe(vector) : null));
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
    window = nearby(model.vectors(ModelFormat.Section.WINDOW));
    topic = nearby(model.vectors(ModelFormat.Section.TOPIC));
    syntax = linked(model.vectors(ModelFormat.Section.SYNTAX_CONTEXT));
    double smallness =
        Math.min(0.4, Math.log10(LARGE_CORPUS / (double) model.model().info().tokens()) / 4);
    brevity =
        Math.max(
            smallness,
            Math.min(
                1, Math.max(0, (SENTENCE_TOKENS - context.length()) / (SENTENCE_TOKENS - 2.0))));
  }

  /** One word is often both a partner and adjacent, and is then looked up once. */
  private Neighbour neighbour(Mention mention) {
    for (Neighbour known : neighbours) {
      if (known.word() == mention.word()) {
        return known;
      }
    }
    Neighbour added = new Neighbour(mention.word(), new float[Link.ALL.size()]);
    neighbours.add(added);
    return added;
  }

  private Probe nearby(Vectors vectors) {
    float[] sum = new float[vectors.dimensions()];
    for (int rank = 0; rank < context.nearby().size(); rank++) {
      int other = context.nearby().get(rank).word();
      vectors.addTo(sum, other, (1 + model.idf(other)) / (rank + 3));
    }
    return new Probe(sum);
  }

  private Probe linked(Vectors predictors) {
    float[] sum = new float[predictors.dimensions()];
    for (Context.Linked linked : context.linked()) {
      int row = linked.neighbour().word() * Link.ALL.size() + linked.link().ordinal();
      if (row < predictors.size()) {
        predictors.addTo(sum, row, predictors.length(row));
      }
    }
    return new Probe(sum);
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
    for (Listed listed : model.candidates(word)) {
      if (listed.candidate().word() == other) {
        return start(listed);
      }
    }
    Scoring scoring =
        new Scoring(other, Likeness.of(section -> model.vectors(section).cosine(word, other)));
    if (other == word) {
      scoring.set(Signal.KIN, 1);
      scoring.set(Signal.SYNONYM, 1);
    } else if (new Rivalry(model, word).isKnown(other)) {
      scoring.set(Signal.RIVAL, 1);
    }
    return scoring;
  }

  /** Starts to score a listed candidate. */
  public Scoring start(Listed listed) {
    Candidate candidate = listed.candidate();
    Scoring scoring = new Scoring(candidate.word(), listed.likeness());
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
    private final int candidate;
    private final Likeness likeness;
    private final float[] signals = new float[Signal.ALL.size()];

    private Scoring(int candidate, Likeness likeness) {
      this.candidate = candidate;
      this.likeness = likeness;
      set(Signal.WINDOW, likeness.window());
      set(Signal.OUTPUT, likeness.output());
      set(Signal.SYNTAX, likeness.syntax());
      set(Signal.TOPIC, likeness.topic());
      set(Signal.WINDOW_CONTEXT, model.vectors(ModelFormat.Section.WINDOW).dot(candidate, window));
      set(
          Signal.WINDOW_FIT,
          model.vectors(ModelFormat.Section.WINDOW_OUTPUT).dot(candidate, window));
      set(Signal.SYNTAX_FIT, model.vectors(ModelFormat.Section.SYNTAX).dot(candidate, syntax));
      set(Signal.TOPIC_CONTEXT, model.vectors(ModelFormat.Section.TOPIC).dot(candidate, topic));
      WordFacts other = model.facts(candidate);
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
      for (Neighbour neighbour : neighbours) {
        model.links(candidate, neighbour.word(), neighbour.counts());
      }
      addSenses();
      addLinks();
      for (Mention near : context.nearby()) {
        add(
            Signal.COMPANY,
            model.company(candidate, near.word()) / INFORMATION_SCALE / context.nearby().size());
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

    private void addSenses() {
      float outOfContext =
          model.model().info().pairsOnOutput() ? likeness.output() : likeness.window();
      float best = senses.isEmpty() ? 0 : -2;
      for (Sense sense : senses) {
        float count = Link.arcs(sense.partner().counts());
        float cosine = outOfContext;
        if (count > 0) {
          cosine = VectorUtil.dotProduct(sense.vector(), sense.pairs().vector(candidate, count));
        } else if (sense.probe() != null) {
          cosine = pairs.words().dot(candidate, sense.probe());
        }
        best = Math.max(best, cosine - outOfContext);
        add(Signal.SENSE_MEAN, (cosine - outOfContext) / senses.size());
      }
      set(Signal.SENSE_MAX, best);
    }

    /** Smoothed pointwise mutual information with each linked word. */
    private void addLinks() {
      for (Slot slot : slots) {
        float seen = slot.neighbour().counts()[slot.link().ordinal()];
        double expected = model.chanceCount(candidate, slot.neighbour().word());
        add(
            slot.signal(),
            Math.log((seen + SMOOTHING) / (expected + SMOOTHING)) / INFORMATION_SCALE);
      }
    }
  }
}
