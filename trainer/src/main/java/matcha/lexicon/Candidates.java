package matcha.lexicon;

import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.judge.Signal;
import matcha.model.Candidate;
import matcha.model.Relation;
import matcha.model.Top;
import matcha.model.WordFacts;
import matcha.support.Progress;
import matcha.support.Workers;
import matcha.text.Pos;
import matcha.vectors.Matrix;
import matcha.vectors.Nearest;
import matcha.wordnet.Sense;
import matcha.wordnet.Thesauri;
import org.apache.commons.lang3.ArrayUtils;

/** Proposes each word's candidates, and notes the evidence for each. It decides nothing. */
public final class Candidates {
  /** This many nearest words are found in each space. */
  private static final int NEAREST = 24;

  /** The most of those that are proposed. */
  private static final int PROPOSED = 6;

  /** A word keeps this many of its likeliest candidates. */
  private static final int KEPT = 12;

  /**
   * It also keeps this many for each of its senses, which may be too rare to earn a place there.
   */
  private static final int KEPT_FOR_SENSE = 3;

  /** This many of the words that it may be short for. */
  private static final int LONG_FORMS = 3;

  /** And this many of its kinds, of which a context may want any. */
  private static final int KEPT_KINDS = 32;

  private static final int MOST_KEPT = 56;

  /** A kind that is less like its word than this is one only by its letters, or in a rare sense. */
  private static final float LEAST_KINSHIP = 0.4f;

  /** A candidate is compared with this many of the likeliest. */
  private static final int KIN = 5;

  /** How far down the kinds of a sense are followed. */
  private static final int STEPS = 3;

  private final Lexicon lexicon;
  private final Words words;
  private final int[][] inCorpus;
  private final int[][] byEncoder;

  public Candidates(Lexicon lexicon, Workers workers, Progress progress) throws IOException {
    this.lexicon = lexicon;
    words = lexicon.words;
    inCorpus = nearest(lexicon.spaces.corpus(words.inCorpus), workers, progress);
    byEncoder =
        lexicon.spaces.hasEncoder()
            ? nearest(lexicon.spaces.encoder(), workers, progress)
            : new int[0][];
  }

  private int[][] nearest(Matrix space, Workers workers, Progress progress) throws IOException {
    int[] content =
        IntStream.range(0, space.rows).filter(word -> words.facts.get(word).isContent()).toArray();
    int[][] nearest = Nearest.among(space, content, NEAREST, workers, progress);
    Arrays.setAll(
        nearest,
        word -> IntStream.of(nearest[word]).filter(other -> mayReplace(word, other)).toArray());
    return nearest;
  }

  private boolean mayReplace(int word, int other) {
    return words.isOffered(other) && !words.overlap(word, other);
  }

  private static int[] row(int[][] nearest, int word) {
    return word < nearest.length ? nearest[word] : new int[0];
  }

  /** A word's nearest words in the corpus that may be offered. */
  int[] nearestInCorpus(int word) {
    return row(inCorpus, word);
  }

  /** One word's candidates so far, each under every relation that it has. */
  private final class Proposals {
    final int word;
    final Map<Integer, Map<Relation, Candidate>> found = new TreeMap<>();

    Proposals(int word) {
      this.word = word;
    }

    Candidate add(int other, Relation relation, int senses) {
      Candidate fresh = Candidate.of(other, relation);
      return !mayReplace(word, other)
          ? fresh
          : found
              .computeIfAbsent(other, key -> new EnumMap<>(Relation.class))
              .compute(
                  relation,
                  (key, old) ->
                      new Candidate(
                          other,
                          relation,
                          old == null ? senses : old.senses() | senses,
                          old == null ? fresh.clues() : old.clues()));
    }

    /** Adds a word unless the dictionary has said what it is. */
    void addIfNew(int other, Relation relation) {
      if (!found.containsKey(other)) {
        add(other, relation, 0);
      }
    }

    /** Adds the words of a sense that is linked to one of the word's own. */
    void addSense(int index, Sense own, Sense linked, Relation relation, int steps) {
      float prior = lexicon.profile(word).senses().getOrDefault(own, 0f);
      for (String member : lexicon.dictionary.words(linked)) {
        int other = words.find(member);
        if (mayReplace(word, other)) {
          double usual =
              lexicon
                  .profile(other)
                  .senses()
                  .getOrDefault(linked, (float) lexicon.dictionary.share(member, linked));
          Thesauri.Group group = linked.group;
          String lexeme = group == null ? null : group.lexemes().get(member);
          add(other, relation, 1 << index)
              .with(Signal.STRENGTH, Math.sqrt(prior * usual))
              .with(Signal.USUAL, usual)
              .with(Signal.OWN_GROUP, group != null && group.own() ? 1 : 0)
              .with(Signal.DOMINANT, lexicon.dominance(other, linked))
              .with(Signal.STEPS, (double) steps / STEPS)
              .with(
                  Signal.BREADTH,
                  Math.log1p((relation == Relation.BROADER ? linked : own).narrower.size()) / 6)
              .with(
                  Signal.GROUP,
                  group == null
                      ? 0
                      : group.ambiguous().contains(member)
                              || group.ambiguous().contains(lexicon.text(word))
                          ? 0.5
                          : 1)
              .with(
                  Signal.SAME_WORD,
                  group != null
                          && lexeme != null
                          && lexeme.equals(group.lexemes().get(lexicon.text(word)))
                      ? 1
                      : 0);
        }
      }
    }

