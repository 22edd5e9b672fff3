package matcha.respell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import matcha.judge.Signal;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordRecord;
import matcha.text.Pos;
import org.apache.lucene.util.automaton.Automaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;
import org.apache.lucene.util.automaton.Operations;
import org.apache.lucene.util.fst.FST;

/** Proposes the corpus's words that are an edit or two from a typed word. */
final class Misspellings {
  private static final int SHORTEST = 3;
  private static final int LONGEST = 30;

  /** A shorter word is two edits from too many others. */
  private static final int SHORTEST_FOR_TWO = 5;

  /** A word that the corpus has is a slip only for one that it has this many times as often. */
  private static final int COMMONER = 10;

  /** A word that the corpus has this often is no slip. */
  private static final int COMMON = 100;

  /** Each edit makes a word less likely by about this much, in logarithms. */
  private static final double EDIT_COST = 4;

  private static final Pattern VOWELS = Pattern.compile("(?<=.)[aeiouyhwーッァィゥェォ]");
  private static final Pattern DOUBLES = Pattern.compile("(.)\\1");

  private Misspellings() {}

  static List<Proposal> of(ModelView model, WordRecord typed, String text) {
    FST<Object> forms = model.model().spellings();
    int count = typed.facts().count();
    if (forms == null
        || count >= COMMON
        || (count > 0 && model.mayHave(ModelFormat.Section.ESTABLISHED_FORMS, typed.lemma()))
        || text.length() < SHORTEST
        || text.length() > LONGEST
        || !text.chars().allMatch(Misspellings::isLetter)) {
      return List.of();
    }
    LevenshteinAutomata edits = new LevenshteinAutomata(text, true);
    boolean far = count == 0 && text.length() >= SHORTEST_FOR_TWO;
    Automaton wanted = edits.toAutomaton(far ? 2 : 1);
    List<String> near = new ArrayList<>();
    try {

      collect(
          forms,
          forms.getBytesReader(),
          forms.getFirstArc(new FST.Arc<>()),
          wanted,
          0,
          new StringBuilder(),
          near);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Automaton one = far && !near.isEmpty() ? edits.toAutomaton(1) : wanted;
    Map<Integer, Proposal> byWord = new LinkedHashMap<>();
    for (String form : near) {
      int word = model.find(form, Pos.NOUN);
      if (word != ModelFormat.NONE
          && word != typed.number()
          && model.facts(word).count() > (long) COMMONER * count) {
        byWord.merge(
            word,
            describe(text, form, word, Operations.run(one, form) ? 1 : 2),
            (a, b) -> edits(b) < edits(a) ? b : a);
      }
    }
    return Proposal.contending(
        List.copyOf(byWord.values()),
        found -> Math.log(model.facts(found.word()).count()) - EDIT_COST * edits(found));
  }

  /** A kanji is a word, not a letter. */
  private static boolean isLetter(int c) {
    return Character.isLetter(c) && !Character.isIdeographic(c);
  }

  private static double edits(Proposal found) {
    return found.signals().getOrDefault(Signal.EDITS, 0f)
        - found.signals().getOrDefault(Signal.SAME_SOUND, 0f) / 2;
  }

  private static Proposal describe(String typed, String form, int word, int edits) {
    int shared = Arrays.mismatch(typed.toCharArray(), form.toCharArray());
    return Proposal.of(form, word, Relation.SPELLING, Signal.SPELLING)
        .with(Signal.EDITS, edits)
        .with(Signal.SAME_SOUND, sound(typed).equals(sound(form)))
        .with(
            Signal.SHUFFLED,
            Arrays.equals(
                typed.chars().distinct().sorted().toArray(),
                form.chars().distinct().sorted().toArray()))
        .with(Signal.OTHER_ENDING, shared >= Math.min(typed.length(), form.length()) - 1);
  }

  private static String sound(String word) {
    String consonants =
        word.replace("ph", "f").replace('c', 'k').replace('q', 'k').replace('z', 's');
    return DOUBLES.matcher(VOWELS.matcher(consonants).replaceAll("")).replaceAll("$1");
  }

  /** Walks the forms and an automaton together, and collects what both accept. */
  private static void collect(
      FST<Object> forms,
      FST.BytesReader in,
      FST.Arc<Object> from,
      Automaton wanted,
      int state,
      StringBuilder prefix,
      List<String> found)
      throws IOException {
    if (from.isFinal() && wanted.isAccept(state)) {
      found.add(prefix.toString());
    }
    if (!FST.targetHasArcs(from)) {
      return;
    }
    for (FST.Arc<Object> arc = forms.readFirstRealTargetArc(from.target(), new FST.Arc<>(), in);
        ;
        forms.readNextRealArc(arc, in)) {
      int next = wanted.step(state, arc.label());
      if (next >= 0) {
        collect(forms, in, arc, wanted, next, prefix.append((char) arc.label()), found);
        prefix.setLength(prefix.length() - 1);
      }
      if (arc.isLast()) {
        return;
      }
    }
  }
}
