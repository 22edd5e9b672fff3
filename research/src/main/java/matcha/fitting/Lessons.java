package matcha.fitting;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.evaluate.SubstitutionData;
import matcha.evaluate.Usage;
import matcha.judge.Signal;
import matcha.model.Candidate;
import matcha.model.Meaning;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordRecord;
import matcha.rank.Context;
import matcha.rank.ContextMode;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.respell.Proposal;
import matcha.support.InputException;
import matcha.support.TextFile;
import matcha.wordnet.Sense;
import matcha.wordnet.WordNet;

/** Turns each source of labels into lessons for one model. */
public final class Lessons {
  private static final Pattern EXAMPLE = Pattern.compile("\"([^\"]+)\"");

  /** A sense's word is a fair substitute if it has that sense at least this often. */
  private static final float USUAL = 0.3f;

  /** One labelled query in this many is also read without pairs. */
  private static final int UNPAIRED = 10;

  private Lessons() {}

  /**
   * Reads rows of a query, a word as typed, and the acceptable, doubtful and wrong words for it.
   */
  public static List<Lesson> labelled(ModelView model, Path file) throws IOException {
    List<Lesson> lessons = new ArrayList<>();
    for (String[] cells : rows(file)) {
      contexts(model, cells[0], cells[1])
          .forEach(
              context -> {
                Map<String, Integer> votes = votes(cells[2], cells[3], cells[4]);
                // Search meets only a word's own candidates.
                votes
                    .keySet()
                    .retainAll(
                        Stream.concat(
                                model.record(context.target().word(), "").candidates().stream()
                                    .map(candidate -> model.word(candidate.word())),
                                context.written().proposals().stream().map(Proposal::text))
                            .collect(Collectors.toSet()));
                lessons.add(new Lesson(Lesson.Source.QUERIES, model, context, votes, 0));
              });
    }
    lessons.removeIf(lesson -> lesson.votes().isEmpty());
    return lessons;
  }

  /**
   * Reads rows of a word, the dictionary's numbers for one of its meanings, queries with that
   * meaning, and the acceptable and doubtful words there. Its other candidates are wrong.
   */
  public static List<Lesson> meanings(ModelView model, Path file) throws IOException {
    List<Lesson> lessons = new ArrayList<>();
    for (String[] cells : rows(file)) {
      for (String query : cells[2].split(",", -1)) {
        contexts(model, query, cells[0])
            .filter(context -> context.target().isKnown())
            .forEach(
                context -> {
                  List<Meaning> senses = model.record(context.target().word()).senses();
                  List<String> named = List.of(cells[1].split(",", -1));
                  long right =
                      IntStream.range(0, senses.size())
                          .filter(i -> named.contains(String.valueOf(senses.get(i).number())))
                          .mapToLong(i -> 1L << i)
                          .sum();
                  Map<String, Integer> labelled = votes(cells[3], cells[4], "");
                  Map<String, Integer> votes = new TreeMap<>();
                  for (Candidate candidate : model.record(context.target().word()).candidates()) {
                    // Which of its kinds suit a meaning depends on the query.
                    if (candidate.relation() != Relation.NARROWER
                        || (candidate.senses() != 0
                            && (Integer.toUnsignedLong(candidate.senses()) & right) == 0)) {
                      votes.put(
                          model.word(candidate.word()),
                          labelled.getOrDefault(model.word(candidate.word()), 0));
                    }
                  }
                  // The labels are of the word's senses, and say nothing of its other forms.
                  context.written().proposals().forEach(proposal -> votes.remove(proposal.text()));
                  lessons.add(
                      new Lesson(
                          Lesson.Source.SENSES,
                          model,
                          context,
                          votes,
                          cells[1].isEmpty() ? 1L << senses.size() : right));
                });
      }
    }
    lessons.removeIf(lesson -> lesson.votes().isEmpty());
    return lessons;
  }

  private static List<String[]> rows(Path file) throws IOException {
    List<String[]> rows = TextFile.lines(file).stream().map(line -> line.split("\t", -1)).toList();
    for (int i = 0; i < rows.size(); i++) {
      if (rows.get(i).length != 5) {
        throw InputException.at(file, i + 1L, "expected five cells, between tabs");
      }
    }
    return rows.stream().skip(1).toList();
  }

  /**
   * A word's context in a query. Some also come without their pairs, since a request may turn those
   * off.
   */
  private static Stream<Context> contexts(ModelView model, String query, String word) {
    Reading reading = new Reading(model, query);
    List<ContextMode> modes =
        query.hashCode() % UNPAIRED == 0
            ? List.of(ContextMode.FULL, ContextMode.NO_PAIRS)
            : List.of(ContextMode.FULL);
    return reading.mentions().stream()
        .filter(mention -> query.substring(mention.start(), mention.end()).equals(word))
        .limit(1)
        .flatMap(mention -> modes.stream().map(mode -> reading.context(mention, mode)));
  }

  private static Map<String, Integer> votes(String acceptable, String doubtful, String wrong) {
    Map<String, Integer> votes = new TreeMap<>();
    List<String> lists = List.of(wrong, doubtful, acceptable);
    IntStream.rangeClosed(0, Lesson.YES)
        .forEach(
            vote -> Stream.of(lists.get(vote).split(",")).forEach(word -> votes.put(word, vote)));
    return votes;
  }

