package matcha.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.text.ArcHybrid;
import matcha.text.EnglishParser;
import matcha.text.Features;
import matcha.text.PennTags;
import matcha.text.Perceptron;
import matcha.text.Pos;
import matcha.text.Sentence;
import matcha.text.Tagger;
import matcha.text.Token;
import me.tongfei.progressbar.ProgressBar;

/** Teaches an {@link EnglishParser} to imitate parsed sentences. */
public final class Student {
  private static final int TAGGER_BITS = 20;
  private static final int PARSER_BITS = 21;
  private static final int TAGGER_EPOCHS = 5;
  private static final int PARSER_EPOCHS = 8;
  private static final int MARGIN = 20;

  /** A word seen this often takes only the tags that it was seen with. */
  private static final int FREQUENT = 8;

  /** Queries come in lower case and as bare noun phrases, so some lessons do too. */
  private static final double LOWER_CASE_SHARE = 0.25;

  private static final double KEYWORD_SHARE = 0.15;

  private final Random random;
  private final Features features = new Features();
  private final Tagger tagger;
  private final List<Sentence> lessons;

  private Student(List<Sentence> gold, Tagger tagger, long seed) {
    random = new Random(seed);
    this.tagger = tagger;
    lessons = new ArrayList<>(gold);
    gold.forEach(this::addKeywordQueries);
  }

  /** A parser learned from sentences, which are left as they are. */
  public static EnglishParser learn(
      List<Sentence> gold, long seed, Workers workers, Progress progress) throws IOException {
    try (ProgressBar bar =
        progress.stage("Student parser", TAGGER_EPOCHS + PARSER_EPOCHS, "epochs")) {
      Tagger tagger = new Tagger(dictionary(gold));
      List<Perceptron> weights =
          workers.map(
              2,
              task -> {
                Student student = new Student(gold, tagger, seed);
                return task == 0 ? student.learnTags(bar) : student.learnMoves(bar);
              });
      return new EnglishParser(tagger, weights.get(0), weights.get(1));
    }
  }

  private static long[] dictionary(List<Sentence> gold) {
    Map<String, int[]> counts = new TreeMap<>();
    gold.forEach(
        sentence ->
            sentence
                .tokens()
                .forEach(
                    token ->
                        counts
                            .computeIfAbsent(token.form, form -> new int[PennTags.ALL.size()])[
                            token.tag]++));
    long[] dictionary = new long[Tagger.DICTIONARY_SIZE];
    int[] owners = new int[dictionary.length];
    counts.forEach(
        (form, byTag) -> {
          int total = IntStream.of(byTag).sum();
          long tags = 0;
          for (int tag = 0; tag < byTag.length; tag++) {
            tags |= byTag[tag] * 200 > total ? 1L << tag : 0;
          }
          int slot = Tagger.slot(form);
          if ((total >= FREQUENT || (tags & PennTags.OPEN) == 0) && total > owners[slot]) {
            owners[slot] = total;
            dictionary[slot] = Tagger.check(form) | tags;
          }
        });
    return dictionary;
  }

  /** Adds some runs of modifiers and their noun as lessons of their own. */
  private void addKeywordQueries(Sentence sentence) {
    for (int head = 1; head < sentence.size(); head++) {
      int from = head;
      while (from > 0
          && sentence.get(from - 1).pos.isContent()
          && sentence.get(from - 1).head >= from
          && sentence.get(from - 1).head <= head) {
        from--;
      }
      if (from < head
          && sentence.get(head).pos == Pos.NOUN
          && random.nextDouble() < KEYWORD_SHARE) {
        lessons.add(copy(sentence, from, head + 1, true));
      }
    }
  }

  private static Sentence copy(Sentence sentence, int from, int to, boolean lowerCase) {
    List<Token> tokens = new ArrayList<>(to - from);
    for (Token token : sentence.tokens().subList(from, to)) {
      Token copy =
          new Token(
              token.form,
              token.start,
              token.end,
              lowerCase ? Token.Shape.of(token.form) : token.shape);
      copy.tag = token.tag;
      copy.head = token.head >= from && token.head < to ? token.head - from : Token.ROOT;
      tokens.add(copy);
    }
    return new Sentence(tokens);
  }

  private Sentence exercise(Sentence gold) {
    return copy(gold, 0, gold.size(), random.nextDouble() < LOWER_CASE_SHARE);
  }

  private Perceptron learnTags(ProgressBar bar) {
    Learner learner = new Learner(TAGGER_BITS);
    for (int epoch = 0; epoch < TAGGER_EPOCHS; epoch++) {
      Collections.shuffle(lessons, random);
      for (Sentence gold : lessons) {
        Sentence sentence = exercise(gold);
        for (int i = 0; i < sentence.size(); i++) {
          long allowed = tagger.allowed(sentence.get(i));
          long good = 1L << gold.get(i).tag;
          tagger.describe(sentence, i, features);
          sentence.get(i).tag = learner.best(features, allowed);
          if ((allowed & good) != 0) {
            learner.learn(features, good, allowed, MARGIN / 2);
          }
        }
      }
      bar.step();
    }
    return learner.average();
  }

  private Perceptron learnMoves(ProgressBar bar) {
    Learner learner = new Learner(PARSER_BITS);
    for (int epoch = 0; epoch < PARSER_EPOCHS; epoch++) {
      Collections.shuffle(lessons, random);
      for (Sentence gold : lessons) {
        int[] heads = gold.tokens().stream().mapToInt(token -> token.head).toArray();
        ArcHybrid state = new ArcHybrid(copy(gold, 0, gold.size(), false));
        for (long legal = state.legal(); legal != 0; legal = state.legal()) {
          state.describe(features);
          long good = cheapestMoves(state, heads, legal);
          // After the first epoch it follows its own mistakes, and so learns to recover from them.
          int move = learner.best(features, epoch > 0 ? legal : good);
          learner.learn(features, good, legal, MARGIN);
          state.apply(move);
        }
      }
      bar.step();
    }
    return learner.average();
  }

  /** The dynamic oracle of Goldberg and Nivre (2013): the moves that lose the fewest true arcs. */
  private static long cheapestMoves(ArcHybrid state, int[] heads, long legal) {
    int size = heads.length;
    int top = state.stacked(0);
    int next = state.next();
    int[] lost = new int[3];
    if (top < size) {
      int children = 0;
      for (int i = next; i < size; i++) {
        children += heads[i] == top ? 1 : 0;
      }
      boolean root = heads[top] == Token.ROOT && state.stacked(1) == size;
      lost[ArcHybrid.LEFT] =
          children + (heads[top] == state.stacked(1) || heads[top] > next || root ? 1 : 0);
      lost[ArcHybrid.RIGHT] = children + (heads[top] >= next ? 1 : 0);
    }
    for (int depth = 0; next < size && state.stacked(depth) < size; depth++) {
      int word = state.stacked(depth);
      lost[ArcHybrid.SHIFT] +=
          (heads[word] == next ? 1 : 0)
              + ((depth > 0 ? heads[next] == word : heads[next] == Token.ROOT) ? 1 : 0);
    }
    long cheapest = 0;
    int least = Integer.MAX_VALUE;
    for (int move = 0; move < lost.length; move++) {
      if ((legal >> move & 1) != 0 && lost[move] <= least) {
        cheapest = (lost[move] < least ? 0 : cheapest) | 1L << move;
        least = lost[move];
      }
    }
    return cheapest;
  }
}
