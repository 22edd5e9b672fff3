package matcha.rank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Neighbours;
import matcha.model.WordFacts;
import matcha.text.Pos;
import matcha.text.Sentence;
import matcha.text.Token;
import org.jspecify.annotations.Nullable;

/** A parsed text, as the model's words. */
public final class Reading {
  private static final int MAX_NEARBY = 10;

  private final ModelView model;
  private final List<Sentence> sentences;
  private final List<List<Mention>> tokens = new ArrayList<>();
  private final List<Mention> content = new ArrayList<>();

  private final List<Mention> terms;

  /** Parses a text with the model's parser. */
  public Reading(ModelView model, String text) {
    this.model = model;
    sentences = model.model().parser().parse(text);
    for (int s = 0; s < sentences.size(); s++) {
      List<Mention> mentions = new ArrayList<>();
      for (int i = 0; i < sentences.get(s).size(); i++) {
        Token token = sentences.get(s).get(i);
        Mention mention =
            mention(token.shape == Token.Shape.NUMBER ? "0" : token.form, s, i, i + 1);
        mentions.add(mention);
        if (mention.pos().isContent()) {
          content.add(mention);
        }
      }
      tokens.add(mentions);
    }
    terms = findTerms();
  }

  private Mention mention(String form, int sentence, int from, int to) {
    Token last = sentences.get(sentence).get(to - 1);
    int[] found = model.formWords(form);
    boolean standIn = found.length == 1;
    int known = found.length == 0 ? ModelFormat.NONE : found[standIn ? 0 : last.pos.ordinal()];
    Pos pos = last.pos;
    // Bare keywords mislead a tagger; the corpus knows how a word is mostly used.
    if (known != ModelFormat.NONE && model.facts(known).share(pos) < 0.02f) {
      WordFacts facts = model.facts(known);
      pos = facts.isContent() ? facts.mainPos() : Pos.OTHER;
    }
    return new Mention(
        known, standIn, sentence, from, to, sentences.get(sentence).get(from).start, last.end, pos);
  }

  /** The parsed sentences. */
  public List<Sentence> sentences() {
    return sentences;
  }

  /** Every token of a sentence. */
  public List<Mention> tokens(int sentence) {
    return tokens.get(sentence);
  }

  /** The content words, in order. */
  public List<Mention> content() {
    return content;
  }

  /** The known words that are neither content words, numbers nor marks. */
  public List<Mention> functionWords() {
    return tokens.stream()
        .flatMap(List::stream)
        .filter(
            token ->
                token.isKnown()
                    && !token.pos().isContent()
                    && isSpelledOut(sentences.get(token.sentence()).get(token.from())))
        .toList();
  }

  private static boolean isSpelledOut(Token token) {
    return (token.shape == Token.Shape.LOWER || token.shape == Token.Shape.CAPITALISED)
        && token.form.chars().noneMatch(Character::isIdeographic);
  }

  /** A token's lemma, or its form if the model has none. */
  public String lemma(Mention token) {
    return token.isKnown() && !token.standIn() && token.pos().isContent()
        ? model.word(token.word())
        : sentences.get(token.sentence()).get(token.from()).form;
  }

  /** The tokens {@code [from, to)} as one mention, which the model may not know. */
  public Mention span(int sentence, int from, int to) {
    if (to - from == 1) {
      return tokens.get(sentence).get(from);
    }
    List<String> parts = new ArrayList<>(to - from);
    for (Mention part : tokens.get(sentence).subList(from, to)) {
      parts.add(lemma(part));
    }
    return mention(model.model().info().language().join(parts), sentence, from, to);
  }

  /** The multi-word terms that the model knows: the longest at each place, without overlaps. */
  public List<Mention> terms() {
    return terms;
  }

  /** The known term that a word is a part of, or null. */
  public @Nullable Mention termAround(Mention word) {
    return word.isTerm() ? null : terms.stream().filter(word::overlaps).findFirst().orElse(null);
  }

  private List<Mention> findTerms() {
    List<Mention> terms = new ArrayList<>();
    for (Mention first : content) {
      List<Mention> sentence = tokens.get(first.sentence());
      boolean free = terms.isEmpty() || !terms.get(terms.size() - 1).overlaps(first);
      for (int to = Math.min(sentence.size(), first.from() + Neighbours.MAX_TERM_WORDS);
          free && to > first.to();
          to--) {
        Mention term =
            sentence.get(to - 1).pos().isContent()
                ? span(first.sentence(), first.from(), to)
                : first;
        if (term.isTerm() && term.isKnown()) {
          terms.add(term);
          free = false;
        }
      }
    }
    return terms;
  }

  /** The context of a mention that the model knows. */
  public Context context(Mention target, ContextMode mode) {
    if (mode == ContextMode.NO_CONTEXT) {
      return Context.alone(target);
    }
    Sentence sentence = sentences.get(target.sentence());
    int[] heads = new int[sentence.size()];
    Arrays.setAll(heads, i -> mode == ContextMode.NO_PARSE ? Token.ROOT : sentence.get(i).head);
    Neighbours neighbours =
        new Neighbours(heads.length).find(heads, heads.length, target.from(), target.to());
    List<Context.Linked> linked = new ArrayList<>();
    List<Mention> partners = new ArrayList<>();
    for (int i = 0; i < neighbours.size(); i++) {
      Mention neighbour = tokens.get(target.sentence()).get(neighbours.position(i));
      if (neighbour.isKnown()) {
        linked.add(new Context.Linked(neighbour, neighbours.link(i)));
        if (neighbours.link(i).isArc() && neighbour.pos().isContent()) {
          partners.add(neighbour);
        }
      }
    }
    List<Mention> nearby = nearby(target);
    Mention term = termAround(target);
    boolean attached =
        content.stream()
            .anyMatch(other -> other.end() == target.start() || other.start() == target.end());
    if (mode == ContextMode.NO_PAIRS) {
      return new Context(target, linked, List.of(), nearby, term, attached);
    }
    if (firstPaired(target, partners) == null) {
      // Queries are mostly bare keywords, whose parse may join the wrong words.
      Mention paired = firstPaired(target, nearby);
      if (paired != null) {
        partners.add(paired);
      } else if (partners.isEmpty() && !nearby.isEmpty()) {
        partners.add(nearby.get(0));
      }
    }
    return new Context(target, linked, partners, nearby, term, attached);
  }

  /** Whether some word has a partner that the corpus showed it with. */
  public boolean hasPair() {
    return content.stream()
        .filter(Mention::isKnown)
        .anyMatch(word -> firstPaired(word, context(word, ContextMode.FULL).partners()) != null);
  }

  /** The first of some words that the corpus showed a word with. */
  private @Nullable Mention firstPaired(Mention target, List<Mention> others) {
    for (Mention other : others) {
      if (model.pairCount(target.word(), other.word()) > 0) {
        return other;
      }
    }
    return null;
  }

  private List<Mention> nearby(Mention target) {
    List<Mention> nearby = new ArrayList<>();
    for (Mention other : content) {
      if (other.isKnown() && !other.overlaps(target) && other.word() != target.word()) {
        nearby.add(other);
      }
    }
    nearby.sort(
        Comparator.comparingInt(
            other -> Math.max(other.start() - target.end(), target.start() - other.end())));
    return nearby.subList(0, Math.min(MAX_NEARBY, nearby.size()));
  }
}
