package matcha.fitting;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import matcha.judge.Judge;
import matcha.judge.Network;
import matcha.model.ModelView;
import matcha.rank.Ranker;
import matcha.support.Workers;

/**
 * Fits the choice among a word's senses. A sense is right if a lesson says so, or else if an
 * acceptable word has it.
 */
final class SenseFit {
  private static final int UNITS = 9;
  private static final int STEPS = 3000;

  /** How many lessons of each source a step learns from. */
  private static final Map<Lesson.Source, Integer> BATCH =
      Map.of(
          Lesson.Source.SENSES,
          48,
          Lesson.Source.QUERIES,
          24,
          Lesson.Source.BENCHMARK,
          12,
          Lesson.Source.WORDNET,
          12);

  private SenseFit() {}

  static Network fit(List<Lesson> lessons, Judge blank, Workers workers) throws IOException {
    List<Course> courses = new ArrayList<>();
    for (Lesson.Source source : new TreeSet<>(BATCH.keySet())) {
      List<Lesson> own = source.among(lessons);
      courses.add(
          new Course(
              workers.map(own.size(), i -> example(own.get(i), blank)).stream()
                  .flatMap(Optional::stream)
                  .toList(),
              Course.Aim.CHOICE,
              BATCH.getOrDefault(source, 0),
              1));
    }
    return NetworkFit.fit(courses, UNITS, STEPS, workers);
  }

  private static Optional<Course.Example> example(Lesson lesson, Judge blank) {
    ModelView model = lesson.model().model().view();
    long right =
        lesson.senses() != 0
            ? lesson.senses()
            : model.record(lesson.context().target().word(), "").candidates().stream()
                .filter(
                    candidate -> lesson.votes().getOrDefault(model.word(candidate.word()), 0) > 0)
                .mapToLong(candidate -> Integer.toUnsignedLong(candidate.senses()))
                .reduce(0, (a, b) -> a | b);
    if (right == 0) {
      return Optional.empty();
    }
    float[][] signals = new Ranker(model, lesson.context(), blank).choice().signals();
    return Optional.of(
        new Course.Example(
            signals,
            Floats.toArray(
                IntStream.range(0, signals.length).mapToObj(i -> right >>> i & 1).toList())));
  }
}
