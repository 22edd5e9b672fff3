package matcha.clicks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import matcha.corpus.ClickLog;
import matcha.count.Word;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.parse.Addresses;
import matcha.parse.Entry;
import matcha.support.InputException;
import matcha.support.Progress;
import matcha.support.Tally;
import matcha.text.EnglishTokenizer;
import matcha.text.Language;
import matcha.text.Pos;
import matcha.text.Token;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.lang3.StringUtils;

/**
 * For each typed word, a sample of the clicks that followed. Its size does not grow with the log.
 */
public final class ClickSample {
  /** A word that the corpus lacks could be someone's own, unless this many searches hold it. */
  private static final int LEAST_SEARCHES = 3;

  private static final int MOST_CLICKS = 400;

  /** Of the words that the corpus lacks, this many are counted at a time, and a tenth are kept. */
  private static final int MOST_STRANGERS = 500_000;

  /**
   * One row of a log.
   *
   * @param words its query's words that are sampled
   * @param priority the rows with the highest are kept, for each of their words alike
   */
  record Click(int document, float weight, int[] words, float priority) {}

  /** The words that people type and the corpus lacks. They are numbered after the corpus's. */
  public final List<String> strangers;

  /** What the user should know of the log. */
  public final List<String> notes = new ArrayList<>();

  final Map<Integer, PriorityQueue<Click>> byWord = new TreeMap<>();
  private final ModelView corpus;

  public ClickSample(
      List<Path> logs, DocumentStore documents, ModelView corpus, long seed, Progress progress)
      throws IOException {
    this.corpus = corpus;
    strangers = findStrangers(logs, documents, progress);
    Map<String, Integer> numbers = new HashMap<>();
    strangers.forEach(word -> numbers.put(word, corpus.size() + numbers.size()));
    SplittableRandom random = new SplittableRandom(seed);
    try (ProgressBar bar = progress.stage("Sampling clicks", Progress.UNKNOWN, "rows")) {
      for (Path log : logs) {
        ClickLog.read(
            log,
            (query, id, count, place) -> {
              int document = documents.find(id);
              if (document >= 0) {
                int[] words =
                    tokens(query)
                        .mapToInt(token -> numbers.getOrDefault(token.form, contentWord(token)))
                        .filter(word -> word != ModelFormat.NONE)
                        .distinct()
                        .toArray();
                // One much-repeated search must not drown all others.
                float weight = (float) (1 + Math.log((double) count));
                add(
                    new Click(
                        document,
                        weight,
                        words,
                        (float) Math.pow(random.nextDouble(), 1 / weight)));
              }
              bar.step();
            });
      }
    }
  }

  private void add(Click click) {
    for (int word : click.words()) {
      PriorityQueue<Click> kept =
          byWord.computeIfAbsent(
              word, key -> new PriorityQueue<>(2, Comparator.comparingDouble(Click::priority)));
      if (kept.size() < MOST_CLICKS || click.priority() > kept.element().priority()) {
        kept.add(click);
      }
      if (kept.size() > MOST_CLICKS) {
        kept.remove();
      }
    }
  }

  private Stream<Token> tokens(String query) {
    String text = Addresses.mask(query);
    return (corpus.model().info().language() == Language.ENGLISH
            ? EnglishTokenizer.split(text)
            : corpus.model().parser().parse(text))
        .stream().flatMap(sentence -> sentence.tokens().stream());
  }

  private int contentWord(Token token) {
    int word = corpus.find(token.form, Pos.NOUN);
    return word != ModelFormat.NONE && word < corpus.size() && corpus.facts(word).isContent()
        ? word
        : ModelFormat.NONE;
  }

  private boolean isStranger(Token token) {
    int word = corpus.find(token.form, Pos.NOUN);
    return (word == ModelFormat.NONE || word >= corpus.size())
        && token.form.length() > 1
        && Entry.isWord(token.form)
        && token.shape != Token.Shape.NUMBER
        && token.shape != Token.Shape.SYMBOL
        && !Word.isIdentifier(token.form);
  }

  private List<String> findStrangers(List<Path> logs, DocumentStore documents, Progress progress)
      throws IOException {
    Map<String, Long> searches = new HashMap<>();
    try (ProgressBar bar = progress.stage("Reading clicks", Progress.UNKNOWN, "rows")) {
      for (Path log : logs) {
        Tally unknown = new Tally();
        LongAdder used = new LongAdder();
        ClickLog.read(
            log,
            (query, id, count, place) -> {
              bar.step();
              if (documents.find(id) < 0) {
                unknown.add(place + ": '" + StringUtils.abbreviate(id, 60) + "'");
                return;
              }
              used.increment();
              tokens(query)
                  .filter(this::isStranger)
                  .map(token -> token.form)
                  .distinct()
                  .forEach(form -> searches.merge(form, count, Long::sum));
              // Forgetting the rarest can only count a word too low, which is the safe side.
              for (long least = 1; searches.size() > MOST_STRANGERS; least *= 2) {
                long dropped = least;
                searches.values().removeIf(times -> times <= dropped);
              }
            });
        if (used.sum() == 0) {
          throw new InputException(
              log
                  + ": no click names the id or _id of a document in the corpus"
                  + unknown.note("Unknown ids").map(note -> ". " + note).orElse(""));
        }
        notes.add(String.format(Locale.ROOT, "Clicks read from %s: %,d", log, used.sum()));
        unknown.note("Clicks with an unknown id").ifPresent(notes::add);
      }
    }
    return searches.entrySet().stream()
        .filter(word -> word.getValue() >= LEAST_SEARCHES)
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MOST_STRANGERS / 10)
        .map(Map.Entry::getKey)
        .toList();
  }
}
