package matcha.fitting;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import matcha.judge.Judge;
import matcha.judge.SenseSignal;
import matcha.model.Candidate;
import matcha.rank.Evidence;
import matcha.rank.Ranker;
import org.apache.lucene.util.VectorUtil;

/**
 * Fits the softmax over a word's senses. A sense is right if a lesson says so, or if an acceptable
 * word has it.
 */
final class SenseFit {
  private static final int STEPS = 3000;
  private static final int BATCH = 32;

  /** This share of the choices is made without the right senses, so that "none" is right. */
  private static final double WITHOUT = 0.15;

  private record Choice(float[][] signals, long right) {}

  private SenseFit() {}

  static float[] fit(List<Lesson> lessons, Judge start) {
    Map<Lesson.Source, List<Choice>> bySource = new EnumMap<>(Lesson.Source.class);
    for (Lesson lesson : lessons) {
      if (lesson.source() == Lesson.Source.SLIPS
          || lesson.model().record(lesson.context().target().word(), "").senseCount() == 0) {
        continue;
      }
      Ranker ranker = new Ranker(lesson.model(), lesson.context(), start);
      int right = lesson.senses();
      for (Evidence evidence : lesson.senses() == 0 ? ranker.candidates() : List.<Evidence>of()) {
        right |=
            lesson.votes().getOrDefault(evidence.text(), 0) > 0
                ? allSenses(lesson, evidence.candidate().word())
                : 0;
      }
      if (right != 0) {
        bySource
            .computeIfAbsent(lesson.source(), key -> new ArrayList<>())
            .add(new Choice(ranker.choice().signals(), Integer.toUnsignedLong(right)));
      }
    }
    Adam adam = new Adam(1, SenseSignal.ALL.size());
    Random random = new Random(1);
    for (int step = 0; step < STEPS; step++) {
      for (List<Choice> choices : bySource.values()) {
        random
            .ints(BATCH, 0, choices.size())
            .forEach(i -> learn(adam, choices.get(i), random.nextDouble() < WITHOUT));
      }
      adam.step(0.05 * (1 - (double) step / STEPS), 0);
    }
    return adam.weights[0];
  }

  private static int allSenses(Lesson lesson, int word) {
    return lesson.model().record(lesson.context().target().word(), "").candidates().stream()
        .filter(candidate -> candidate.word() == word)
        .mapToInt(Candidate::senses)
        .reduce(0, (a, b) -> a | b);
  }

  private static void learn(Adam adam, Choice choice, boolean without) {
    float[][] signals = choice.signals();
    long right = without ? 1L << (signals.length - 1) : choice.right();
    float[] all = new float[signals.length];
    float[] wanted = new float[signals.length];
    for (int i = 0; i < all.length; i++) {
      all[i] =
          without && (choice.right() >>> i & 1) != 0
              ? Float.NEGATIVE_INFINITY
              : VectorUtil.dotProduct(adam.weights[0], signals[i]);
      wanted[i] = (right >>> i & 1) != 0 ? all[i] : Float.NEGATIVE_INFINITY;
    }
    Judge.softmax(all);
    Judge.softmax(wanted);
    for (int i = 0; i < all.length; i++) {
      adam.add(0, signals[i], all[i] - wanted[i]);
    }
  }
}
