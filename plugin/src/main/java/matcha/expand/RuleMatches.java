package matcha.expand;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import matcha.rank.Mention;
import matcha.rank.Reading;

/** The rules that hold for one query. */
final class RuleMatches {
  private final Map<Mention, List<Rules.Rule>> matches = new LinkedHashMap<>();
  private final List<Rules.Rule> everywhere;

  RuleMatches(Rules rules, Reading reading, String text) {
    Map<Mention, List<String>> spellings = new LinkedHashMap<>();
    for (int s = 0; rules.longest() > 0 && s < reading.sentences().size(); s++) {
      List<Mention> tokens = reading.tokens(s);
      for (Mention first : tokens) {
        for (Mention last : tokens.subList(first.from(), tokens.size())) {
          if (last.start() - first.start() > 2 * rules.longest()) {
            break;
          }
          String typed = Rules.key(text.substring(first.start(), last.end()));
          spellings.put(
              reading.span(s, first.from(), last.to()),
              List.of(
                  typed,
                  Rules.key(text.substring(first.start(), last.start()) + reading.lemma(last))));
        }
      }
    }
    Set<String> inQuery =
        spellings.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    spellings.forEach(
        (mention, keys) -> {
          List<Rules.Rule> found = rules.find(keys, inQuery::contains);
          if (!found.isEmpty()) {
            matches.put(mention, found);
          }
        });
    everywhere = rules.find(List.of(Rules.ANY), inQuery::contains);
  }

  /** The words and phrases that have a rule. */
  Set<Mention> mentions() {
    return matches.keySet();
  }

  /** Whether a mention is protected, or overlaps one that is. */
  boolean protects(Mention mention) {
    return matches.entrySet().stream()
        .anyMatch(
            match ->
                match.getKey().overlaps(mention)
                    && of(match.getValue(), Rules.Action.PROTECT).findAny().isPresent());
  }

  List<Rules.Rule> pinned(Mention mention) {
    return of(matches.getOrDefault(mention, List.of()), Rules.Action.PIN).toList();
  }

  /** The words that must not be added for a mention, or for any part of it. */
  Set<String> blocked(Mention mention) {
    return blockedBy(
        matches.entrySet().stream()
            .filter(match -> match.getKey().overlaps(mention))
            .flatMap(match -> match.getValue().stream())
            .toList());
  }

  /** The words that must not be added for some part of the query. */
  Set<String> blockedAnywhere() {
    return blockedBy(matches.values().stream().flatMap(List::stream).toList());
  }

  private Set<String> blockedBy(List<Rules.Rule> rules) {
    return Stream.concat(of(rules, Rules.Action.BLOCK), of(everywhere, Rules.Action.BLOCK))
        .map(rule -> Rules.key(rule.other()))
        .collect(Collectors.toSet());
  }

  private static Stream<Rules.Rule> of(List<Rules.Rule> rules, Rules.Action action) {
    return rules.stream().filter(rule -> rule.action() == action);
  }
}
