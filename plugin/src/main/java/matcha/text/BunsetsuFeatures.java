package matcha.text;

import java.util.List;

/** The feature templates for finding bunsetsu and their heads. */
public final class BunsetsuFeatures {
  private static final int TOPIC_MARKER = Features.pair(0, "は".hashCode());

  private BunsetsuFeatures() {}

  /** Describes the gap before word {@code i}, which is not the first. */
  public static void boundary(List<Morpheme> words, int i, Features features) {
    Morpheme left = words.get(i - 1);
    Morpheme right = words.get(i);
    int l = left.token().tag;
    int r = right.token().tag;
    int before = i > 1 ? words.get(i - 2).token().tag : 0;
    int after = i + 1 < words.size() ? words.get(i + 1).token().tag : 0;
    int afterWord = i + 1 < words.size() ? words.get(i + 1).surface() : 0;
    features
        .clear()
        .add(r)
        .add(l, r)
        .add(left.surface(), r)
        .add(l, right.surface())
        .add(left.surface(), right.surface())
        .add(before, l, r)
        .add(l, r, after)
        .add(right.surface(), afterWord)
        .add(left.inflection(), r)
        .add(right.surface());
  }

  /**
   * Describes the arc from one bunsetsu to a later one, once all the later ones have their heads.
   *
   * @param rank how many nearer candidates there are
   */
  public static void arc(List<Bunsetsu> phrases, int from, int to, int rank, Features features) {
    Bunsetsu d = phrases.get(from);
    Bunsetsu h = phrases.get(to);
    int commas = 0;
    int topics = 0;
    int sameEnding = 0;
    int brackets = 0;
    int child = 0;
    int taken = 0;
    for (int i = to - 1; i > from; i--) {
      Bunsetsu between = phrases.get(i);
      commas += between.has(Morpheme.Role.COMMA) ? 1 : 0;
      topics |= between.particles == TOPIC_MARKER ? 1 : 0;
      sameEnding |= between.ending == d.ending ? 1 : 0;
      brackets +=
          (between.has(Morpheme.Role.OPEN) ? 1 : 0) - (between.has(Morpheme.Role.CLOSE) ? 1 : 0);
      if (between.head == to) {
        child = Features.pair(between.ending, between.marks);
        taken |= between.ending == d.ending ? 1 : 0;
      }
    }
    int gap = to - from;
    int distance = gap < 3 ? gap : gap < 6 ? 3 : 4;
    int last = to == phrases.size() - 1 ? 1 : 0;
    int end = Features.pair(d.ending, d.marks);
    int target = Features.pair(h.ending, h.marks);
    int nearness = Math.min(rank, 3);
    Bunsetsu above = h.head == Token.ROOT ? h : phrases.get(h.head);
    Bunsetsu following = phrases.get(Math.min(to + 1, phrases.size() - 1));
    int likeness =
        (d.tag == h.tag ? 1 : 0)
            + (d.lastCharacter == h.lastCharacter ? 2 : 0)
            + (d.word == h.word ? 4 : 0)
            + (d.firstTag == h.firstTag ? 8 : 0)
            + (d.first == h.first ? 16 : 0);
    features
        .clear()
        .add(end, distance)
        .add(end, nearness, last)
        .add(end, h.tag)
        .add(end, target)
        .add(d.ending, h.word)
        .add(d.ending, h.tag, distance)
        .add(d.ending, h.ending, nearness)
        .add(end, h.major, h.endingTag)
        .add(end, h.particles, h.major)
        .add(d.particles, d.marks, h.major, nearness)
        .add(d.word, h.word)
        .add(d.word, d.ending, distance)
        .add(d.word, d.ending, h.major)
        .add(d.tag, end, h.tag)
        .add(d.tag, end, nearness)
        .add(d.lastCharacter, h.lastCharacter)
        .add(end, likeness)
        .add(end, Math.min(commas, 2), h.marks)
        .add(end, topics, last)
        .add(end, sameEnding, taken)
        .add(d.marks, h.marks, brackets)
        .add(end, child)
        .add(d.ending, child, h.major)
        .add(end, h.ending, above.major)
        .add(end, h.ending, above.word)
        .add(d.ending, h.ending, following.word)
        .add(d.endingTag, d.marks, h.endingTag, h.marks)
        .add(h.word, h.ending, nearness)
        .add(d.ending, h.firstTag, distance)
        .add(d.ending, h.lastCharacter)
        .add(end, from == 0 ? 1 : 0, target, last)
        .add(end, from > 0 ? phrases.get(from - 1).ending : 0, nearness)
        .add(d.marks, target, nearness)
        .add(end, h.ending, above.ending, above.marks)
        .add(d.lastCharacter, d.ending, nearness);
  }
}
