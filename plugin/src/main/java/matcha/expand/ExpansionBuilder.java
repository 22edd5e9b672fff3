package matcha.expand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import matcha.model.Candidate;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordFacts;
import matcha.model.WordRecord;
import matcha.rank.Context;
import matcha.rank.Mention;
import matcha.rank.Ranker;
import matcha.rank.Reading;

/** Puts together the expansion of one query. */
final class ExpansionBuilder {
  /** The weight of a substitute that is sure to be acceptable. */
  private static final float SURE_WEIGHT = 0.9f;

  /** A commoner word says little of any topic, and has many postings to read. */
  private static final int MOST_RELATED_COUNT = 10_000;

  /** The reasons of substitutes that are what was typed, written otherwise. */
  private static final List<String> SAME_WORD = List.of("form", "alias", "spelling");

  private static final Comparator<Mention> IN_ORDER =
      Comparator.comparingInt(Mention::start)
          .thenComparingInt(Mention::end)
          .thenComparingInt(Mention::from)
          .thenComparingInt(Mention::to);

  private final ModelView model;
  private final QueryText query;
  private final Settings settings;
  private final Reading reading;
  private final RuleMatches rules;

  private final List<Mention> mentions;

  /** The content words that may be expanded. */
  private final List<Mention> open = new ArrayList<>();

  /** The content words and terms that the model knows. */
  private final List<Mention> known = new ArrayList<>();

  ExpansionBuilder(ModelView model, Rules rules, QueryText query, Settings settings) {
    this.model = model;
    this.query = query;
    this.settings = settings;
    reading = new Reading(model, query.text());
    this.rules = new RuleMatches(rules, reading, model.model().wordRules());

    mentions = new ArrayList<>(reading.mentions());
    for (Mention ruled : this.rules.mentions()) {
      if (!mentions.contains(ruled)) {
        mentions.add(ruled);
      }
    }
    mentions.sort(IN_ORDER);
    for (Mention mention : mentions) {
      if (!mention.isTerm() && mention.pos().isContent() && isOpen(mention)) {
        open.add(mention);
      }
      if (mention.isKnown() && mention.pos().isContent()) {
        known.add(mention);
      }
    }
  }

  Expansion build() {
    List<Expansion.Term> terms = new ArrayList<>();
    List<Mention> owners = new ArrayList<>();
    Map<List<Object>, Expansion.Term> firsts = new HashMap<>();
    for (Mention mention : mentions) {
      // A word typed again keeps its sense, and so costs nothing more.
      Mention whole = reading.termAround(mention);
      Expansion.Term first =
          firsts.computeIfAbsent(
              List.of(text(mention), isOpen(mention), whole == null ? "" : text(whole)),
              key -> term(mention));
      Expansion.Term term =
          new Expansion.Term(
              first.word(),
              mention.start(),
              mention.end(),
              first.weight(),
              first.context(),
              first.substitutes(),
              first.note());
      if ((!mention.isTerm() && mention.pos().isContent()) || !term.substitutes().isEmpty()) {
        terms.add(term);
        owners.add(mention);
      }
    }
    List<Expansion.Term> wholes =
        terms.stream()
            .filter(
                term ->
                    term.substitutes().stream()
                        .anyMatch(found -> SAME_WORD.contains(found.reason())))
            .toList();
    terms.replaceAll(
        term -> wholes.stream().anyMatch(term::isPartOf) ? withoutLearned(term) : term);
    Reordering reordering = new Reordering(model, open, terms, settings, allowed(terms));
    for (int i = 0; i < terms.size(); i++) {
      terms.set(i, terms.get(i).weighted(reordering.weight(owners.get(i))));
    }
    boolean isLong = settings.reweight() && settings.strength() > 0 && Emphasis.isLong(open);
    return new Expansion(
        terms, reordering.related(query.text()), isLong ? minorWords() : List.of());
  }

  private static Expansion.Term withoutLearned(Expansion.Term term) {
    List<Expansion.Addition> kept =
        term.substitutes().stream()
            .filter(found -> List.of("rule", "form").contains(found.reason()))
            .toList();
    return new Expansion.Term(
        term.word(),
        term.start(),
        term.end(),
        term.weight(),
        term.context(),
        kept,
        kept.isEmpty() && term.note().isEmpty() ? "a part of a longer word" : term.note());
  }

  private boolean isQuoted(Mention mention) {
    int next = query.quoted().nextSetBit(mention.start());
    if (next < 0 || next >= mention.end()) {
      return false;
    }
    String inQuotes =
        query
            .text()
            .substring(
                query.quoted().previousClearBit(next) + 1,
                Math.min(query.text().length(), query.quoted().nextClearBit(next)));
    return !settings.quoted() || inQuotes.strip().contains(" ");
  }

  private boolean isOpen(Mention mention) {
    return !isQuoted(mention) && !rules.protects(mention);
  }

  private String text(Mention mention) {
    return query.text().substring(mention.start(), mention.end());
  }

