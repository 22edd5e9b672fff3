package matcha.expand;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.Rivalry;
import matcha.rank.Context;
import matcha.rank.ContextMode;
import matcha.rank.Mention;
import matcha.rank.Reading;

/** Puts together the expansion of one query. */
final class ExpansionBuilder {
  /** A weaker addition is not worth its postings. */
  private static final float MIN_WEIGHT = 0.03f;

  /** The weight of the corpus's word for one that it lacks. */
  private static final float STAND_IN_WEIGHT = 0.7f;

  private final ModelView model;
  private final QueryText query;
  private final Settings settings;
  private final Reading reading;
  private final RuleMatches rules;
  private final Rivalry rivalry;
  private final RelatedWords related;
  private final List<Mention> mentions;

  /** The content words that may be expanded. */
  private final List<Mention> open;

  private final boolean question;
  private final Map<Mention, Float> emphasis;
  private final Set<Integer> typed = new HashSet<>();

  ExpansionBuilder(ModelView model, Rules rules, QueryText query, Settings settings) {
    this.model = model;
    this.query = query;
    this.settings = settings;
    reading = new Reading(model, query.text());
    this.rules = new RuleMatches(rules, reading, query.text());
    rivalry = new Rivalry(model);
    related = new RelatedWords(model);
    mentions =
        Stream.of(reading.content(), reading.terms(), this.rules.mentions())
            .flatMap(Collection::stream)
            .distinct()
            .sorted(Comparator.comparingInt(Mention::start).thenComparingInt(Mention::end))
            .toList();
    mentions.stream()
        .filter(mention -> mention.isKnown() && !mention.standIn())
        .forEach(mention -> typed.add(mention.word()));
    open = reading.content().stream().filter(this::isOpen).toList();
    question = Questions.isQuestion(reading);
    emphasis =
        settings.reweight() && settings.strength() > 0
            ? Emphasis.of(model, open, restraint())
            : Map.of();
  }

  Expansion build() {
    List<Expansion.Term> terms = new ArrayList<>();
    for (Mention mention : mentions) {
      Expansion.Term term = term(mention);
      if (!mention.isTerm() || !term.substitutes().isEmpty()) {
        terms.add(term);
      }
    }
    Stream<Expansion.Addition> reordering =
        settings.related() == 0
            ? Stream.empty()
            : question
                ? Questions.phrases(open, query.text(), settings.strength())
                : related(terms);
    return new Expansion(
        terms,
        reordering
            .filter(addition -> addition.weight() > 0)
            .distinct()
            .limit(settings.related())
            .toList(),
        emphasis.isEmpty() ? List.of() : minorWords());
  }

  private float restraint() {
    return question ? Questions.RESTRAINT : 1;
  }

  private boolean isQuoted(Mention mention) {
    return !query.quoted().get(mention.start(), mention.end()).isEmpty();
  }

  private boolean isOpen(Mention mention) {
    return !isQuoted(mention) && !rules.protects(mention);
  }

  /** One character of a compound means nothing alone: the 機 of 掃除機 is no 飛行機. */
  private boolean isAffix(Mention mention) {
    return mention.end() - mention.start() == 1
        && reading.content().stream()
            .anyMatch(other -> other.end() == mention.start() || other.start() == mention.end());
  }

  private String text(Mention mention) {
    return query.text().substring(mention.start(), mention.end());
  }

