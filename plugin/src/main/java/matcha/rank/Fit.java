package matcha.rank;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import matcha.judge.Signal;
import matcha.model.Link;
import matcha.model.ModelFormat;
import matcha.model.PairVectors;
import matcha.model.VectorSum;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.text.Pos;

/** The signals that say how well a candidate suits one context. For one thread. */
final class Fit {
  private final Surroundings around;
  private final Usages usages;
  private final PairVectors pairs;

  /** For each partner, how often the word stood with it, and the word's vector there. */
  private final float[] seen;

  private final List<VectorSum> beside = new ArrayList<>();
  private final Set<String> termCandidates = new HashSet<>();
  private final Map<Signal, Float> common = new EnumMap<>(Signal.class);
  private float termEncoder;

  Fit(Surroundings around, Usages usages) {
    this.around = around;
    this.usages = usages;
    pairs = new PairVectors(around.model);
    WordRecord word = around.word;
    seen = new float[around.partners.size()];
    for (int i = 0; i < seen.length; i++) {
      WordRecord partner = around.partners.get(i);
      seen[i] = word.links(partner.number()).arcs();

      common.merge(
          Signal.WORD_ARCS,
          Surroundings.information(seen[i], word, partner) / seen.length,
          Float::sum);
    }
    Pos pos = around.context.target().pos();
    common.put(Signal.WORD_NOUN, pos == Pos.NOUN ? 1f : 0);
    common.put(Signal.WORD_VERB, pos == Pos.VERB ? 1f : 0);
    common.put(Signal.ALONE, around.isAlone() ? 1f : 0);
    common.put(Signal.UNPAIRED, !around.isAlone() && around.partners.isEmpty() ? 1f : 0);
    Context.Written written = around.context.written();
    common.put(Signal.ATTACHED, written.attached() ? 1f : 0);
    common.put(Signal.MODIFIER, written.modifier() ? 1f : 0);
    common.put(Signal.MODIFIED, written.modified() ? 1f : 0);
    common.put(Signal.AS_LEMMA, written.text().equals(word.lemma()) ? 1f : 0);

    common.put(Signal.KEYWORD, written.keyword() ? 1f : 0);
    common.put(Signal.FUNCTION_WORDS, written.functionWords());
    if (word.facts().count() == 0) {
      common.put(Signal.UNKNOWN, word.number() == ModelFormat.NONE ? 1f : 0);
      common.put(
          Signal.SELDOM,
          around.model.mayHave(ModelFormat.Section.RARE_FORMS, written.text()) ? 1f : 0);
    }
    common.put(
        Signal.ESTABLISHED,
        Stream.concat(
                    Stream.of(written.text(), word.lemma()),
                    around.model.model().wordRules().singulars(written.text()))
                .anyMatch(form -> around.model.mayHave(ModelFormat.Section.ESTABLISHED_FORMS, form))
            ? 1f
            : 0);
    common.put(Signal.WORD_CONTEXT, around.nearby.inCorpus(word));
    common.put(Signal.WORD_ENCODER_CONTEXT, around.nearby.byEncoder(word));
    Mention term = around.context.term();
    if (term != null) {
      WordRecord whole = around.model.record(term.word());
      common.put(Signal.IN_TERM, 1f);
      common.put(Signal.TERM_HEAD, term.to() == around.context.target().to() ? 1f : 0);
      common.put(Signal.TERM_LISTED, whole.senseCount() > 0 ? 1f : 0);
      common.put(Signal.TERM_WORD, around.term.inCorpus(word));
      termEncoder = around.term.byEncoder(word);
      whole
          .candidates()
          .forEach(candidate -> termCandidates.add(around.model.word(candidate.word())));
    }
  }