    void addKinds(int index, Sense own, Sense above, int steps) {
      for (Sense kind : steps > STEPS ? List.<Sense>of() : above.narrower) {
        if (!kind.instance) {
          addSense(index, own, kind, Relation.NARROWER, steps);
          addKinds(index, own, kind, own.pos == Pos.NOUN ? steps + 1 : STEPS + 1);
        }
      }
    }
  }

  /**
   * A word's candidates.
   *
   * @param abbreviations the words that the corpus defines as short or long for it
   */
  public List<Candidate> of(int word, int[] abbreviations) {
    if (!words.facts.get(word).isContent()) {
      return List.of();
    }
    String text = lexicon.text(word);
    Proposals proposals = new Proposals(word);
    int index = 0;
    for (Sense sense : lexicon.profile(word).senses().keySet()) {
      int at = index++;
      proposals.addSense(at, sense, sense, Relation.SYNONYM, 0);
      sense.near.forEach(near -> proposals.addSense(at, sense, near, Relation.NEAR, 1));
      sense.broader.forEach(broader -> proposals.addSense(at, sense, broader, Relation.BROADER, 1));
      proposals.addKinds(at, sense, sense, 1);
    }
    words
        .offered(lexicon.dictionary.derived(text))
        .forEach(other -> proposals.addIfNew(other, Relation.DERIVED));
    lexicon.compounds(word).forEach(other -> proposals.addIfNew(other, Relation.NARROWER));
    // A name's nearest words are other names.
    int proposed = words.facts.get(word).is(WordFacts.NAME) ? 2 : PROPOSED;
    for (int[][] nearest : List.of(inCorpus, byEncoder)) {
      IntStream.of(row(nearest, word))
          .limit(proposed)
          .forEach(other -> proposals.addIfNew(other, Relation.SIMILAR));
    }
    Top likeliest = new Top(LONG_FORMS);
    lexicon
        .longForms(word)
        .filter(other -> mayReplace(word, other))
        .forEach(other -> likeliest.offer(other, lexicon.spaces.likeness(word, other)));
    List<Integer> longForms = Ints.asList(likeliest.drain());
    longForms.forEach(other -> proposals.addIfNew(other, Relation.SIMILAR));
    IntStream clipped =
        IntStream.of(nearestInCorpus(word))
            .filter(
                other ->
                    lexicon.shapes.isClipped(text, lexicon.text(other))
                        || lexicon.shapes.isClipped(lexicon.text(other), text));
    relabel(
        proposals,
        Streams.concat(IntStream.of(abbreviations), lexicon.spellings(word), clipped),
        Relation.ALIAS);
    relabel(
        proposals,
        IntStream.concat(
            words.offered(lexicon.dictionary.antonyms(text)).filter(proposals.found::containsKey),
            proposals.found.keySet().stream()
                .mapToInt(other -> other)
                .filter(other -> WordShapes.negates(text, lexicon.text(other)))),
        Relation.OPPOSITE);
    IntStream.of(abbreviations)
        .forEach(other -> proposals.add(other, Relation.ALIAS, 0).with(Signal.SAME_WORD, 1));
    // Each kind of text has its own spelling, so each spelling knows only some of the word's uses.
    int[] spellings =
        IntStream.concat(IntStream.of(word), lexicon.spellings(word).filter(words::isOffered))
            .toArray();
    Map<Integer, Double> promise = new HashMap<>();
    proposals.found.forEach(
        (other, relations) ->
            promise.put(
                other,
                best(spellings, other, own -> lexicon.spaces.likeness(own, other))
                    + relations.values().stream().mapToDouble(Candidates::worth).max().orElse(0)));
    List<Integer> ranked =
        promise.keySet().stream()
            .sorted(
                Comparator.<Integer>comparingDouble(other -> -promise.getOrDefault(other, 0.0))
                    .thenComparing(other -> other))
            .toList();
    List<Candidate> kept =
        Streams.concat(
                ranked.stream().limit(KEPT),
                longForms.stream(),
                bestInEachSense(proposals, ranked),
                ranked.stream()
                    .filter(
                        other ->
                            proposals
                                    .found
                                    .getOrDefault(other, Map.of())
                                    .containsKey(Relation.NARROWER)
                                && lexicon.spaces.likeness(word, other) > LEAST_KINSHIP)
                    .limit(word < words.inCorpus ? KEPT_KINDS : 0))
            .distinct()
            .flatMap(best -> proposals.found.getOrDefault(best, Map.of()).values().stream())
            .limit(MOST_KEPT)
            .toList();
    for (Candidate candidate : kept) {
      int other = candidate.word();
      int[] kin =
          kept.stream()
              .mapToInt(Candidate::word)
              .filter(one -> one != other)
              .distinct()
              .limit(KIN)
              .toArray();
      withPairClues(word, candidate)
          .with(
              Signal.SPELT_LIKENESS,
              best(spellings, other, own -> lexicon.spaces.inCorpus(own, other)))
          .with(
              Signal.SPELT_RANK,
              best(
                  spellings,
                  other,
                  own -> (rank(inCorpus, own, other) + rank(inCorpus, other, own)) / 2))
          .with(
              Signal.KIN,
              IntStream.of(kin)
                  .mapToDouble(one -> lexicon.spaces.inCorpus(one, other))
                  .average()
                  .orElse(0))
          .with(
              Signal.ENCODER_KIN,
              IntStream.of(kin)
                  .mapToDouble(one -> lexicon.spaces.byEncoder(one, other))
                  .average()
                  .orElse(0));
    }
    return kept;
  }

