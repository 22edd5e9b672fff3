package matcha.rank;

import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import matcha.judge.Judge;
import matcha.judge.Signal;
import matcha.model.Candidate;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordRecord;

/** Chooses one mention's sense, and gathers the evidence for each candidate. For one thread. */
public final class Ranker {
  private final ModelView model;
  private final Judge judge;
  private final Likeness likeness;
  private final Fit fit;
  private final SenseChoice choice;
  private final Map<Integer, Evidence> candidates = new LinkedHashMap<>();

  /** How the word's candidates do as a field, for each to be measured against. */
  private final Map<Signal, Float> field = new EnumMap<>(Signal.class);

  /** Prepares for a mention that the model knows. */
  public Ranker(ModelView model, Context context) {
    this(model, context, model.model().judge());
  }

  /** The same with a judge other than the model's. */
  public Ranker(ModelView model, Context context, Judge judge) {
    this.model = model;
    this.judge = judge;
    Surroundings around = new Surroundings(model, context);
    Usages usages = new Usages(around);
    likeness = new Likeness(model.model(), around.word, around.own);
    fit = new Fit(around, usages);
    List<Candidate> listed = around.word.candidates();
    if (context.target().standIn()) {
      listed.add(
          Candidate.of(around.word.number(), Relation.SYNONYM)
              .with(Signal.STRENGTH, 1)
              .with(Signal.USUAL, 1));
    }
    List<Evidence> all = listed.stream().map(this::start).toList();
    choice = new SenseChoice(around, usages, all, judge);
    for (Evidence evidence : all) {
      candidates.merge(evidence.candidate().word(), evidence, this::likelier);
    }
    for (Evidence evidence : candidates.values()) {
      field.merge(Signal.MEAN_CONTEXT, evidence.context() / candidates.size(), Float::sum);
      field.merge(Signal.BEST_CONTEXT, evidence.context(), Math::max);
      field.merge(
          Signal.MEAN_ENCODER_CONTEXT,
          evidence.get(Signal.ENCODER_CONTEXT) / candidates.size(),
          Float::sum);
      field.merge(Signal.BEST_ENCODER, evidence.get(Signal.ENCODER), Math::max);
    }
    candidates.values().forEach(this::finish);
  }

  /** Of two relations to one word, the one whose senses context prefers. */
  private Evidence likelier(Evidence a, Evidence b) {
    return choice.chanceOfAny(b.candidate().senses()) > choice.chanceOfAny(a.candidate().senses())
        ? b
        : a;
  }

  private Evidence start(Candidate candidate) {
    WordRecord record = model.record(candidate.word());
    Evidence evidence = likeness.of(candidate, record);
    fit.describe(evidence, record);
    return evidence;
  }

  private Evidence finish(Evidence evidence) {
    field.forEach(evidence::set);
    choice.describe(evidence, model.record(evidence.candidate().word()));
    return evidence;
  }

  /** The word's sense here. */
  public SenseChoice choice() {
    return choice;
  }

  /** The word's candidates, each once. */
  public Collection<Evidence> candidates() {
    return candidates.values();
  }

  /** The evidence for any word of the model. */
  public Evidence evidence(int word) {
    Evidence listed = candidates.get(word);
    return listed != null ? listed : finish(start(Candidate.of(word, Relation.SIMILAR)));
  }

  /** The log-odds that any word of the model is acceptable here. */
  public float score(int word) {
    return judge.score(evidence(word).signals());
  }
}
