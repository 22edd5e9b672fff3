package matcha.text;

import java.util.List;

/** A Japanese phrase: content words and the particles that follow them. */
public final class Bunsetsu {
  /** The index of its first word. */
  public final int from;

  /** The index after its last word. */
  public final int to;

  /** The index of the bunsetsu that it depends on, or {@link Token#ROOT}. */
  public int head = Token.ROOT;

  /** The index of the word that stands for the phrase. */
  final int main;

  final int word;
  final int tag;
  final int major;
  final int lastCharacter;
  final int first;
  final int firstTag;

  /** The last particle, or else the inflection: what decides where the phrase can attach. */
  final int ending;

  final int endingTag;
  final int particles;
  final int marks;

  /** The phrase of the words in {@code [from, to)}. */
  public Bunsetsu(List<Morpheme> words, int from, int to) {
    this.from = from;
    this.to = to;
    int stem = from;
    int content = -1;
    int last = from;
    int functionWords = 0;
    int symbols = 0;
    for (int i = from; i < to; i++) {
      Morpheme next = words.get(i);
      content = next.token().pos.isContent() ? i : content;
      switch (next.kind().role()) {
        case STEM -> {
          stem = i;
          last = i;
        }
        case FUNCTION -> {
          functionWords = Features.pair(functionWords, next.surface());
          last = i;
        }
        default -> symbols |= 1 << next.kind().role().ordinal();
      }
    }
    main = content >= 0 ? content : stem;
    Token token = words.get(stem).token();
    word = token.form.hashCode();
    tag = token.tag;
    major = words.get(stem).kind().major();
    lastCharacter = token.form.charAt(token.form.length() - 1);
    first = words.get(from).surface();
    firstTag = words.get(from).token().tag;
    Morpheme end = words.get(last);
    endingTag = Features.pair(end.token().tag, end.inflection());
    ending =
        last > stem
            ? Features.pair(endingTag, end.surface())
            : Features.pair(major, end.inflection());
    particles = functionWords;
    marks = symbols;
  }

  boolean has(Morpheme.Role mark) {
    return (marks & 1 << mark.ordinal()) != 0;
  }
}
