package matcha.evaluate;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.rank.Context;
import matcha.rank.ContextMode;
import matcha.rank.Mention;
import matcha.rank.Reading;
import matcha.support.InputException;
import matcha.text.NormalizedText;
import matcha.text.Pos;

/**
 * A benchmark's word in its text, as a model reads it.
 *
 * @param mention the word, with the benchmark's own lemma and part of speech
 */
public record Usage(Reading reading, Mention mention, String lemma) {
  /** Reads the word that starts at an offset. */
  public static Usage of(ModelView model, String text, int offset, String lemma, Pos pos) {
    Reading reading = new Reading(model, text);
    Mention token =
        IntStream.range(0, reading.sentences().size())
            .mapToObj(reading::tokens)
            .flatMap(List::stream)
            .filter(found -> found.end() > offset)
            .findFirst()
            .orElseThrow(
                () -> new InputException("the text has no word at the target's position: " + text));
    return new Usage(
        reading,
        new Mention(
            find(model, lemma, pos),
            false,
            token.sentence(),
            token.from(),
            token.to(),
            token.start(),
            token.end(),
            pos),
        lemma);
  }

  /** A lemma is looked up as itself first, so that "found" is not taken for "find". */
  public static int find(ModelView model, String lemma, Pos pos) {
    String folded = NormalizedText.fold(lemma);
    int asForm = model.find(folded, pos);
    return asForm != ModelFormat.NONE && model.word(asForm).equals(folded)
        ? asForm
        : model.lemma(folded) != ModelFormat.NONE ? model.lemma(folded) : asForm;
  }

  /** A benchmark's tag, such as n, a or J. */
  static Pos pos(String tag) {
    return switch (tag.toLowerCase(Locale.ROOT)) {
      case "v" -> Pos.VERB;
      case "a", "j" -> Pos.ADJECTIVE;
      case "r" -> Pos.ADVERB;
      default -> Pos.NOUN;
    };
  }

  public Context context() {
    return reading.context(mention, ContextMode.FULL);
  }

  /** The paper's context words: heads and dependents that are content words. */
  int[] contextWords() {
    return context().linked().stream()
        .filter(linked -> linked.link().isArc() && linked.neighbour().pos().isContent())
        .mapToInt(linked -> linked.neighbour().word())
        .toArray();
  }

  /** The other known content words of the text. */
  public List<Mention> others() {
    return reading.content().stream()
        .filter(other -> other.isKnown() && !other.overlaps(mention))
        .toList();
  }
}