  /** Each item of a benchmark in its sentence, and again cut down to a keyword query. */
  public static List<Lesson> benchmark(ModelView model, SubstitutionData data) {
    List<Lesson> lessons = new ArrayList<>();
    for (SubstitutionData.Item item : data.items()) {
      Usage usage = item.usage(model);
      Map<Integer, Integer> votes = new TreeMap<>();
      item.candidates().forEach(word -> votes.put(Usage.find(model, word, item.pos()), 0));
      item.gold()
          .forEach(
              (word, count) ->
                  votes.merge(Usage.find(model, word, item.pos()), count, Integer::sum));
      votes.keySet().removeAll(List.of(ModelFormat.NONE, usage.mention().word()));
      if (usage.mention().isKnown() && votes.values().stream().anyMatch(count -> count > 0)) {
        Map<String, Integer> byText = byText(model, votes);
        lessons.add(new Lesson(Lesson.Source.BENCHMARK, model, usage.context(), byText, 0));
        keywords(model, item.sentence(), usage)
            .ifPresent(
                cut ->
                    lessons.add(
                        new Lesson(Lesson.Source.BENCHMARK, model, cut.context(), byText, 0)));
      }
    }
    return lessons;
  }

  /** A word with its two nearest partners at most, and nothing else. */
  private static Optional<Usage> keywords(ModelView model, String text, Usage usage) {
    Mention target = usage.mention();
    List<Mention> kept =
        Stream.concat(
                Stream.of(target),
                usage.context().partners().stream()
                    .sorted(
                        Comparator.comparingInt(other -> Math.abs(other.from() - target.from())))
                    .limit(2))
            .sorted(Comparator.comparingInt(Mention::start))
            .toList();
    List<String> words =
        kept.stream().map(word -> text.substring(word.start(), word.end())).toList();
    int offset =
        words.stream().limit(kept.indexOf(target)).mapToInt(word -> word.length() + 1).sum();
    return kept.size() == 1
        ? Optional.empty()
        : Optional.of(
            Usage.of(model, String.join(" ", words), offset, usage.lemma(), target.pos()));
  }

  /**
   * The examples that senses' descriptions leave out, and the compounds that name a kind of their
   * last word.
   */
  public static List<Lesson> wordNet(ModelView model, WordNet wordNet) {
    List<Lesson> lessons = new ArrayList<>();
    for (Sense sense : wordNet.senses()) {
      Stream<String> examples =
          sense.isHeldOut()
              ? EXAMPLE.matcher(sense.gloss).results().map(found -> found.group(1))
              : Stream.empty();
      Stream<String> compounds =
          sense.narrower.stream()
              .filter(Sense::isHeldOut)
              .flatMap(kind -> wordNet.words(kind).stream())
              .filter(word -> word.contains(" "));
      Stream.concat(examples, compounds)
          .forEach(
              text -> {
                Reading reading = new Reading(model, text);
                reading.content().stream()
                    .filter(
                        word ->
                            word.isKnown()
                                && wordNet.words(sense).contains(model.word(word.word())))
                    .limit(1)
                    .forEach(
                        word ->
                            inSense(model, reading.context(word, ContextMode.FULL), sense)
                                .ifPresent(lessons::add));
              });
    }
    return lessons;
  }

  /** For: the sense's usual synonyms. Against: the other senses' words, opposites and siblings. */
  private static Optional<Lesson> inSense(ModelView model, Context context, Sense sense) {
    WordRecord word = model.record(context.target().word());
    int index = word.senses().stream().map(Meaning::number).toList().indexOf(sense.number);
    if (index < 0 || word.senseCount() < 2) {
      return Optional.empty();
    }
    Map<Integer, Integer> votes = new TreeMap<>();
    Set<Integer> own = new HashSet<>();
    for (Candidate candidate : word.candidates()) {
      if ((candidate.senses() >>> index & 1) != 0) {
        own.add(candidate.word());
        if (candidate.relation() == Relation.SYNONYM
            && candidate.clue(Signal.USUAL) >= USUAL
            && context.term() == null) {
          votes.put(candidate.word(), Lesson.YES);
        }
      }
    }
    for (Candidate candidate : word.candidates()) {
      boolean against =
          candidate.relation() == Relation.SIMILAR
              ? candidate.clue(Signal.COUSINS) + candidate.clue(Signal.OPPOSED) >= USUAL
              : candidate.relation() == Relation.SYNONYM
                  || candidate.relation() == Relation.OPPOSITE;
      if (against && !own.contains(candidate.word())) {
        votes.put(candidate.word(), 0);
      }
    }
    return Optional.of(
        new Lesson(Lesson.Source.WORDNET, model, context, byText(model, votes), 1L << index));
  }

  private static Map<String, Integer> byText(ModelView model, Map<Integer, Integer> votes) {
    Map<String, Integer> byText = new TreeMap<>();
    votes.forEach((word, count) -> byText.merge(model.word(word), count, Integer::sum));
    return byText;
  }
}
