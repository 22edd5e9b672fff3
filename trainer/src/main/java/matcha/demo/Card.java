package matcha.demo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import matcha.expand.Expansion;
import matcha.expand.Inquiry;
import matcha.expand.Verdict;

/**
 * What a reviewer sees of one typed word.
 *
 * @param senses its likeliest senses here, with their chances
 * @param candidates its substitutes, and then the likeliest of the others
 */
public record Card(
    String word,
    List<String> context,
    String note,
    List<Map.Entry<String, Float>> senses,
    List<Choice> candidates) {
  private static final int SENSES = 3;
  private static final int OTHERS = 4;

  /**
   * One candidate.
   *
   * @param weight 0 unless it is added
   * @param chance 1 for a rule's word
   */
  public record Choice(
      String word,
      String reason,
      float weight,
      float chance,
      String veto,
      Map<String, Double> evidence) {}

  static List<Card> all(Expansion expansion, List<Inquiry> inquiries) {
    return expansion.terms().stream()
        .map(
            term ->
                of(
                    term,
                    inquiries.stream()
                        .filter(inquiry -> inquiry.typed().equals(term.word()))
                        .findFirst()
                        .orElse(new Inquiry(term.word(), List.of(), List.of()))))
        .toList();
  }

  private static Card of(Expansion.Term term, Inquiry inquiry) {
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    inquiry.verdicts().forEach(verdict -> verdicts.putIfAbsent(verdict.word(), verdict));
    List<Choice> choices = new ArrayList<>();
    for (Expansion.Addition added : term.substitutes()) {
      Verdict verdict = verdicts.remove(added.word());
      choices.add(
          verdict == null || added.reason().equals("rule")
              ? new Choice(added.word(), added.reason(), added.weight(), 1, "", Map.of())
              : choice(verdict, added.weight()));
    }
    verdicts.values().stream()
        .filter(verdict -> !verdict.word().equalsIgnoreCase(term.word()))
        .limit(OTHERS)
        .forEach(verdict -> choices.add(choice(verdict, 0)));
    return new Card(
        term.word(),
        term.context(),
        term.note(),
        inquiry.senses().stream().limit(inquiry.senses().size() > 1 ? SENSES : 0).toList(),
        choices);
  }

  private static Choice choice(Verdict verdict, float weight) {
    return new Choice(
        verdict.word(),
        verdict.evidence().candidate().relation().label(),
        weight,
        verdict.chance(),
        verdict.veto(),
        verdict.evidence().named());
  }
}