  /** Adds the signals that are quick to find. */
  void glance(Evidence evidence, WordRecord candidate) {
    common.forEach(evidence::set);
    evidence.set(Signal.POS, Math.sqrt(candidate.facts().share(around.context.target().pos())));
    if (!around.isAlone()) {
      evidence.set(
          Signal.WINDOW_CONTEXT, candidate.cosine(WordField.WINDOW, around.nearby.window()));
      evidence.set(Signal.TOPIC_CONTEXT, candidate.cosine(WordField.TOPIC, around.nearby.topic()));
      evidence.set(Signal.ENCODER_CONTEXT, around.nearby.byEncoder(candidate));
    }
    List<Mention> nearby = around.context.nearby();
    for (Mention near : nearby) {
      evidence.add(
          Signal.COMPANY,
          Surroundings.company(candidate, around.model.record(near.word())) / nearby.size());
    }
    for (WordRecord partner : around.partners) {
      evidence.add(
          Signal.ARCS,
          Surroundings.information(candidate.links(partner.number()).arcs(), candidate, partner)
              / seen.length);
    }
  }

  /** Adds the rest. */
  void complete(Evidence evidence, WordRecord candidate) {
    evidence.set(Signal.USAGE_FIT, usages.fit(candidate, WordField.WINDOW, 0));
    evidence.set(Signal.USAGE_GAP, evidence.get(Signal.USAGE_FIT) - usages.nearest(candidate));
    evidence.set(Signal.SYNTAX_FIT, candidate.cosine(WordField.SYNTAX, around.syntax));
    for (Context.Linked linked : around.context.linked()) {
      if (!linked.link().isArc()) {
        WordRecord neighbour = around.model.record(linked.neighbour().word());
        // Only a content word has links of its own.
        float count =
            candidate.has(WordField.LINKS)
                ? candidate.links(neighbour.number()).count(linked.link())
                : neighbour
                    .links(candidate.number())
                    .count(linked.link() == Link.LEFT ? Link.RIGHT : Link.LEFT);
        evidence.set(
            linked.link() == Link.LEFT ? Signal.LEFT : Signal.RIGHT,
            Surroundings.information(count, candidate, neighbour));
      }
    }
    if (around.isAlone()) {
      return;
    }
    evidence.set(
        Signal.WINDOW_FIT, candidate.cosine(WordField.WINDOW_OUTPUT, around.nearby.window()));
    evidence.set(Signal.PAIR_FIT, around.pairFit(candidate, WordField.WINDOW, 0));

    addPairs(evidence, candidate);
    Mention term = around.context.term();
    if (term != null) {
      evidence.set(
          Signal.TERM_GAIN, around.term.inCorpus(candidate) - evidence.get(Signal.TERM_WORD));
      evidence.set(Signal.TERM_ENCODER_GAIN, around.term.byEncoder(candidate) - termEncoder);
      evidence.set(
          Signal.TERM_KIN,
          termCandidates.contains(
              around.model.word(term.word()).replace(around.word.lemma(), candidate.lemma())));
    }
  }

  /**
   * Compares the two words beside each partner. A pair that is often due and never seen counts
   * against.
   */
  private void addPairs(Evidence evidence, WordRecord candidate) {
    float outOfContext =
        evidence.get(pairs.field() == WordField.WINDOW ? Signal.WINDOW : Signal.OUTPUT);
    float best = seen.length == 0 ? 0 : -2;
    for (int i = 0; i < seen.length; i++) {
      WordRecord partner = around.partners.get(i);
      if (beside.size() == i) {
        beside.add(pairs.of(around.word, partner, seen[i]));
      }
      float count = candidate.links(partner.number()).arcs();
      float cosine = outOfContext;
      if (count > 0) {
        cosine = beside.get(i).cosine(pairs.of(candidate, partner, count));
      } else if (seen[i] > 0) {
        cosine = candidate.cosine(pairs.field(), beside.get(i));
      }
      best = Math.max(best, cosine - outOfContext);
      evidence.add(Signal.PAIR_MEAN, (cosine - outOfContext) / seen.length);

      double due = seen[i] * candidate.facts().count() / (around.word.facts().count() + 1.0);
      evidence.add(
          Signal.EXPECTED_ARCS, Math.log1p(due) / Surroundings.INFORMATION_SCALE / seen.length);
    }
    evidence.set(Signal.PAIR_MAX, best);
  }
}
