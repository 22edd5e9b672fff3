package matcha.text;

import java.util.Arrays;

/** The state of an arc-hybrid dependency parse (Kuhlmann, Gómez-Rodríguez and Satta, 2011). */
public final class ArcHybrid {
  /** Pushes the next word. */
  public static final int SHIFT = 0;

  /** Pops the top word and attaches it to the next word. */
  public static final int LEFT = 1;

  /** Pops the top word and attaches it to the word beneath. */
  public static final int RIGHT = 2;

  private final Sentence sentence;
  private final int size;
  // Each array has spare slots from index size on, which stand for "no word".
  private final int[] words;
  private final int[] tags;
  private final int[] leftmost;
  private final int[] secondLeft;
  private final int[] rightmost;
  private final int[] leftTags;
  private final int[] rightTags;
  private final int[] stack;
  private int depth;
  private int next;

  /** Starts on a tagged sentence. */
  public ArcHybrid(Sentence sentence) {
    this.sentence = sentence;
    size = sentence.size();
    words = new int[size + 4];
    tags = new int[size + 4];
    for (int i = 0; i < size; i++) {
      words[i] = sentence.get(i).form.hashCode();
      tags[i] = sentence.get(i).tag + 1;
      sentence.get(i).head = Token.ROOT;
    }
    leftmost = new int[size + 1];
    Arrays.fill(leftmost, size);
    secondLeft = leftmost.clone();
    rightmost = leftmost.clone();
    leftTags = new int[size + 1];
    rightTags = new int[size + 1];
    stack = new int[size];
  }

  /** Sets the head of every word. */
  public void parse(Classifier classifier, Features features) {
    for (long legal = legal(); legal != 0; legal = legal()) {
      if (Long.bitCount(legal) > 1) {
        describe(features);
      }
      apply(classifier.best(features, legal));
    }
  }

  /** The moves now possible, as bits; none once the parse is done. */
  public long legal() {
    return (next < size ? 1 << SHIFT : 0)
        | (depth > 0 && next < size ? 1 << LEFT : 0)
        | (depth > 1 ? 1 << RIGHT : 0);
  }

  /** Makes a legal move. */
  public void apply(int move) {
    if (move == SHIFT) {
      stack[depth++] = next++;
      return;
    }
    int child = stack[--depth];
    int head = move == LEFT ? next : stack[depth - 1];
    sentence.get(child).head = head;
    if (move == LEFT) {
      secondLeft[head] = leftmost[head];
      leftmost[head] = child;
      leftTags[head] |= 1 << tags[child] % 31;
    } else {
      rightmost[head] = child;
      rightTags[head] |= 1 << tags[child] % 31;
    }
  }

  /** The index of the next word to read. */
  public int next() {
    return next;
  }

  /** The word that lies {@code n} below the top of the stack, or the sentence's length. */
  public int stacked(int n) {
    return n < depth ? stack[depth - 1 - n] : size;
  }

  /** The features of this state: s is the stack, b the words to come, l and r their children. */
  public void describe(Features features) {
    int s0 = stacked(0);
    int s1 = stacked(1);
    int b0 = next;
    int s0w = words[s0];
    int s1w = words[s1];
    int b0w = words[b0];
    int s0t = tags[s0];
    int s1t = tags[s1];
    int b0t = tags[b0];
    int b1t = tags[b0 + 1];
    int s0b0 = s0t * 64 + b0t;
    int s1s0 = s1t * 64 + s0t;
    int s0l = leftmost[s0];
    int s0r = rightmost[s0];
    int b0l = leftmost[b0];
    int ahead = distance(b0 - s0);
    int behind = distance(s0 - s1);
    features
        .clear()
        .add(s0w, s0t)
        .add(s1w, s1t)
        .add(b0w, b0t)
        .add(words[b0 + 1], b0t)
        .add(s0b0)
        .add(s1s0)
        .add(s0w, b0w)
        .add(s0w, s1w)
        .add(s0w, b0t)
        .add(s0t, b0w)
        .add(s0w, s1t)
        .add(s0t, s1w)
        .add(s1s0, b0t)
        .add(s1s0, b0w)
        .add(s0b0, b1t)
        .add(s0b0, words[b0 + 1])
        .add(s0b0, b1t, tags[b0 + 2])
        .add(b0t, b1t, tags[b0 + 2], tags[b0 + 3])
        .add(s1s0, tags[stacked(2)])
        .add(s1s0, b0t, b1t)
        .add(s0b0, tags[s0l])
        .add(s0b0, tags[s0r])
        .add(s0b0, tags[b0l])
        .add(s0b0, words[b0l])
        .add(s0w, words[b0l])
        .add(s1s0, words[s0l])
        .add(s1w, words[s0l])
        .add(s0w, words[s0l])
        .add(s0t, words[s0l], b0t)
        .add(s1s0, tags[s0l], tags[secondLeft[s0]])
        .add(s1s0, tags[s0r])
        .add(s1s0, tags[rightmost[s1]])
        .add(s1s0, words[leftmost[s1]], tags[s0l])
        .add(s0b0, tags[b0l], tags[secondLeft[b0]])
        .add(s0b0, ahead)
        .add(s1s0, behind)
        .add(s0t, leftTags[s0])
        .add(s0t, rightTags[s0], b0t)
        .add(b0t, leftTags[b0], s0t)
        .add(s1t, leftTags[s1], s0t)
        .add(s0t, leftTags[s0], s1t)
        .add(s0b0, b0 > 0 ? tags[b0 - 1] : 0)
        .add(words[stacked(2)], words[s0l])
        .add(s0t, words[s0l], words[b0l], b0t)
        .add(s1w, b0w)
        .add(s0b0, Math.min(depth, 4), tags[s0l]);
  }

  private static int distance(int words) {
    return words < 5 ? Math.max(words, 0) : words < 10 ? 5 : 6;
  }
}
