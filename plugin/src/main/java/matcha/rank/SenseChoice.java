package matcha.rank;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import matcha.judge.Judge;
import matcha.judge.Network;
import matcha.judge.SenseSignal;
import matcha.judge.Signal;
import matcha.model.Meaning;
import matcha.model.Top;
import matcha.model.VectorSum;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.text.Pos;

/** Which sense a word has in a context. The last choice is that it has none of the known ones. */
public final class SenseChoice {
  private final List<Meaning> senses;
  private final float[][] signals;
  private final float[] chances;

  /** The senses that context chose, as one vector in each of two spaces. */
  private final VectorSum window;

  private final VectorSum encoder;
  private final WordRecord word;
  private final float clarity;

  SenseChoice(Surroundings around, Usages usages, List<Evidence> candidates, Judge judge) {
    word = around.word;
    senses = word.senses();
    signals = new float[senses.size() + 1][];
    Arrays.setAll(signals, i -> Network.noSignals(SenseSignal.ALL));
    boolean unaided = !word.has(WordField.ENCODER);

    for (int i = 0; i < senses.size(); i++) {
      Meaning sense = senses.get(i);
      set(i, SenseSignal.WINDOW_FIT, around.nearby.inCorpus(word, i));

      set(i, SenseSignal.ENCODER_FIT, around.nearby.byEncoder(word, i));
      set(i, SenseSignal.UNAIDED_FIT, unaided ? fit(i) : 0);
      set(
          i,
          SenseSignal.SHORT_FIT,
          (fit(i) + around.nearby.byEncoder(word, i))
              / Math.max(1, around.context.nearby().size()));
      set(i, SenseSignal.PAIR_FIT, around.pairFit(word, WordField.SENSE_WINDOW, i));
      set(i, SenseSignal.USAGE_FIT, usages.fit(word, WordField.SENSE_WINDOW, i));
      set(i, SenseSignal.TERM_FIT, around.term.inCorpus(word, i) + around.term.byEncoder(word, i));
      set(i, SenseSignal.DOMINANT, around.own.inCorpus(word, i));
      set(i, SenseSignal.ENCODER_DOMINANT, around.own.byEncoder(word, i));
      set(i, SenseSignal.PRIOR, Math.log(sense.prior()) / Surroundings.INFORMATION_SCALE);
      set(i, SenseSignal.POS, sense.pos() == around.context.target().pos() ? 1 : 0);
      set(i, SenseSignal.OUTPUT_FIT, word.cosine(WordField.SENSE_WINDOW, i, around.nearbyOutputs));
      set(i, SenseSignal.NOUN, sense.pos() == Pos.NOUN ? 1 : 0);
      set(i, SenseSignal.VERB, sense.pos() == Pos.VERB ? 1 : 0);
      set(i, SenseSignal.MODIFIER, around.context.written().modifier() ? 1 : 0);
      boolean group = !sense.pos().isContent();

      set(i, SenseSignal.GROUP, group ? 1 : 0);
      set(
          i,
          SenseSignal.POS_SHARE,
          group
              ? 0
              : Math.log(word.facts().share(sense.pos()) + 0.01) / Surroundings.INFORMATION_SCALE);
      for (Evidence candidate : candidates) {
        if ((candidate.candidate().senses() >>> i & 1) != 0) {
          // A word speaks for a sense as far as that is its own usual sense.
          float say = (float) Math.sqrt(candidate.get(Signal.USUAL));

          raise(i, SenseSignal.ARCS, say * candidate.get(Signal.ARCS));
          raise(
              i,
              SenseSignal.WORDS_FIT,
              say * (candidate.context() + candidate.get(Signal.ENCODER_CONTEXT)));
        }
      }
    }
    set(senses.size(), SenseSignal.NONE, 1);
    set(senses.size(), SenseSignal.NONE_ALONE, around.isAlone() ? 1 : 0);
    set(senses.size(), SenseSignal.NONE_UNAIDED, unaided ? 1 : 0);
    set(senses.size(), SenseSignal.NONE_USAGE, usages.bestFit());
    chances = judge.chances(signals);
    window = chosen(around, WordField.SENSE_WINDOW);
    encoder = chosen(around, WordField.SENSE_ENCODER);
    clarity = chances[Top.best(chances, chances.length)];
  }

  private VectorSum chosen(Surroundings around, WordField field) {
    return new VectorSum(
        around.model.model().dimensions(field),
        IntStream.range(0, senses.size())
            .mapToObj(i -> new VectorSum.Part(around.word.vector(field, i), chances[i]))
            .toList());
  }

  private void set(int choice, SenseSignal signal, double value) {
    signals[choice][signal.ordinal()] = (float) value;
  }

  private void raise(int choice, SenseSignal signal, float value) {
    set(choice, signal, Math.max(value, signals[choice][signal.ordinal()]));
  }

  private float fit(int sense) {
    return signals[sense][SenseSignal.WINDOW_FIT.ordinal()];
  }

  /** The word's senses. */
  public List<Meaning> senses() {
    return senses;
  }

  /** The signals of each choice. */
  public float[][] signals() {
    return signals;
  }

  /** The chance of one choice. */
  public float chance(int choice) {
    return chances[choice];
  }

  /** The chance that the word has one of some senses, given as bits. */
  float chanceOfAny(int bits) {
    float sum = 0;
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      sum += chances[Integer.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  /** Adds what the choice says of the senses that link a candidate. */
  void glance(Evidence evidence) {
    int bits = evidence.candidate().senses();
    if (bits != 0) {
      float chance = chanceOfAny(bits);
      evidence.set(Signal.SENSE_CHANCE, chance);
      evidence.set(
          Signal.SENSE_LOG_CHANCE, Math.log(chance + 1e-3) / Surroundings.INFORMATION_SCALE);
      evidence.set(Signal.SENSE_SHARE, Math.min(1, chance / clarity));
      evidence.set(Signal.SENSE_USUAL, chance * Math.sqrt(evidence.get(Signal.USUAL)));
      float best = -1;
      for (int rest = bits; rest != 0; rest &= rest - 1) {
        int sense = Integer.numberOfTrailingZeros(rest);
        best = Math.max(best, fit(sense) + signals[sense][SenseSignal.ENCODER_FIT.ordinal()]);
      }
      evidence.set(Signal.SENSE_FIT, best);
    }
    evidence.set(Signal.NO_SENSE_CHANCE, chances[senses.size()]);
    evidence.set(Signal.SENSE_CLARITY, clarity);
  }

  /** Adds how near a candidate is to the chosen senses. */
  void complete(Evidence evidence, WordRecord candidate) {
    evidence.set(Signal.SENSE_LIKENESS, candidate.cosine(WordField.WINDOW, window));
    evidence.set(Signal.SENSE_ENCODER_LIKENESS, candidate.cosine(WordField.ENCODER, encoder));
    if (senses.size() > 1) {
      evidence.set(
          Signal.SENSE_GAP,
          evidence.get(Signal.SENSE_LIKENESS)
              - word.nearest(WordField.SENSE_WINDOW, candidate.direction(WordField.WINDOW)));
      evidence.set(
          Signal.SENSE_ENCODER_GAP,
          evidence.get(Signal.SENSE_ENCODER_LIKENESS)
              - word.nearest(WordField.SENSE_ENCODER, candidate.direction(WordField.ENCODER)));
    }
  }
}
