package matcha.rank;

import java.util.Locale;

/** How much context ranking may use. All but the first exist to measure what context is worth. */
public enum ContextMode {
  /** The pair vectors of each word's parsed neighbours, and the rest of the query. */
  FULL,
  /** No pair vectors and no pair counts. */
  NO_PAIRS,
  /** No arcs: the nearest words stand in for the parsed neighbours. */
  NO_PARSE,
  /** Each word on its own. */
  NO_CONTEXT;

  /** The name in parameters and reports. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