  /** A function word inside a term, or one with a rule, is not idle. */
  private List<Expansion.Term> minorWords() {
    return reading.functionWords().stream()
        .filter(
            word ->
                isOpen(word)
                    && mentions.stream()
                        .noneMatch(
                            other ->
                                word.overlaps(other)
                                    && ((other.isKnown() && other.isTerm())
                                        || rules.mentions().contains(other))))
        .map(
            word ->
                new Expansion.Term(
                    text(word),
                    word.start(),
                    word.end(),
                    Emphasis.FUNCTION_WORD,
                    List.of(),
                    List.of(),
                    ""))
        .toList();
  }

  private Expansion.Term term(Mention mention) {
    List<Expansion.Addition> substitutes = new ArrayList<>();
    List<String> partners = new ArrayList<>();
    if (isOpen(mention)) {
      Set<String> blocked = rules.blocked(mention);
      Set<String> seen = new HashSet<>();
      for (Rules.Rule pin : rules.pinned(mention)) {
        if (!blocked.contains(Rules.key(pin.other())) && seen.add(Rules.key(pin.other()))) {
          substitutes.add(
              new Expansion.Addition(pin.other(), pin.weight() * settings.strength(), "rule"));
        }
      }
      Context context = reading.context(mention, settings.context());
      for (Mention partner : context.partners()) {
        String typed = text(partner);
        if (!partners.contains(typed)) {
          partners.add(typed);
        }
      }
      for (Expansion.Addition addition : learned(context, blocked)) {
        if (seen.add(addition.word())) {
          substitutes.add(addition);
        }
      }
    }
    substitutes.removeIf(addition -> addition.weight() <= 0);
    substitutes.sort((a, b) -> Float.compare(b.weight(), a.weight()));
    return new Expansion.Term(
        text(mention),
        mention.start(),
        mention.end(),
        1,
        List.copyOf(partners),
        List.copyOf(substitutes),
        substitutes.isEmpty() ? whyNone(mention) : "");
  }

  private String whyNone(Mention mention) {
    if (isQuoted(mention)) {
      return Expansion.QUOTED;
    }
    if (!isOpen(mention)) {
      return Expansion.PROTECTED;
    }
    return mention.isKnown() && mention.word() < model.size()
        ? Expansion.NO_SUBSTITUTE
        : "not in the model";
  }

  private float needed() {
    return settings.chance() > 0 ? settings.chance() : model.model().judge().threshold();
  }

  /** The candidates that the judge admits. */
  private List<Expansion.Addition> learned(Context context, Set<String> blocked) {
    if (settings.substitutes() == 0) {
      return List.of();
    }
    float scale = SURE_WEIGHT * settings.strength();
    String typed = text(context.target());
    List<Expansion.Addition> found = new ArrayList<>();
    int room = settings.substitutes();
    for (Verdict verdict :
        Verdict.all(model, context, new Ranker(model, context), blocked, needed())) {
      Candidate candidate = verdict.evidence().candidate();
      boolean form = candidate.relation() == Relation.FORM;

      if (verdict.admits()
          && !typed.equalsIgnoreCase(verdict.word())
          && (form || (!isTyped(candidate.word()) && room-- > 0))) {
        found.add(
            new Expansion.Addition(
                verdict.word(), scale * verdict.chance(), candidate.relation().label()));
      }
    }
    return found;
  }

  /** What was weighed for each mention that may be expanded. */
  List<Inquiry> inquire() {
    List<Inquiry> inquiries = new ArrayList<>();
    for (Mention mention : mentions) {
      if (isOpen(mention)) {
        Context context = reading.context(mention, settings.context());
        Ranker ranker = new Ranker(model, context);
        inquiries.add(
            new Inquiry(
                text(mention),
                Inquiry.senses(model, ranker.choice()),
                Verdict.all(model, context, ranker, rules.blocked(mention), needed())));
      }
    }
    return inquiries;
  }

  /** What a field must know of each word of an expansion. */
  Map<String, AddedWord> addedWords(Expansion expansion) {
    Set<String> blocked = rules.blockedAnywhere();
    Map<String, AddedWord> added = new HashMap<>();
    expansion
        .additions()
        .forEach(
            addition ->
                added.computeIfAbsent(
                    addition.word(), word -> AddedWord.of(model, addition, blocked)));
    return added;
  }

  /**
   * Tells the words that may be related words. An opposite or a sibling of a typed word may not.
   */
  private IntPredicate allowed(List<Expansion.Term> terms) {
    Set<String> blocked = rules.blockedAnywhere();
    Set<String> taken =
        terms.stream()
            .flatMap(term -> term.substitutes().stream())
            .map(Expansion.Addition::word)
            .collect(Collectors.toSet());
    List<WordRecord> typed =
        known.stream().map(Mention::word).distinct().map(model::record).toList();
    return number -> {
      WordRecord word = model.record(number);
      return word.facts().count() <= MOST_RELATED_COUNT
          && word.facts().is(WordFacts.OFFERED)
          && typed.stream()
              .noneMatch(other -> other.head() == number || other.rivalry().isLikely(word))
          && !taken.contains(word.lemma())
          && (blocked.isEmpty() || !blocked.contains(Rules.key(word.lemma())));
    };
  }

  private boolean isTyped(int word) {
    return known.stream().anyMatch(other -> other.word() == word && !other.standIn());
  }
}