  /**
   * The best candidates of each sense: first each sense's best, then each one's second, and so on.
   */
  private Stream<Integer> bestInEachSense(Proposals proposals, List<Integer> others) {
    float[][] claims = new float[lexicon.profile(proposals.word).senses().size()][others.size()];
    for (int i = 0; i < others.size(); i++) {
      int other = others.get(i);
      double[] nearness = lexicon.nearness(proposals.word, other);
      for (Candidate candidate : proposals.found.getOrDefault(other, Map.of()).values()) {
        for (int sense = 0; sense < nearness.length; sense++) {
          if ((candidate.senses() >>> sense & 1) != 0) {
            claims[sense][i] =
                (float)
                    Math.max(
                        claims[sense][i],
                        worth(candidate)
                            + 2 * nearness[sense]
                            + lexicon.spaces.likeness(proposals.word, other));
          }
        }
      }
    }
    return IntStream.range(0, KEPT_FOR_SENSE)
        .boxed()
        .flatMap(
            place ->
                Stream.of(claims)
                    .flatMap(
                        own ->
                            IntStream.of(Top.of(own, KEPT_FOR_SENSE))
                                .skip(place)
                                .limit(1)
                                .filter(i -> own[i] > 0)
                                .mapToObj(others::get)));
  }

  /** The most that any spelling of a word scores with a candidate, which may be one of them. */
  private static double best(int[] spellings, int candidate, IntToDoubleFunction score) {
    return IntStream.of(spellings)
        .filter(own -> own != candidate)
        .mapToDouble(score)
        .max()
        .orElse(0);
  }

  /** What a relation adds to a candidate's claim to a place in the list. */
  private static double worth(Candidate candidate) {
    return switch (candidate.relation()) {
      case ALIAS -> 2;
      case SYNONYM -> 1 + candidate.clue(Signal.STRENGTH) + 2 * candidate.clue(Signal.OWN_GROUP);
      case SIMILAR, OPPOSITE -> 0;
      default -> candidate.senses() == 0 ? 0.5 : 1 - candidate.clue(Signal.STEPS);
    };
  }

  /**
   * Gives words one relation in place of all others, and keeps what is known of them as synonyms.
   */
  private static void relabel(Proposals proposals, IntStream others, Relation relation) {
    for (int other : others.distinct().toArray()) {
      Map<Relation, Candidate> old = proposals.found.remove(other);
      Candidate synonym = old == null ? null : old.get(Relation.SYNONYM);
      Candidate fresh = proposals.add(other, relation, synonym == null ? 0 : synonym.senses());
      if (synonym != null) {
        System.arraycopy(synonym.clues(), 0, fresh.clues(), 0, fresh.clues().length);
      }
    }
  }

  private Candidate withPairClues(int word, Candidate candidate) {
    int other = candidate.word();
    Profile own = lexicon.profile(word);
    String a = lexicon.text(word);
    String b = lexicon.text(other);
    return candidate
        .with(Signal.COUSINS, own.isCousinOf(lexicon.profile(other)))
        .with(Signal.OPPOSED, WordShapes.contrast(a, b) ? 1 : own.opposes(lexicon.profile(other)))
        .with(Signal.COMPOUND, lexicon.shapes.heads(b).contains(WordShapes.plain(a)) ? 1 : 0)
        .with(Signal.CORPUS_RANK, (rank(inCorpus, word, other) + rank(inCorpus, other, word)) / 2)
        .with(
            Signal.ENCODER_RANK, (rank(byEncoder, word, other) + rank(byEncoder, other, word)) / 2);
  }

  private static double rank(int[][] nearest, int word, int other) {
    int place = ArrayUtils.indexOf(row(nearest, word), other);
    return place < 0 ? 0 : 1 / Math.sqrt(1 + place);
  }
}
