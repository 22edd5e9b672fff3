package matcha.rank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Neighbours;
import matcha.model.WordFacts;
import matcha.respell.Proposal;
import matcha.respell.Respellings;
import matcha.text.NormalizedText;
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
  private final String text;

  /** The proposals for each text, so that a word typed again costs nothing more. */
  private final Map<List<Object>, List<Proposal>> proposals = new HashMap<>();

  /** Parses a text with the model's parser. */
  public Reading(ModelView model, String text) {
    this.model = model;
    this.text = text;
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
    // The model knows every function word, so a word that it lacks is none.
    if (known == ModelFormat.NONE
        && !pos.isContent()
        && to - from == 1
        && isSpelledOut(last)
        && form.charAt(0) < 0x80
        && model.model().spellings() != null) {
      pos = Pos.NOUN;
    }
    return new Mention(
        known, standIn, sentence, from, to, sentences.get(sentence).get(from).start, last.end, pos);
  }

  /** The text that was read. */
  public String text() {
    return text;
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

  /** The numbers, function words and runs of tokens that might be written otherwise. */
  private List<Mention> respelt() {
    List<Mention> found = new ArrayList<>();
    for (List<Mention> sentence : tokens) {
      for (Mention first : sentence) {
        for (int to = first.to();
            to <= Math.min(sentence.size(), first.from() + Respellings.MOST_TOKENS);
            to++) {
          Mention last = sentence.get(to - 1);
          Mention run =
              new Mention(
                  ModelFormat.NONE,
                  false,
                  first.sentence(),
                  first.from(),
                  to,
                  first.start(),
                  last.end(),
                  Pos.NOUN);
          boolean wordy =
              Character.isLetterOrDigit(text.charAt(first.start()))
                  && "-.,、。".indexOf(text.charAt(last.end() - 1)) < 0;
          if (wordy
              && (run.isTerm() || !first.pos().isContent())
              && !proposals(run.isTerm() ? run : first).isEmpty()) {
            found.add(span(first.sentence(), first.from(), to));
          }
        }
      }
    }
    return found;
  }

  private boolean isKeyword(Mention mention) {
    return (mention.start() == 0 || Character.isWhitespace(text.charAt(mention.start() - 1)))
        && (mention.end() == text.length() || Character.isWhitespace(text.charAt(mention.end())));
  }

  private String folded(Mention mention) {
    return NormalizedText.fold(text.substring(mention.start(), mention.end()));
  }

  private List<Proposal> proposals(Mention mention) {
    String typed = folded(mention);
    boolean keyword = isKeyword(mention);
    int word =
        mention.isTerm() && !mention.isKnown()
            ? model.find(typed, Pos.NOUN)
            : mention.standIn() ? ModelFormat.NONE : mention.word();
    Pos pos = mention.isTerm() ? Pos.NOUN : mention.pos();
    return proposals.computeIfAbsent(
        List.of(typed, word, pos, keyword),
        key -> Respellings.of(model, typed, word, pos, !mention.isTerm(), keyword));
  }

  private boolean isContent(int sentence, int at) {
    return at >= 0
        && at < tokens.get(sentence).size()
        && tokens.get(sentence).get(at).pos().isContent();
  }

  private Context.Written written(Mention target) {
    List<Mention> own = tokens.get(target.sentence()).subList(target.from(), target.to());
    return new Context.Written(
        folded(target),
        isKeyword(target),
        content.stream()
            .anyMatch(other -> other.end() == target.start() || other.start() == target.end()),
        isContent(target.sentence(), target.to()),
        isContent(target.sentence(), target.from() - 1),
        (float) own.stream().filter(token -> !token.pos().isContent()).count() / own.size(),
        proposals(target));
  }

  /** Every mention that might be expanded, in no set order. */
  public Set<Mention> mentions() {
    Set<Mention> all = new LinkedHashSet<>(content);
    all.addAll(terms);
    all.addAll(respelt());
    return all;
  }

  /** The context of a mention. */
  public Context context(Mention target, ContextMode mode) {
    if (mode == ContextMode.NO_CONTEXT) {
      return new Context(target, written(target), List.of(), List.of(), List.of(), null);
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
    if (mode == ContextMode.NO_PAIRS) {
      return new Context(target, written(target), linked, List.of(), nearby, term);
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
    return new Context(target, written(target), linked, partners, nearby, term);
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
      if (target.isKnown() && model.pairCount(target.word(), other.word()) > 0) {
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
