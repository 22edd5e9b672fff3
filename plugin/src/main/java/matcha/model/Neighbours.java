package matcha.model;

import matcha.text.Token;

/** The words linked to a word or term in its sentence, found alike in training and in queries. */
public final class Neighbours {
  /** The most words in a multi-word term. */
  public static final int MAX_TERM_WORDS = 5;

  private final int[] positions;
  private final Link[] links;
  private int size;

  /** Makes room for sentences of up to so many tokens. */
  public Neighbours(int tokens) {
    positions = new int[tokens + 2];
    links = new Link[positions.length];
  }

  /** Finds the arcs that leave the span {@code [from, to)}, and the words on either side of it. */
  public Neighbours find(int[] heads, int length, int from, int to) {
    size = 0;
    addDependents(heads, 0, from, from, to);
    for (int i = from; i < to; i++) {
      if (heads[i] != Token.ROOT && (heads[i] < from || heads[i] >= to)) {
        add(heads[i], Link.HEAD);
      }
    }
    addDependents(heads, to, length, from, to);
    if (from > 0) {
      add(from - 1, Link.LEFT);
    }
    if (to < length) {
      add(to, Link.RIGHT);
    }
    return this;
  }

  private void addDependents(int[] heads, int first, int end, int from, int to) {
    for (int i = first; i < end; i++) {
      // One comparison for both bounds: two would each be a coin toss.
      if (((heads[i] - from) | (to - 1 - heads[i])) >= 0) {
        add(i, Link.DEPENDENT);
      }
    }
  }

  private void add(int position, Link link) {
    positions[size] = position;
    links[size++] = link;
  }

  /** The number of neighbours. */
  public int size() {
    return size;
  }

  /** Where a neighbour stands in the sentence. */
  public int position(int index) {
    return positions[index];
  }

  /** How a neighbour is linked. */
  public Link link(int index) {
    return links[index];
  }
}
