package matcha.rank;

import java.util.stream.IntStream;
import matcha.judge.Network;
import matcha.judge.Signal;
import matcha.model.Candidate;
import matcha.model.ModelFormat;
import matcha.model.ModelInfo;
import matcha.model.ModelView;
import matcha.model.Relation;
import matcha.model.WordFacts;
import matcha.model.WordField;
import matcha.model.WordRecord;
import matcha.text.Language;
import matcha.text.Spelling;

/** The signals that hold for a word and a candidate in any context. For one thread. */
final class Likeness {
  /** Brings the logarithm of a count to about the size of a cosine. */
  private static final float COUNT_SCALE = 10;

  private final ModelView model;
  private final WordRecord word;
  private final Surroundings.Bearings own;

  private final int[] parts;

  /** The signals of the word and the model alone. */
  private final Evidence common =
      new Evidence(
          "", Candidate.of(ModelFormat.NONE, Relation.SIMILAR), Network.noSignals(Signal.ALL));

  Likeness(ModelView model, WordRecord word, Surroundings.Bearings own) {
    this.model = model;
    ModelInfo info = model.model().info();
    this.word = word;
    this.own = own;

    parts = word.words(WordField.PARTS);

    WordFacts facts = word.facts();
    common.set(Signal.CROWDED, facts.crowding() / 1000.0);
    common.set(Signal.WORD_COUNT, Math.log1p(facts.count()) / COUNT_SCALE);
    common.set(Signal.WORD_IDF, word.idf() / COUNT_SCALE);
    common.set(Signal.WORD_LENGTH, Math.log(word.lemma().length()));
    common.set(Signal.WORD_SENSES, Math.log1p(word.senseCount()));
    common.set(Signal.WORD_NAME, facts.is(WordFacts.NAME));
    common.set(Signal.WORD_TERM, facts.is(WordFacts.TERM));
    common.set(Signal.WORD_PERSON, facts.is(WordFacts.PERSON));
    common.set(Signal.OUTSIDE, facts.count() == 0);
    // The judge has seen corpora of a million words to a hundred million, and knows nothing beyond.
    common.set(
        Signal.CORPUS_SIZE, Math.max(0, Math.min(2, Math.log10((double) info.tokens()) - 6)));
    common.set(Signal.JAPANESE, info.language() == Language.JAPANESE);
    common.set(Signal.NO_ENCODER, !word.has(WordField.ENCODER));
    common.set(Signal.NO_SENSES, model.model().version() < 4);
  }

  /** The signals that are quick to find. */
  Evidence glance(String typed, String text, Candidate candidate, WordRecord other) {
    Evidence evidence = new Evidence(text, candidate, common.signals().clone());
    switch (candidate.relation()) {
      case SYNONYM -> evidence.set(Signal.SYNONYM, true);
      case NARROWER -> evidence.set(Signal.NARROWER, true);
      case BROADER -> evidence.set(Signal.BROADER, true);
      case NEAR -> evidence.set(Signal.NEAR, true);
      case DERIVED -> evidence.set(Signal.DERIVED, true);
      case ALIAS -> evidence.set(Signal.ALIAS, true);
      case SIMILAR, OPPOSITE, FORM, SPELLING, CLICKS -> {}
    }
    for (int i = 0; i < Candidate.CLUES.size(); i++) {
      evidence.set(Candidate.CLUES.get(i), candidate.clue(i));
    }
    WordFacts facts = other.facts();
    evidence.set(Signal.WINDOW, other.cosine(WordField.WINDOW, own.window()));
    evidence.set(Signal.ENCODER, own.byEncoder(other));
    evidence.set(Signal.SAME_STEM, other.number() != word.number() && other.head() == word.head());
    evidence.set(
        Signal.RARITY,
        (Math.log1p(word.facts().count()) - Math.log1p(facts.count())) / COUNT_SCALE);
    evidence.set(Signal.SENSES, Math.log1p(other.senseCount()));
    evidence.set(Signal.NAME, facts.is(WordFacts.NAME));
    evidence.set(Signal.TERM, facts.is(WordFacts.TERM));
    evidence.set(Signal.PERSON, facts.is(WordFacts.PERSON));
    evidence.set(Signal.COUNT, Math.log1p(facts.count()) / COUNT_SCALE);
    addLetters(evidence, typed, text);
    return evidence;
  }

