package matcha.expand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import matcha.model.Field;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.Rivalry;
import matcha.model.WordRecord;
import matcha.rank.Context;
import matcha.rank.ContextMode;
import matcha.rank.Mention;
import matcha.rank.Reading;
import org.jspecify.annotations.Nullable;

/** Puts together the expansion of one query. */
final class ExpansionBuilder {
  /** The weight of the corpus's word for one that it lacks. */
  private static final float STAND_IN_WEIGHT = 0.7f;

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

  /** The mentions that the model knows. */
  private final List<Known> known = new ArrayList<>();

  private final boolean question;
  private final Map<Mention, Float> emphasis;

  /** A known mention, and whether related words are sought for it. */
  private record Known(Mention mention, Rivalry rivalry, boolean searched) {}

  ExpansionBuilder(ModelView model, Rules rules, QueryText query, Settings settings) {
    this.model = model;
    this.query = query;
    this.settings = settings;
    reading = new Reading(model, query.text());
    this.rules = new RuleMatches(rules, reading, query.text());

    mentions = new ArrayList<>(reading.content());
    mentions.addAll(reading.terms());
    for (Mention ruled : this.rules.mentions()) {
      if (!mentions.contains(ruled)) {
        mentions.add(ruled);
      }
    }
    mentions.sort(IN_ORDER);
    for (Mention mention : mentions) {
      boolean expandable = !mention.isTerm() && mention.pos().isContent() && isOpen(mention);
      if (expandable) {
        open.add(mention);
      }
      if (mention.isKnown()) {

        WordRecord record = model.record(mention.word());
        record.preload(Field.POSTINGS);
        known.add(new Known(mention, record.rivalry(), expandable));
      }
    }
    question = Questions.isQuestion(reading);
    emphasis =
        settings.reweight() && settings.strength() > 0
            ? Emphasis.of(model, open, question ? Questions.EMPHASIS_SHARE : 1)
            : Map.of();
  }

  Expansion build() {
    List<Expansion.Term> terms = new ArrayList<>();
    Map<List<Object>, Expansion.Term> firsts = new HashMap<>();
    for (Mention mention : mentions) {
      // A word typed again keeps its sense, and so costs nothing more.
      Mention whole = termAround(mention);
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
      if (!mention.isTerm() || !term.substitutes().isEmpty()) {
        terms.add(term);
      }
    }
    return new Expansion(terms, related(terms), emphasis.isEmpty() ? List.of() : minorWords());
  }

  private boolean isQuoted(Mention mention) {
    int next = query.quoted().nextSetBit(mention.start());
    return next >= 0 && next < mention.end();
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
      if (mention.isKnown() && mention.pos().isContent() && !isAffix(mention)) {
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
    }
    substitutes.removeIf(addition -> addition.weight() <= 0);
    substitutes.sort((a, b) -> Float.compare(b.weight(), a.weight()));
    return new Expansion.Term(
        text(mention),
        mention.start(),
        mention.end(),
        emphasis.getOrDefault(mention, 1f),
        List.copyOf(partners),
        List.copyOf(substitutes),
        substitutes.isEmpty() ? whyNone(mention) : "");
  }

  private String whyNone(Mention mention) {
    if (isQuoted(mention)) {
      return "quoted";
    }
    if (!isOpen(mention)) {
      return "protected by a rule";
    }
    return mention.isKnown() ? Expansion.NO_SUBSTITUTE : "not in the model";
  }

  /** The known multi-word term that a word is a part of, if context counts. */
  private @Nullable Mention termAround(Mention word) {
    if (settings.context() != ContextMode.NO_CONTEXT && !word.isTerm()) {
      for (Known other : known) {
        if (other.mention().isTerm() && other.mention().overlaps(word)) {
          return other.mention();
        }
      }
    }
    return null;
  }

  /** The best of the model's candidates. */
  private List<Expansion.Addition> learned(Context context, Set<String> blocked) {
    Mention mention = context.target();
    List<Substitutes.Ranked> candidates =
        new ArrayList<>(
            Substitutes.rank(
                model, context, termAround(mention), settings.substitutes() + blocked.size()));
    if (mention.standIn()) {
      candidates.add(0, new Substitutes.Ranked(mention.word(), 1, Relation.SYNONYM));
    }
    float scale =
        (question ? Questions.SUBSTITUTE_SHARE : 1) * (mention.standIn() ? STAND_IN_WEIGHT : 1);
    String typed = text(mention);
    List<Expansion.Addition> substitutes = new ArrayList<>();
    for (Substitutes.Ranked candidate : candidates) {
      float weight = scale * candidate.weight();
      if (weight < Expansion.Addition.MIN_WEIGHT || substitutes.size() == settings.substitutes()) {
        break;
      }
      String word = model.word(candidate.word());
      if (!isTyped(candidate.word())
          && !typed.equalsIgnoreCase(word)
          && !blocked.contains(word)
          && !(candidate.relation() == Relation.SIMILAR && rivalsAny(candidate.word(), false))) {
        substitutes.add(
            new Expansion.Addition(
                word, weight * settings.strength(), candidate.relation().label()));
      }
    }
    return substitutes;
  }

  private List<Expansion.Addition> related(List<Expansion.Term> terms) {
    if (settings.related() == 0) {
      return List.of();
    }
    if (question) {
      return Questions.phrases(open, query.text(), settings);
    }
    Sums weights = new Sums(open.size());
    for (Mention word : open) {
      if (word.isKnown()) {
        weights.add(word.word(), emphasis.getOrDefault(word, 1f));
      }
    }
    Set<String> taken = new HashSet<>(rules.blockedAnywhere());
    terms.forEach(term -> term.substitutes().forEach(substitute -> taken.add(substitute.word())));
    return RelatedWords.find(
        model, weights.above(0), settings, word -> isTyped(word) || rivalsAny(word, true), taken);
  }

  private boolean isTyped(int word) {
    for (Known other : known) {
      if (other.mention().word() == word && !other.mention().standIn()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a word is an opposite or a sibling of anything typed.
   *
   * @param wary whether it is enough that it fills the same slots as a searched word
   */
  private boolean rivalsAny(int word, boolean wary) {
    WordRecord record = model.record(word);
    for (Known other : known) {
      Rivalry rivalry = other.rivalry();
      if ((wary && other.searched())
          ? rivalry.fillsSameSlots(record) || rivalry.isKnown(record)
          : rivalry.isLikely(record)) {
        return true;
      }
    }
    return false;
  }
}
