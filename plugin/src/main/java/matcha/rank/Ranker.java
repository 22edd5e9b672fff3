package matcha.rank;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.model.Candidate;
import matcha.model.Link;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.PairVectors;
import matcha.model.Relation;
import matcha.model.Rivalry;
import matcha.model.Vectors;
import matcha.model.WordFacts;
import org.apache.lucene.util.VectorUtil;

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
  private final Rivalry rivalry;
  private final Space window;
  private final Space output;
  private final Space syntax;
  private final Space topic;
  private final float[][] senses;
  private final List<Candidate> candidates;
  private final float[] signals = new float[Signal.ALL.size()];
  private final float[] counts = new float[Link.ALL.size()];

  /** The word and its context in one vector space. */
  private static final class Space {
    final Vectors vectors;
    final float[] target;
    final float[] context;
    final float[] candidate;
    private int loaded = ModelFormat.NONE;
    private float cosine;

    Space(Vectors vectors, int word) {
      this.vectors = vectors;
      target = vectors.unit(word);
      context = new float[target.length];
      candidate = new float[target.length];
    }

    /** Makes a word the candidate, and returns its cosine with the target. */
    float load(int word) {
      if (word != loaded) {
        cosine = VectorUtil.dotProduct(vectors.unit(word, candidate), target);
      }
      loaded = word;
      return cosine;
    }

    float fit() {
      return VectorUtil.dotProduct(candidate, context);
    }
  }

  /** Prepares for a mention that the model knows. */
  public Ranker(ModelView model, Context context) {
    this.model = model;
    this.context = context;
    word = context.target().word();
    facts = model.facts(word);
    pairs = new PairVectors(model);
    rivalry = new Rivalry(model);
    candidates =
        IntStream.of(model.lists(ModelFormat.Section.CANDIDATES).get(word))
            .mapToObj(Candidate::unpack)
            .toList();
    window = new Space(model.vectors(ModelFormat.Section.WINDOW), word);
    output = new Space(model.vectors(ModelFormat.Section.WINDOW_OUTPUT), word);
    syntax = new Space(model.vectors(ModelFormat.Section.SYNTAX), word);
    topic = new Space(model.vectors(ModelFormat.Section.TOPIC), word);
    senses =
        context.partners().stream()
            .map(partner -> pairs.vector(word, partner.word()))
            .toArray(float[][]::new);
    for (int rank = 0; rank < context.nearby().size(); rank++) {
      int other = context.nearby().get(rank).word();
      float weight = (1 + model.idf(other)) / (rank + 3);
      window.vectors.addTo(window.context, other, weight);
      topic.vectors.addTo(topic.context, other, weight);
    }
    Vectors predictors = model.vectors(ModelFormat.Section.SYNTAX_CONTEXT);
    for (Context.Linked linked : context.linked()) {
      int row = linked.neighbour().word() * Link.ALL.size() + linked.link().ordinal();
      if (row < predictors.size()) {
        predictors.addTo(syntax.context, row, predictors.length(row));
      }
    }
    Stream.of(window, topic, syntax).forEach(space -> Vectors.normalize(space.context));
    System.arraycopy(window.context, 0, output.context, 0, output.context.length);
  }

  private static float[] loadWeights() {
    Properties weights = new Properties();
    try (InputStream in = requireNonNull(Ranker.class.getResourceAsStream("weights.properties"))) {
      weights.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    float[] values = new float[Signal.ALL.size()];
    Signal.ALL.forEach(
        signal -> values[signal.ordinal()] = Float.parseFloat(weights.getProperty(signal.name())));
    return values;
  }

  /** The word's candidates, the likeliest first. */
  public List<Candidate> candidates() {
    return candidates;
  }

  /** How well any word of the model fits. A difference of 1 is a factor of e in the odds. */
  public float score(int candidate) {
    return VectorUtil.dotProduct(signals(candidate), WEIGHTS);
  }

  /** How alike the corpus finds the two words, out of context: the mean of two cosines. */
  public float closeness(int candidate) {
    return (window.load(candidate) + topic.load(candidate)) / 2;
  }

  /** The value of each signal, valid until the next call. */
  public float[] signals(int candidate) {
    Arrays.fill(signals, 0);
    WordFacts other = model.facts(candidate);
    add(Signal.WINDOW, window.load(candidate));
    add(Signal.OUTPUT, output.load(candidate));
    add(Signal.SYNTAX, syntax.load(candidate));
    add(Signal.TOPIC, topic.load(candidate));
    add(Signal.WINDOW_CONTEXT, window.fit());
    add(Signal.WINDOW_FIT, output.fit());
    add(Signal.SYNTAX_FIT, syntax.fit());
    add(Signal.TOPIC_CONTEXT, topic.fit());
    double ratio = Math.log((other.count() + 1.0) / (facts.count() + 1.0));
    add(Signal.FREQUENCY, ratio / 10);
    add(Signal.RARER, Math.max(0, -ratio) / 10);
    add(Signal.POS, Math.sqrt(other.share(context.target().pos())));
    add(Signal.NAME, other.is(WordFacts.NAME) == facts.is(WordFacts.NAME) ? 0 : 1);
    addKinship(candidate);

    addSenses(candidate);
    addLinks(candidate);
    addQuery(candidate);
    return signals;
  }

  /** One signal of the candidate last scored. */
  public float signal(Signal signal) {
    return signals[signal.ordinal()];
  }

  private void add(Signal signal, double value) {
    signals[signal.ordinal()] += (float) value;
  }

  private void addQuery(int candidate) {
    int nearby = context.nearby().size();
    for (Mention near : context.nearby()) {
      add(Signal.COMPANY, model.company(candidate, near.word()) / INFORMATION_SCALE / nearby);
    }
    double brevity =
        Math.min(1, Math.max(0, (SENTENCE_TOKENS - context.length()) / (SENTENCE_TOKENS - 2.0)));
    double smallness =
        Math.min(0.4, Math.log10(LARGE_CORPUS / (double) model.model().info().tokens()) / 4);
    brevity = Math.max(brevity, smallness);
    add(
        Signal.QUERY_FIT,
        brevity
            * (2 * signal(Signal.SENSE_MAX)
                + (signal(Signal.WINDOW_CONTEXT)
                        + signal(Signal.TOPIC_CONTEXT)
                        + signal(Signal.COMPANY))
                    / 2));
    add(Signal.QUERY_CLOSENESS, brevity * (signal(Signal.WINDOW) + signal(Signal.TOPIC)) / 2);
  }

  private void addKinship(int candidate) {
    if (candidate == word) {
      add(Signal.KIN, 1);
      add(Signal.SYNONYM, 1);
      return;
    }
    for (Candidate entry : candidates) {
      if (entry.word() == candidate) {
        Relation relation = entry.relation();
        add(Signal.KIN, relation == Relation.SIMILAR ? 0 : 1);
        add(
            switch (relation) {
              case SYNONYM, ALIAS, SIMILAR -> Signal.SYNONYM;
              case NARROWER -> Signal.NARROWER;
              case BROADER -> Signal.BROADER;
              case DERIVED -> Signal.DERIVED;
              case NEAR, DEFINING -> Signal.NEAR;
            },
            entry.strength());
        return;
      }
    }
    add(Signal.RIVAL, rivalry.isKnown(word, candidate) ? 1 : 0);
  }

  private void addSenses(int candidate) {
    Space plain = pairs.words() == window.vectors ? window : output;
    float base = VectorUtil.dotProduct(plain.target, plain.candidate);
    float best = senses.length == 0 ? 0 : -2;
    for (int i = 0; i < senses.length; i++) {
      int partner = context.partners().get(i).word();
      float count = model.pairCount(candidate, partner);
      float gain =
          VectorUtil.dotProduct(
                  senses[i], count == 0 ? plain.candidate : pairs.vector(candidate, partner, count))
              - base;
      best = Math.max(best, gain);
      add(Signal.SENSE_MEAN, gain / senses.length);
    }
    add(Signal.SENSE_MAX, best);
  }

  private void addLinks(int candidate) {
    for (Context.Linked linked : context.linked()) {
      boolean contentArc = linked.link().isArc() && linked.neighbour().pos().isContent();
      if (contentArc && senses.length == 0) {
        continue;
      }
      int neighbour = linked.neighbour().word();
      Signal signal =
          contentArc
              ? Signal.CONTENT_ARCS
              : linked.link().isArc()
                  ? Signal.FUNCTION_ARCS
                  : linked.link() == Link.LEFT ? Signal.LEFT : Signal.RIGHT;
      add(
          signal,
          association(
              model.links(candidate, neighbour, counts)[linked.link().ordinal()],
              candidate,
              neighbour));
    }
  }

  /** Smoothed pointwise mutual information. */
  private double association(float seen, int candidate, int neighbour) {
    return Math.log((seen + SMOOTHING) / (model.chanceCount(candidate, neighbour) + SMOOTHING))
        / INFORMATION_SCALE;
  }
}
