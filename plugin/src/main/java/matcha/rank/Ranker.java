package matcha.rank;

import java.util.ArrayList;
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
import matcha.respell.Proposal;

/** Chooses one mention's sense, and gathers the evidence for each candidate. For one thread. */
public final class Ranker {
  /**
   * A candidate is looked at closely if the screen gives it this share of the chance that it needs.
   */
  private static final float HOPE = 0.4f;

  private final ModelView model;
  private final Judge judge;
  private final Likeness likeness;
  private final Fit fit;
  private final SenseChoice choice;
  private final WordRecord word;
  private final Map<String, Evidence> candidates = new LinkedHashMap<>();

  /** How the word's candidates do as a field, for each to be measured against. */
  private final Map<Signal, Float> field = new EnumMap<>(Signal.class);

  /** Prepares for a mention. */
  public Ranker(ModelView model, Context context) {
    this(model, context, model.model().judge());
  }

  /** The same with a judge other than the model's. */
  public Ranker(ModelView model, Context context, Judge judge) {
    this.model = model;
    this.judge = judge;
    Surroundings around = new Surroundings(model, context);
    Usages usages = new Usages(around);
    likeness = new Likeness(model, around.word, around.own);
    fit = new Fit(around, usages);
    word = around.word;
    List<Candidate> listed = word.candidates();
    if (context.target().standIn()) {
      listed.add(
          Candidate.of(around.word.number(), Relation.SYNONYM)
              .with(Signal.STRENGTH, 1)
              .with(Signal.USUAL, 1));
    }
    // A word of its own that is also a form of this one, as drilling is of drill, is only that.
    List<String> forms = word.forms();
    listed.replaceAll(
        other ->
            forms.contains(model.word(other.word())) && other.relation() != Relation.ALIAS
                ? new Candidate(other.word(), Relation.FORM, other.senses(), other.clues())
                : other);
    List<Evidence> all = new ArrayList<>(listed.stream().map(this::start).toList());
    choice = new SenseChoice(around, usages, all, judge);
    for (Evidence evidence : all) {
      candidates.merge(evidence.text(), evidence, this::likelier);
    }
    for (Proposal proposal : context.written().proposals()) {
      // What is known of the two words still holds, and names the relation unless they are one
      // word.
      Evidence stored = candidates.get(proposal.text());
      Relation relation =
          stored == null
                  || List.of(Relation.SIMILAR, Relation.CLICKS)
                      .contains(stored.candidate().relation())
                  || proposal.relation() == Relation.FORM
                  || proposal.relation() == Relation.ALIAS
              ? proposal.relation()
              : stored.candidate().relation();
      Evidence evidence =
          stored != null
              ? stored
              : start(
                  context.written().text(),
                  proposal.text(),
                  Candidate.of(proposal.word(), relation));
      proposal.signals().forEach(evidence::set);
      Candidate known = evidence.candidate();
      candidates.put(
          proposal.text(),
          new Evidence(
              proposal.text(),
              new Candidate(
                  known.word(),
                  known.relation() == Relation.OPPOSITE ? Relation.OPPOSITE : relation,
                  known.senses(),
                  known.clues()),
              evidence.signals()));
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
    candidates.values().forEach(this::place);
  }

  /** Of two relations to one word, the one whose senses context prefers. */
  private Evidence likelier(Evidence a, Evidence b) {
    return choice.chanceOfAny(b.candidate().senses()) > choice.chanceOfAny(a.candidate().senses())
        ? b
        : a;
  }

  private Evidence start(Candidate candidate) {
    return start(word.lemma(), model.word(candidate.word()), candidate);
  }

  private Evidence start(String typed, String text, Candidate candidate) {
    WordRecord record = model.record(candidate.word(), text);
    Evidence evidence = likeness.glance(typed, text, candidate, record);
    fit.glance(evidence, record);
    return evidence;
  }

  /** Measures a candidate against the others, and against the choice of sense. */
  private Evidence place(Evidence evidence) {
    field.forEach(evidence::set);
    int further = 0;
    float bestKind = Float.NEGATIVE_INFINITY;
    for (Evidence other : candidates.values()) {
      further += other.suitability() < evidence.suitability() ? 1 : 0;
      if (!other.text().equals(evidence.text()) && other.get(Signal.NARROWER) > 0) {
        bestKind = Math.max(bestKind, other.suitability());
      }
    }
    evidence.set(Signal.CONTEXT_RANK, further / (candidates.size() + 1.0));
    if (evidence.get(Signal.NARROWER) > 0) {
      evidence.set(
          Signal.KIND_LEAD, Float.isFinite(bestKind) ? evidence.suitability() - bestKind : 0);
      evidence.set(Signal.KIND_GAIN, evidence.context() - evidence.get(Signal.WORD_CONTEXT));
      evidence.set(
          Signal.KIND_COMPANY, evidence.get(Signal.COMPANY) > 0 ? evidence.get(Signal.WINDOW) : 0);
    }
    choice.glance(evidence);
    return evidence;
  }

  /** All the evidence for a candidate that has had a glance. */
  public Evidence complete(Evidence glance) {
    Evidence evidence = new Evidence(glance.text(), glance.candidate(), glance.signals().clone());
    WordRecord record = model.record(evidence.candidate().word(), evidence.text());
    likeness.complete(evidence, record);
    fit.complete(evidence, record);
    choice.complete(evidence, record);
    return evidence;
  }

  /** Some evidence, and the chance that it gives a candidate. */
  public record Weighed(Evidence evidence, float chance) {}

  /** Weighs a candidate. One that has no hope of the chance it needs gets no more than a glance. */
  public Weighed weigh(Evidence glance, float needed) {
    float guess = Judge.chance(judge.screen().score(glance.signals()));
    if (guess < HOPE * needed) {
      return new Weighed(glance, guess);
    }
    Evidence all = complete(glance);
    return new Weighed(all, Judge.chance(judge.verdict().score(all.signals())));
  }

  /** The word's sense here. */
  public SenseChoice choice() {
    return choice;
  }

  /** The word's candidates, each once, with the evidence of a glance. */
  public Collection<Evidence> candidates() {
    return candidates.values();
  }

  /** The same for one of them, or else for any lemma of the model. */
  public Evidence glance(String text) {
    Evidence listed = candidates.get(text);
    return listed != null
        ? listed
        : place(start(Candidate.of(model.lemma(text), Relation.SIMILAR)));
  }

  /** The log-odds that any word of the model is acceptable here. */
  public float score(int other) {
    return judge.verdict().score(complete(glance(model.word(other))).signals());
  }
}
