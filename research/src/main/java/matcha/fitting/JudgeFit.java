package matcha.fitting;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import matcha.judge.Judge;
import matcha.judge.Network;
import matcha.rank.Evidence;
import matcha.rank.Ranker;
import matcha.support.Workers;

/**
 * Fits a judge: its choice of senses, then its verdict on the signals that follow, and then its
 * screen.
 */
public final class JudgeFit {
  /** The chance that a substitute needs. docs/substitution.md shows what others would give. */
  private static final float THRESHOLD = 0.5f;

  /** What a doubtful word counts for where the labels say that it has the right meaning. */
  private static final float RIGHT_MEANING = 0.8f;

  private static final int UNITS = 32;
  private static final int STEPS = 8000;
  private static final int SCREEN_UNITS = 9;
  private static final int SCREEN_BATCH = 8;

  private JudgeFit() {}

  public static Judge fit(List<Lesson> lessons, Workers workers) throws IOException {
    Judge blank = Judge.read("");
    Network senses = SenseFit.fit(lessons, blank, workers);
    Judge chooser = new Judge(THRESHOLD, senses, blank.screen(), blank.verdict());
    List<Course> courses = new ArrayList<>();
    for (Lesson.Source source : Lesson.Source.values()) {
      List<Lesson> own = source.among(lessons);
      courses.add(course(source, workers.map(own.size(), i -> labelled(own.get(i), chooser))));
    }
    Network verdict = NetworkFit.fit(courses, UNITS, STEPS, workers);
    List<Lesson> queries =
        Stream.of(Lesson.Source.QUERIES, Lesson.Source.SENSES, Lesson.Source.SLIPS)
            .flatMap(source -> source.among(lessons).stream())
            .toList();
    Course imitation =
        new Course(
            workers.map(queries.size(), i -> judged(queries.get(i), chooser, verdict)),
            Course.Aim.LEVEL,
            SCREEN_BATCH,
            1);
    return new Judge(
        THRESHOLD,
        senses,
        NetworkFit.fit(List.of(imitation), SCREEN_UNITS, STEPS, workers),
        verdict);
  }

  private static Course course(Lesson.Source source, List<Course.Example> examples) {
    return switch (source) {
      case QUERIES -> new Course(examples, Course.Aim.LEVEL, 48, 1);
      case SENSES -> new Course(examples, Course.Aim.LEVEL, 8, 1);
      case SLIPS -> new Course(examples, Course.Aim.LEVEL, 16, 1);
      case BENCHMARK -> new Course(examples, Course.Aim.ORDER, 8, 3);
      case WORDNET -> new Course(examples, Course.Aim.OWN_LEVEL, 4, 0.1f);
    };
  }

  private static Ranker ranker(Lesson lesson, Judge chooser) {
    return new Ranker(lesson.model().model().view(), lesson.context(), chooser);
  }

  /** The candidates that a lesson has votes on, with all their signals. */
  private static Course.Example labelled(Lesson lesson, Judge chooser) {
    Ranker ranker = ranker(lesson, chooser);
    return new Course.Example(
        lesson.votes().keySet().stream()
            .map(word -> ranker.complete(ranker.glance(word)).signals())
            .toArray(float[][]::new),
        Floats.toArray(
            lesson.votes().values().stream()
                .map(
                    votes ->
                        votes == 1 && lesson.source() == Lesson.Source.SENSES
                            ? RIGHT_MEANING
                            : (float) votes / Lesson.YES)
                .toList()));
  }

  /**
   * All of a lesson's candidates at a glance, with the chances that a closer look would give them.
   */
  private static Course.Example judged(Lesson lesson, Judge chooser, Network verdict) {
    Ranker ranker = ranker(lesson, chooser);
    return new Course.Example(
        ranker.candidates().stream().map(Evidence::signals).toArray(float[][]::new),
        Floats.toArray(
            ranker.candidates().stream()
                .map(glance -> Judge.chance(verdict.score(ranker.complete(glance).signals())))
                .toList()));
  }
}