  /** Adds the rest. */
  void complete(Evidence evidence, WordRecord other) {
    int rarer = Math.min(other.facts().count(), word.facts().count());
    evidence.set(
        Signal.LISTED,
        Math.log1p(1000 * word.listedWith(other.number()) / (rarer + 10))
            / Surroundings.INFORMATION_SCALE);
    evidence.set(Signal.RIVAL, word.rivalry().isKnown(other));
    evidence.set(
        Signal.OUTPUT,
        other.cosine(WordField.WINDOW_OUTPUT, word.direction(WordField.WINDOW_OUTPUT)));
    evidence.set(Signal.SYNTAX, other.cosine(WordField.SYNTAX, word.direction(WordField.SYNTAX)));
    evidence.set(Signal.TOPIC, other.cosine(WordField.TOPIC, own.topic()));
    evidence.set(Signal.TOGETHER, Surroundings.company(word, other));
    evidence.set(
        Signal.JOINED, Surroundings.information(word.links(other.number()).arcs(), word, other));
    int[] others = other.words(WordField.PARTS);
    if (shared(parts, others) > 0) {
      addParts(evidence, others);
    }
  }

  /** Terms that share a word are as alike as the rest of them: a gas dryer is no electric dryer. */
  private void addParts(Evidence evidence, int[] others) {
    evidence.set(Signal.SAME_PART, true);
    evidence.set(Signal.SAME_HEAD, parts[parts.length - 1] == others[others.length - 1]);

    int[] ours = without(parts, others);
    int[] theirs = without(others, parts);
    if (ours.length == 1 && theirs.length == 1) {
      WordRecord a = model.record(ours[0]);
      WordRecord b = model.record(theirs[0]);
      boolean synonyms =
          a.candidates().stream()
              .anyMatch(
                  kin ->
                      kin.word() == b.number()
                          && (kin.relation() == Relation.SYNONYM
                              || kin.relation() == Relation.ALIAS));
      evidence.set(Signal.PART_ENCODER, a.cosine(WordField.ENCODER, b));
      evidence.set(Signal.PART_SYNONYM, synonyms);
      evidence.set(Signal.PART_RIVAL, !synonyms && a.rivalry().isKnown(b));
    }
  }

  private static int[] without(int[] words, int[] others) {
    return IntStream.of(words)
        .filter(word -> IntStream.of(others).noneMatch(other -> other == word))
        .toArray();
  }

  private void addLetters(Evidence evidence, String a, String b) {
    int shorter = Math.min(a.length(), b.length());
    int start = 0;
    while (start < shorter && a.charAt(start) == b.charAt(start)) {
      start++;
    }
    int end = 0;
    while (end < shorter && a.charAt(a.length() - 1 - end) == b.charAt(b.length() - 1 - end)) {
      end++;
    }
    int[] pieces = pieces(a);
    int[] others = pieces(b);
    evidence.set(Signal.LENGTH, Math.log(b.length()));
    evidence.set(Signal.ABBREVIATES, Spelling.isShortFor(a, b) || Spelling.isShortFor(b, a));
    evidence.set(Signal.SAME_START, (double) start / shorter);
    evidence.set(Signal.SAME_END, (double) end / shorter);
    evidence.set(
        Signal.SAME_LETTERS, 2.0 * shared(pieces, others) / (pieces.length + others.length));
  }

  /** Each kanji, and each other letter with the one before it. */
  private static int[] pieces(String text) {
    int[] pieces = new int[text.length()];
    for (int i = 0; i < pieces.length; i++) {
      char c = text.charAt(i);
      pieces[i] = i == 0 || Character.isIdeographic(c) ? c : text.charAt(i - 1) << 16 | c;
    }
    return pieces;
  }

  private static int shared(int[] a, int[] b) {
    int shared = 0;
    for (int piece : a) {
      int at = 0;
      while (at < b.length && b[at] != piece) {
        at++;
      }
      shared += at < b.length ? 1 : 0;
    }
    return shared;
  }
}
