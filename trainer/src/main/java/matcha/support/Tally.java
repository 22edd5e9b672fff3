package matcha.support;

import java.util.Locale;
import java.util.Optional;

/** Counts events of one kind and remembers the first. */
public final class Tally {
  private long count;
  private String first = "";

  public synchronized void add(String event) {
    first = count++ == 0 ? event : first;
  }

  public synchronized Optional<String> note(String what) {
    return count == 0
        ? Optional.empty()
        : Optional.of(
            String.format(Locale.ROOT, "%s: %,d; the first is at %s", what, count, first));
  }
}
