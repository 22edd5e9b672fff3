package matcha.fitting;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import matcha.judge.Signal;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.rank.Context;
import matcha.rank.ContextMode;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.respell.Proposal;
import matcha.support.InputException;
import matcha.support.TextFile;
import matcha.text.Language;
import org.apache.commons.lang3.StringUtils;

/** Lessons in what people mistype: real corrections, and made-up slips in sound queries. */
public final class Slips {
  private static final String KEYS = "qwertyuiop asdfghjkl zxcvbnm";
  private static final String VOWELS = "aeiou";

  /** The sources that a query and its correction can speak to. */
  private static final List<Signal> SOURCES =
      List.of(Signal.SPELLING, Signal.READING, Signal.MERGED, Signal.SPLIT);

  /** A model of this many words learns from as many real slips as made-up ones. */
  private static final int SMALL_VOCABULARY = 30_000;

  private Slips() {}

  /**
   * The lessons for one model, from its labelled queries and, in English, from real corrections.
   */
  public static List<Lesson> of(ModelView model, Path labelled, Path corrections)
      throws IOException {
    List<Lesson> lessons =
        madeUp(
            model,
            TextFile.lines(labelled).stream()
                .skip(1)
                .map(line -> line.split("\t", 2)[0])
                .distinct()
                .toList());
    if (model.model().info().language() == Language.ENGLISH) {
      // Those are web queries, which speak for a corpus as far as it has their words.
      lessons.addAll(
          corrected(model, corrections, lessons.size() * model.size() / SMALL_VOCABULARY));
    }
    return lessons;
  }

  /**
   * Every second row of a table of typed and corrected queries. The others are left for measuring.
   */
  private static List<Lesson> corrected(ModelView model, Path file, int most) throws IOException {
    List<Lesson> lessons = new ArrayList<>();
    List<String> lines = TextFile.lines(file);
    for (int i = 0; i < lines.size() && lessons.size() < most; i += 2) {
      String[] cells = lines.get(i).split("\t", -1);
      if (cells.length != 2) {
        throw InputException.at(
            file, i + 1L, "expected a typed and a corrected query, between tabs");
      }
      add(model, cells[0], cells[1], lessons);
    }
    return lessons;
  }

  /** Sound queries as they are, and each with one made-up slip. */
  private static List<Lesson> madeUp(ModelView model, Collection<String> queries) {
    List<Lesson> lessons = new ArrayList<>();
    Random random = new Random(1);
    // Many searches are of one word, which has no context to vouch for it.
    List<String> alone =
        queries.stream()
            .map(query -> query.split(" ", -1))
            .map(words -> words[random.nextInt(words.length)])
            .distinct()
            .toList();
    for (String query : Iterables.concat(queries, alone)) {
      add(model, query, query, lessons);
      List<Mention> words = new Reading(model, query).content();
      if (!words.isEmpty()) {
        Mention word = words.get(random.nextInt(words.size()));
        String text = query.substring(word.start(), word.end());
        String before = query.substring(0, word.start());
        String after = query.substring(word.end());
        if (model.model().wordRules().hasReadings()) {
          add(
              model,
              before + inKana(model.model().wordRules().key(text), random) + after,
              query,
              lessons);
        } else if (text.length() > 3) {
          int cut = 1 + random.nextInt(text.length() - 1);
          String slip =
              switch (random.nextInt(10)) {
                case 0 -> before + text + after.stripLeading();
                case 1 -> before + text.substring(0, cut) + " " + text.substring(cut) + after;
                case 2, 3 -> before + mistype(mistype(text, random), random) + after;
                default -> before + mistype(text, random) + after;
              };
          add(model, slip, query, lessons);
        }
      }
    }
    return lessons;
  }

  private static String inKana(String katakana, Random random) {
    int shift = random.nextInt(5) == 0 ? 0 : 'ぁ' - 'ァ';
    return katakana
        .chars()
        .mapToObj(c -> Character.toString(c >= 'ァ' && c <= 'ヶ' ? c + shift : c))
        .collect(Collectors.joining());
  }

  /** Drops, doubles, swaps or replaces a letter. People seldom get the first one wrong. */
  private static String mistype(String word, Random random) {
    int at = random.nextInt(20) == 0 ? 0 : 1 + random.nextInt(word.length() - 1);
    char letter = word.charAt(at);
    String near =
        VOWELS.indexOf(letter) >= 0
            ? VOWELS
            : StringUtils.mid(KEYS, KEYS.indexOf(letter) - 1, 3).replace(" ", "");
    char other = near.charAt(random.nextInt(near.length()));
    StringBuilder slip = new StringBuilder(word);
    return (switch (random.nextInt(7)) {
          case 0, 1 -> slip.deleteCharAt(at);
          case 2 -> slip.insert(at, letter);
          case 3 -> slip.insert(at, other);
          case 4 -> slip.deleteCharAt(at).insert(Math.max(1, at - 1), letter);
          default -> slip.replace(at, at + 1, String.valueOf(other));
        })
        .toString();
  }

  /**
   * A proposal is right if it gives what was meant, and wrong for a word that was right or meant
   * another.
   */
  private static void add(ModelView model, String typed, String meant, List<Lesson> lessons) {
    Reading reading = new Reading(model, typed);
    Set<Integer> meantWords =
        new Reading(model, meant)
            .mentions().stream().map(Mention::word).collect(Collectors.toSet());
    for (Mention mention : reading.mentions()) {
      Context context = reading.context(mention, ContextMode.FULL);
      String before = typed.substring(0, mention.start());
      String after = typed.substring(mention.end());
      String text = typed.substring(mention.start(), mention.end());
      boolean changed =
          !(" " + meant + " ")
              .contains(
                  context.written().keyword() || text.charAt(0) < 0x80 ? " " + text + " " : text);
      Map<String, Integer> votes = new TreeMap<>();
      for (Proposal proposal : context.written().proposals()) {
        boolean spelling = proposal.relation() == Relation.SPELLING;
        boolean right =
            (before + proposal.text() + after).equals(meant)
                || (changed
                    && ((" " + meant + " ").contains(" " + proposal.text() + " ")
                        || (spelling && meantWords.contains(proposal.word())))
                    && !typed.contains(proposal.text() + " "));
        // Another way to write a sound word may be sound too; labelled queries say when.
        boolean wrong =
            !right
                && (changed
                    ? proposal.relation() != Relation.ALIAS || !mention.isKnown()
                    : spelling);
        if (SOURCES.stream().anyMatch(proposal.signals()::containsKey)
            && (right || wrong)
            && !isListed(model, mention, proposal)) {
          votes.put(proposal.text(), right ? Lesson.YES : 0);
        }
      }
      if (!votes.isEmpty()) {
        lessons.add(new Lesson(Lesson.Source.SLIPS, model, context, votes, 0));
      }
    }
  }

  /** Whether a dictionary relates the two, as it does colour and color. Then neither is a slip. */
  private static boolean isListed(ModelView model, Mention mention, Proposal proposal) {
    return proposal.relation() == Relation.SPELLING
        && model.record(mention.word(), "").candidates().stream()
            .anyMatch(
                candidate ->
                    candidate.word() == proposal.word()
                        && candidate.relation() != Relation.SIMILAR);
  }
}
