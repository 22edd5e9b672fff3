package matcha.score;

import java.io.IOException;
import java.util.List;

/**
 * The documents of at least some of several sources, with the sum of their scores.
 *
 * @param sources the rarest first
 */
record MinMatchSource(List<Source> sources, int least) implements Source {
  /** Every hit is in one of these. */
  private List<Source> leaders() {
    return sources.subList(0, sources.size() - least + 1);
  }

  @Override
  public int next() {
    return Source.first(leaders());
  }

  @Override
  public long cost() {
    return leaders().stream().mapToLong(Source::cost).sum();
  }

  @Override
  public double most() {
    return sources.stream().mapToDouble(Source::most).sum();
  }

  @Override
  public void addTo(Window window) throws IOException {
    Window own = window.below();
    for (int i = 0; i < sources.size(); i++) {
      int needed = least - (sources.size() - i);
      if (needed > 0 && !own.narrow(needed, 0)) {
        return;
      }
      sources.get(i).addTo(own);
    }
    own.narrow(least, 0);
    own.drain(1);
    window.add();
  }
}
