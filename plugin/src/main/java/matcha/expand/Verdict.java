package matcha.expand;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import matcha.judge.Signal;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordFacts;
import matcha.model.WordRecord;
import matcha.rank.Context;
import matcha.rank.Evidence;
import matcha.rank.Ranker;

/**
 * What was decided of one candidate in the place of a typed word.
 *
 * @param word the candidate, as it would be added
 * @param chance the judge's chance that it is acceptable there
 * @param needed the chance that it needs
 * @param veto what forbids it whatever its chance, or empty
 */
public record Verdict(String word, Evidence evidence, float chance, float needed, String veto) {
  /** The verdicts on a mention's candidates, the likeliest first. */
  public static List<Verdict> all(
      ModelView model, Context context, Ranker ranker, Set<String> blocked, float needed) {
    return ranker.candidates().stream()
        .map(evidence -> of(model, context, ranker.weigh(evidence, needed), blocked, needed))
        .sorted(Comparator.comparingDouble(verdict -> -verdict.chance))
        .toList();
  }

  private static Verdict of(
      ModelView model, Context context, Ranker.Weighed weighed, Set<String> blocked, float needed) {
    Evidence evidence = weighed.evidence();
    String word = evidence.text();
    WordRecord candidate = model.record(evidence.candidate().word(), word);
    Relation relation = evidence.candidate().relation();
    // A form is made of what was typed, and keeps the value of its numbers.
    boolean form = relation == Relation.FORM;
    String veto = "";
    if (!blocked.isEmpty()
        && (blocked.contains(Rules.key(word))
            || (evidence.get(Signal.INFLECTED) == 0
                && blocked.contains(Rules.key(candidate.lemma()))))) {
      veto = "a rule blocks it";
    } else if (!form && !candidate.facts().is(WordFacts.OFFERED)) {
      veto = "it is offensive, an identifier, or in too few different documents";
    } else if (relation == Relation.OPPOSITE) {
      veto = "it is an opposite";
    } else if (!form
        && relation != Relation.ALIAS
        && !digits(word).equals(digits(context.written().text()))) {
      veto = "its digits differ";
    }

    return new Verdict(word, evidence, weighed.chance(), needed, veto);
  }

  private static String digits(String word) {
    StringBuilder digits = new StringBuilder();
    word.chars().filter(Character::isDigit).forEach(digits::appendCodePoint);
    return digits.toString();
  }

  /** Whether the candidate may match. */
  public boolean admits() {
    return veto.isEmpty() && chance >= needed;
  }
}
