package matcha.expand;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.text.WordRules;

/** The rules that hold for one query. */
final class RuleMatches {
  private final Map<Mention, List<Rules.Rule>> matches = new LinkedHashMap<>();
  private final List<Rules.Rule> everywhere;

  RuleMatches(Rules rules, Reading reading, WordRules language) {
    String text = reading.text();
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
              Stream.concat(
                      Stream.of(
                          typed,
                          Rules.key(
                              text.substring(first.start(), last.start()) + reading.lemma(last))),
                      // The model knows better whether a word is a plural: news is not.
                      last.isKnown() && reading.lemma(last).endsWith("s")
                          ? Stream.empty()
                          : language.singulars(typed))
                  .toList());
        }
      }
    }
    Set<String> inQuery = new HashSet<>();
    spellings.values().forEach(inQuery::addAll);
    spellings.forEach(
        (mention, keys) -> {
          List<Rules.Rule> found = rules.find(keys, inQuery::contains);
          if (!found.isEmpty()) {
            matches.put(mention, found);
          }
        });
    everywhere =
        rules.longest() == 0 ? List.of() : rules.find(List.of(Rules.ANY), inQuery::contains);
  }

  /** The words and phrases that have a rule. */
  Set<Mention> mentions() {
    return matches.keySet();
  }

  /** Whether a mention is protected, or overlaps one that is. */
  boolean protects(Mention mention) {
    return !of(Rules.Action.PROTECT, mention::overlaps).isEmpty();
  }

  List<Rules.Rule> pinned(Mention mention) {
    return of(Rules.Action.PIN, mention::equals);
  }

  /** The words that must not be added for a mention, or for any part of it. */
  Set<String> blocked(Mention mention) {
    return blockedFor(mention::overlaps);
  }

  /** The words that must not be added for some part of the query. */
  Set<String> blockedAnywhere() {
    return blockedFor(mention -> true);
  }

  private Set<String> blockedFor(Predicate<Mention> mentions) {
    if (matches.isEmpty() && everywhere.isEmpty()) {
      return Set.of();
    }
    Set<String> blocked = new HashSet<>();
    of(Rules.Action.BLOCK, mentions).forEach(rule -> blocked.add(Rules.key(rule.other())));
    for (Rules.Rule rule : everywhere) {
      if (rule.action() == Rules.Action.BLOCK) {
        blocked.add(Rules.key(rule.other()));
      }
    }
    return blocked;
  }

  private List<Rules.Rule> of(Rules.Action action, Predicate<Mention> mentions) {
    if (matches.isEmpty()) {
      return List.of();
    }
    List<Rules.Rule> found = new ArrayList<>();
    matches.forEach(
        (mention, rules) -> {
          if (mentions.test(mention)) {
            rules.stream().filter(rule -> rule.action() == action).forEach(found::add);
          }
        });
    return found;
  }
}
