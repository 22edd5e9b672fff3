package matcha.model;

import java.util.List;

/** Where a neighbour stands, seen from a word. The order is part of the model format. */
public enum Link {
  HEAD,
  DEPENDENT,
  LEFT,
  RIGHT;

  /** All values, in order. */
  public static final List<Link> ALL = List.of(values());

  /** Whether this is a dependency arc, as opposed to adjacency. */
  public boolean isArc() {
    return this == HEAD || this == DEPENDENT;
  }
}