  /** A function word inside a term, or one with a rule, is not idle. */
  private List<Expansion.Term> minorWords() {
    return reading.functionWords().stream()
        .filter(word -> isOpen(word) && mentions.stream().noneMatch(word::overlaps))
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
    Map<String, Expansion.Addition> substitutes = new LinkedHashMap<>();
    List<String> partners = List.of();
    if (isOpen(mention)) {
      Set<String> blocked = rules.blocked(mention);
      for (Rules.Rule pin : rules.pinned(mention)) {
        if (!blocked.contains(Rules.key(pin.other()))) {
          substitutes.putIfAbsent(
              Rules.key(pin.other()),
              new Expansion.Addition(pin.other(), pin.weight() * settings.strength(), "rule"));
        }
      }
      if (mention.isKnown() && mention.pos().isContent() && !isAffix(mention)) {
        Context context = reading.context(mention, settings.context());
        partners = context.partners().stream().map(this::text).distinct().toList();
        learned(context, blocked)
            .forEach(addition -> substitutes.putIfAbsent(addition.word(), addition));
      }
    }
    List<Expansion.Addition> ranked =
        substitutes.values().stream()
            .filter(addition -> addition.weight() > 0)
            .sorted(Comparator.comparingDouble(addition -> -addition.weight()))
            .toList();
    String note =
        !ranked.isEmpty()
            ? ""
            : isQuoted(mention)
                ? "quoted"
                : !isOpen(mention)
                    ? "protected by a rule"
                    : !mention.isKnown() ? "not in the model" : "no safe substitute";
    return new Expansion.Term(
        text(mention),
        mention.start(),
        mention.end(),
        emphasis.getOrDefault(mention, 1f),
        partners,
        ranked,
        note);
  }

  /**
   * The best of the sure candidates become substitutes, and the others go on to the related words.
   */
  private List<Expansion.Addition> learned(Context context, Set<String> blocked) {
    Mention mention = context.target();
    Mention term =
        settings.context() == ContextMode.NO_CONTEXT || mention.isTerm()
            ? null
            : mentions.stream()
                .filter(other -> other.isTerm() && other.isKnown() && other.overlaps(mention))
                .findFirst()
                .orElse(null);
    List<Substitutes.Ranked> candidates = new ArrayList<>(Substitutes.rank(model, context, term));
    if (mention.standIn()) {
      candidates.add(0, new Substitutes.Ranked(mention.word(), 1, Relation.SYNONYM, true));
    }
    List<Expansion.Addition> substitutes = new ArrayList<>();
    for (Substitutes.Ranked candidate : candidates) {
      float weight = restraint() * (mention.standIn() ? STAND_IN_WEIGHT : 1) * candidate.weight();
      if (weight < MIN_WEIGHT
          || typed.contains(candidate.word())
          || text(mention).equalsIgnoreCase(model.word(candidate.word()))) {
        continue;
      }
      if (substitutes.size() == settings.substitutes() || !candidate.sure()) {
        related.addLeftover(candidate.word(), emphasis.getOrDefault(mention, 1f) * weight);
      } else if (!blocked.contains(model.word(candidate.word()))
          && !(candidate.relation() == Relation.SIMILAR && rivalsAny(candidate.word()))) {
        substitutes.add(
            new Expansion.Addition(
                model.word(candidate.word()),
                weight * settings.strength(),
                candidate.relation().label()));
      }
    }
    return substitutes;
  }

  private Stream<Expansion.Addition> related(List<Expansion.Term> terms) {
    Map<Integer, Float> searched = new LinkedHashMap<>();
    open.stream()
        .filter(Mention::isKnown)
        .forEach(word -> searched.merge(word.word(), emphasis.getOrDefault(word, 1f), Float::sum));
    related.addFeedback(searched, settings.context() != ContextMode.NO_CONTEXT);
    Set<String> taken = new HashSet<>(rules.blockedAnywhere());
    terms.forEach(term -> term.substitutes().forEach(substitute -> taken.add(substitute.word())));
    // A word that fills the same slots as a typed one may be its sibling.
    return related.ranked(
        MIN_WEIGHT,
        word ->
            !typed.contains(word)
                && !taken.contains(model.word(word))
                && !rivalsAny(word)
                && searched.keySet().stream()
                    .noneMatch(other -> rivalry.fillSameSlots(other, word)),
        settings.strength());
  }

  /** Whether a word is an opposite or a sibling of anything typed. */
  private boolean rivalsAny(int word) {
    for (Mention mention : mentions) {
      if (mention.isKnown() && rivalry.isLikely(mention.word(), word)) {
        return true;
      }
    }
    return false;
  }
}
